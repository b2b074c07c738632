package org.cws.dsl.formats.scenario;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.formats.scenario.files.TuningReader;
import org.cws.dsl.formats.scenario.model.Scenario;
import org.cws.dsl.formats.scenario.model.Tuning;
import org.cws.dsl.formats.scenario.schema.TuningSchema;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tools.assist.Caption;
import org.cws.dsl.tools.assist.LegacyFileProvider;
import org.cws.dsl.tools.assist.PlacedValue;
import org.cws.dsl.tools.assist.ValueOwner;

/** Explains the lines of a TUNING.DAT, be it a scenario's own or one by itself. */
final class TuningLegacyFiles extends LegacyFileProvider<Tuning> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(Scenario.CODE_PAGE);
    }

    @Override
    public List<Caption> captions(SourceText file) {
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
