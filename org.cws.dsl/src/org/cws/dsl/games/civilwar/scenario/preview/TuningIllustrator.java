package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.KNOB_VALUE__NAME;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.battle.KnobBattle;
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Knob;
import org.cws.dsl.games.civilwar.scenario.source.TuningStatements;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;

/** The knobs that a tuning changes, each beside its default and with what it does. */
public final class TuningIllustrator implements Illustrator<Tuning> {
    @Override
    public List<Panel> panels(Tuning tuning, Context context) {
        return List.of(panel(tuning, knob -> List.of()));
    }

    @Override
    public List<Panel> partPanels(Node merged, Context context) {
        return panels(TuningStatements.resolve(merged, new Diagnostics()), context);
    }

    /** With examples from the scenario's own battles and budgets. */
    static Panel panel(Scenario scenario) {
        boolean sound = Battlefield.of(scenario).isPresent();
        return panel(
                scenario.getTuning(),
                knob -> sound
                        ? MoreLists.concat(KnobBattle.explain(scenario, knob), KnobPurchases.explain(scenario, knob))
                        : List.of());
    }

    private static Panel panel(Tuning tuning, Function<Knob, List<String>> examples) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (Knob knob : Tunings.changed(tuning)) {
            Sourced<BigDecimal> value = Tunings.get(tuning, knob);
            if (value.known()) {
                sketch.fact(knob.name(), shown(knob, value.value()), value.origin());
                explain(
                        sketch,
                        "Usually " + shown(knob, knob.byDefault()) + ". "
                                + knob.property().help());
                for (String example : examples.apply(knob)) {
                    sketch.add(Mark.of(sketch.paragraph(example, Font.SMALL.in(Colour.INK), 10))
                            .about(example, value.origin()));
                    sketch.strip(3);
                }
            }
        }
        for (KnobValue other : Tunings.others(tuning)) {
            sketch.fact(other.getName(), other.getValue().toPlainString(), Origins.of(other, KNOB_VALUE__NAME));
            explain(sketch, "This is no known setting.");
        }
        if (!Tunings.changesAnything(tuning)) {
            sketch.write("Every setting has its usual value.", Font.BODY);
        }
        return new Panel(
                "Tuning",
                sketch.picture(),
                "Only later releases of version 1.7 read tuning. A scenario's figures follow these settings, so they"
                        + " may differ in DOS and 1.6.");
    }

    private static String shown(Knob knob, BigDecimal value) {
        return knob.show(value).replace('_', ',');
    }

    private static void explain(PictureBuilder sketch, String text) {
        sketch.add(Mark.of(sketch.paragraph(text, Font.SMALL, 0)));
        sketch.strip(4);
    }
}
