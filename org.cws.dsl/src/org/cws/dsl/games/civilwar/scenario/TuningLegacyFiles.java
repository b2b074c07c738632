package org.cws.dsl.games.civilwar.scenario;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.reading.TuningReader;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.io.DosText;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tree.Node;

/** Explains the lines of a TUNING.DAT, be it a scenario's own or one by itself. */
final class TuningLegacyFiles extends LegacyFileProvider<Tuning> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(DosText.CODE_PAGE);
    }

    @Override
    public List<FieldCaption> captions(SourceText file) {
        return TuningReader.captions(file);
    }

    @Override
    public List<PlacedValue> placedValues(Tuning tuning) {
        ValueOwner owner = ValueOwner.DEFINITION.part(TuningSchema.SCENARIO_TUNING, 0, "");
        List<Node> listed = Knobs.ALL.stream()
                .map(knob -> knob.property().placedStatement(Tunings.get(tuning, knob)))
                .toList();
        List<PlacedValue> values = new ArrayList<>(owner.valuesIn(Node.of(TuningSchema.SCENARIO_TUNING, listed)));
        for (KnobValue other : Tunings.others(tuning)) {
            values.add(owner.value(other.getName(), TuningSchema.OTHER_KNOB, TuningSchema.VALUE.of(other)));
        }
        return values;
    }
}
