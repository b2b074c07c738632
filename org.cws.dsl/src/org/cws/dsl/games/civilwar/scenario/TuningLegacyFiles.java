package org.cws.dsl.games.civilwar.scenario;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.civilwar.scenario.files.TuningReader;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.text.SourceText;

/** Explains the lines of a TUNING.DAT, be it a scenario's own or one by itself. */
final class TuningLegacyFiles extends LegacyFileProvider<Tuning> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(Scenario.CODE_PAGE);
    }

    @Override
    public List<FieldCaption> captions(SourceText file) {
        return TuningReader.captions(file);
    }

    @Override
    public List<PlacedValue> placedValues(Tuning tuning) {
        ValueOwner owner = ValueOwner.DEFINITION.part(TuningSchema.SCENARIO_TUNING, 0, "");
        List<PlacedValue> values =
                new ArrayList<>(owner.valuesIn(tuning.values().describe()));
        tuning.others()
                .forEach(
                        other -> values.add(owner.value(other.name().value(), TuningSchema.OTHER_KNOB, other.value())));
        return values;
    }
}
