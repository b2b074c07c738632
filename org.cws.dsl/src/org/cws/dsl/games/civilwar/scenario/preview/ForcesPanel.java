package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__STRENGTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.CityBound;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.opening.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** A side's armies and fleet, as a list. */
final class ForcesPanel {
    private ForcesPanel() {}

    static Panel of(Side side) {
        int largest = side.scenario().sides().stream()
                .flatMap(any -> any.getArmies().stream())
                .mapToInt(Army::getStrength)
                .reduce(1, Math::max);
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        for (Army army : side.getArmies()) {
            String remark = place(army) + " · " + rating(army) + " / "
                    + SideSchema.EXPERIENCE.of(army) + " / "
                    + SideSchema.SUPPLY.of(army);
            sketch.bar(
                    commander(army),
                    remark,
                    men(army),
                    isCounted(army) ? army.getStrength() / (double) largest : 0,
                    MapSymbols.colour(side),
                    Origins.of(army, ARMY__COMMANDER));
        }
        sketch.strip(6);
        Fleet fleet = side.getFleet();
        sketch.fact(
                fleet.size() == 0 ? "Fleet" : "Fleet at " + place(fleet), ships(side), Origins.of(fleet, FLEET__SHIPS));
        Sourced<Integer> railroad = Faction.of(side).railroad().of(side);
        sketch.fact(
                "Railroad",
                NumberLabels.whole((long) railroad.value() * SideSchema.MEN.step()) + " men",
                railroad.origin());
        List<String> notes =
                new ArrayList<>(List.of("After each army's city: its commander's rating / experience / supply."));
        if (new OpeningBalance(side).ironclads() < fleet.ironclads()) {
            notes.add("With realism on and a start before 1862, the game makes the ironclads wooden.");
        }
        return new Panel(side.getLabel() + " forces", sketch.picture(), notes);
    }

    private static String place(CityBound force) {
        return force.getCity() != null
                ? force.getCity().getLabel()
                : force.getRawCity() == SideSchema.AT_SEA ? "sea" : "?";
    }

    static String commander(Army army) {
        return army.getCommander() == null
                ? army.getName()
                : army.getCommander().getLabel();
    }

    private static String rating(Army army) {
        return army.getCommander() == null
                ? "?"
                : NumberLabels.whole(army.getCommander().getRating());
    }

    static String men(Army army) {
        return isCounted(army) ? NumberLabels.whole((long) army.getStrength() * SideSchema.MEN.step()) : "?";
    }

    /** A size that could not be read has a stand-in, which must not pass for the author's. */
    static boolean isCounted(Army army) {
        return Origins.isKnown(army, ARMY__STRENGTH);
    }

    static String quality(Army army) {
        return "rating " + rating(army) + ", experience " + SideSchema.EXPERIENCE.of(army) + ", supply "
                + SideSchema.SUPPLY.of(army);
    }

    static String ships(Side side) {
        int ironclads = new OpeningBalance(side).ironclads();
        int wooden = side.getFleet().size() - ironclads;
        List<String> kinds = new ArrayList<>();
        if (ironclads > 0) {
            kinds.add(Wording.count(ironclads, "ironclad"));
        }
        if (wooden > 0) {
            kinds.add(wooden + " wooden");
        }
        return kinds.isEmpty() ? "none" : String.join(", ", kinds);
    }
}
