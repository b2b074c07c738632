package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.Commander;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** A side's armies and fleet, as a list. */
final class ForcesPanel {
    private ForcesPanel() {}

    static Panel of(OpeningBalance opening) {
        Scenario scenario = opening.scenario();
        Side side = opening.side();
        int largest = scenario.sides().stream()
                .flatMap(any -> any.armies().stream())
                .mapToInt(Army::strength)
                .reduce(1, Math::max);
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (Army army : side.armies()) {
            String remark = place(scenario, army.city()) + " · " + rating(side, army) + " / "
                    + army.values().get(SideSchema.EXPERIENCE) + " / "
                    + army.values().get(SideSchema.SUPPLY);
            sketch.bar(
                    commander(side, army),
                    remark,
                    men(army),
                    army.strength() / (double) largest,
                    MapSymbols.colour(side),
                    army.commander().origin());
        }
        sketch.strip(6);
        Fleet fleet = side.fleet();
        sketch.fact(
                fleet.size() == 0 ? "Fleet" : "Fleet at " + place(scenario, fleet.city()),
                ships(opening),
                fleet.ships().origin());
        Sourced<Integer> railroad = side.values().get(side.faction().railroad());
        sketch.fact(
                "Railroad",
                NumberLabels.whole((long) railroad.value() * SideSchema.MEN.step()) + " men",
                railroad.origin());
        List<String> notes =
                new ArrayList<>(List.of("After each army's city: its commander's rating / experience / supply."));
        if (opening.ironclads() < fleet.ironclads()) {
            notes.add("With realism on and a start before 1862, the game makes the ironclads wooden.");
        }
        return new Panel(side.label() + " forces", sketch.picture(), notes);
    }

    private static String place(Scenario scenario, Sourced<Integer> city) {
        return scenario.map()
                .city(city)
                .map(found -> found.label().value())
                .orElse(city.value() == Fleet.AT_SEA ? "sea" : "?");
    }

    private static Optional<Commander> leader(Side side, Army army) {
        return side.roster().commanders().stream()
                .filter(commander -> commander.name().equals(army.commander()))
                .findFirst();
    }

    static String commander(Side side, Army army) {
        return leader(side, army).map(Commander::label).orElse(army.commander()).value();
    }

    private static String rating(Side side, Army army) {
        return leader(side, army)
                .map(commander -> NumberLabels.whole(commander.rating()))
                .orElse("?");
    }

    static String men(Army army) {
        return NumberLabels.whole((long) army.strength() * SideSchema.MEN.step());
    }

    static String quality(Side side, Army army) {
        return "rating " + rating(side, army) + ", experience " + army.values().get(SideSchema.EXPERIENCE) + ", supply "
                + army.values().get(SideSchema.SUPPLY);
    }

    static String ships(OpeningBalance opening) {
        int wooden = opening.side().fleet().size() - opening.ironclads();
        List<String> kinds = new ArrayList<>();
        if (opening.ironclads() > 0) {
            kinds.add(Wording.count(opening.ironclads(), "ironclad"));
        }
        if (wooden > 0) {
            kinds.add(wooden + " wooden");
        }
        return kinds.isEmpty() ? "none" : String.join(", ", kinds);
    }
}
