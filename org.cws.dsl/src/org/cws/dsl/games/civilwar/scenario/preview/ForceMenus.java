package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.edit.Change;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.edit.ForceEdits;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Property;

/** The menu entries for one side's armies and fleet. */
record ForceMenus(Side side) {
    /** In hundreds of men. */
    private static final List<Integer> STRENGTHS =
            List.of(50, 70, 100, 150, 200, 250, 300, 400, 500, 600, 750, 900, 1000, 1200);

    private static final int MOST_STRENGTH = 1250;
    private static final int BEST = 10;

    /** What can be brought to a city. */
    List<MenuEntry> arrivals(DrawnCity town) {
        List<MenuEntry> entries = new ArrayList<>();
        entries.add(new MenuEntry.Submenu(
                "New " + side.getLabel() + " Army", free(commander -> edits().addArmy(commander, town.name()))));
        entries.add(new MenuEntry.Submenu(
                "Bring " + side.getLabel() + " Army",
                side.getArmies().stream()
                        .filter(army -> !town.is(army.getCity()))
                        .<MenuEntry>map(army -> new MenuEntry.Command(
                                ForcesPanel.commander(army), edits().moveArmy(army.getName(), town.name())))
                        .toList()));
        if (town.city().takesShips() && side.getFleet().size() == 0) {
            entries.add(new MenuEntry.Command("New " + side.getLabel() + " Fleet", edits().addFleet(town.name())));
        } else if (town.city().takesShips() && !town.is(side.getFleet().getCity())) {
            entries.add(new MenuEntry.Command("Bring " + side.getLabel() + " Fleet", edits().moveFleet(town.name())));
        }
        return entries;
    }

    List<MenuEntry> of(ForceTag tag) {
        if (tag.armies().size() > 1) {
            return tag.armies().stream()
                    .<MenuEntry>map(army -> new MenuEntry.Submenu(ForcesPanel.commander(army), army(army)))
                    .toList();
        }
        return tag.fleet() ? fleet() : army(tag.armies().get(0));
    }

    private List<MenuEntry> army(Army army) {
        String commander = army.getName();
        return List.of(
                new MenuEntry.Remark("Army of " + ForcesPanel.commander(army)),
                new MenuEntry.Submenu("Commander", free(successor -> edits().relieve(commander, successor))),
                number("Men", army, SideSchema.STRENGTH, SideSchema.MEN.step()).among(STRENGTHS, MOST_STRENGTH),
                number("Experience", army, SideSchema.EXPERIENCE, 1).upTo(BEST),
                number("Supply", army, SideSchema.SUPPLY, 1).upTo(BEST),
                new MenuEntry.Divider(),
                new MenuEntry.Command("Remove the Army", edits().removeArmy(commander)));
    }

    private NumberMenu number(String title, Army army, Property<Integer> property, int step) {
        return new NumberMenu(
                title, property.of(army).value(), step, value -> edits().setArmy(army.getName(), property, value));
    }

    private List<MenuEntry> fleet() {
        Fleet fleet = side.getFleet();
        int ironclads = fleet.ironclads();
        int wooden = fleet.size() - ironclads;
        return List.of(
                new MenuEntry.Remark(side.getLabel() + " Fleet"),
                new NumberMenu("Ironclads", ironclads, 1, count -> ships(count, wooden))
                        .upTo(SideSchema.MOST_SHIPS_BUILT - wooden),
                new NumberMenu("Wooden Ships", wooden, 1, count -> ships(ironclads, count))
                        .upTo(SideSchema.MOST_SHIPS_BUILT - ironclads),
                new MenuEntry.Divider(),
                new MenuEntry.Command("Remove the Fleet", edits().removeFleet()));
    }

    private Change ships(int ironclads, int wooden) {
        return ironclads + wooden == 0 ? edits().removeFleet() : edits().setShips(ironclads, wooden);
    }

    /** The commanders who have no army. */
    private List<MenuEntry> free(Function<String, Change> change) {
        return side.getCommanders().stream()
                .filter(commander -> side.getArmies().stream().noneMatch(army -> army.getCommander() == commander))
                .<MenuEntry>map(commander -> new MenuEntry.Command(
                        commander.getLabel() + " (" + commander.getRating() + ")", change.apply(commander.getName())))
                .toList();
    }

    private ForceEdits edits() {
        return new ForceEdits(Faction.of(side));
    }
}
