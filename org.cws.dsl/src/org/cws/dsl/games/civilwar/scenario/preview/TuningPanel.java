package org.cws.dsl.games.civilwar.scenario.preview;

import java.math.BigDecimal;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.text.Sourced;

/** The knobs that a tuning changes, each beside its default and with what it does. */
final class TuningPanel {
    private TuningPanel() {}

    static Panel of(Tuning tuning) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (Knob knob : tuning.changed()) {
            Sourced<BigDecimal> value = tuning.get(knob);
            if (value.known()) {
                sketch.fact(knob.name(), shown(knob, value.value()), value.origin());
                explain(
                        sketch,
                        "Usually " + shown(knob, knob.byDefault()) + ". "
                                + knob.property().help());
            }
        }
        for (Tuning.OtherKnob other : tuning.others()) {
            sketch.fact(
                    other.name().value(),
                    other.value().value().toPlainString(),
                    other.name().origin());
            explain(sketch, "Not among the known knobs.");
        }
        if (!tuning.changesAnything()) {
            sketch.write("Every knob has its default.", Font.BODY);
        }
        return new Panel(
                "Tuning",
                sketch.picture(),
                "Only late builds of version 1.7 read tuning, as their source shows; none was run. A scenario's figures follow"
                        + " these knobs, so they may differ in DOS and 1.6.");
    }

    private static String shown(Knob knob, BigDecimal value) {
        return knob.show(value).replace('_', ',');
    }

    private static void explain(PictureBuilder sketch, String text) {
        sketch.add(Mark.of(sketch.paragraph(text, Font.SMALL, 0)));
        sketch.strip(4);
    }
}
