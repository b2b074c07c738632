package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.edit.CityEdits;
import org.cws.dsl.games.civilwar.scenario.edit.CityName;
import org.cws.dsl.games.civilwar.scenario.edit.ForceEdits;
import org.cws.dsl.games.civilwar.scenario.edit.RoadEdits;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.text.Wording;

/** The context menu of a city. */
record CityMenu(DrawnCity town, DrawnMap map) {
    private static final int NEIGHBOURS = 10;

    List<MenuEntry> entries() {
        City city = town.city();
        String name = town.name();
        List<MenuEntry> entries = new ArrayList<>(List.of(new MenuEntry.Remark(town.label())));
        entries.addAll(new CityGroup(List.of(town), map).values());
        List<Side> sides = map.sides().stream()
                .filter(side -> city.getOwner() != side.enemy().number() || isCapital(side))
                .toList();
        sides.forEach(side -> entries.add(capital(side)));
        entries.add(new MenuEntry.Submenu("Roads", roads()));
        entries.add(new MenuEntry.Divider());
        sides.forEach(side -> entries.addAll(new ForceMenus(side).arrivals(town)));
        entries.add(new MenuEntry.Divider());
        entries.add(new MenuEntry.Question(
                "Label...",
                "Change the Label",
                "What the game calls " + name + ":",
                town.label(),
                label -> CityName.objectionToLabel(label.strip(), map.citiesBut(city)),
                label -> CityEdits.relabel(name, label.strip())));
        entries.add(new MenuEntry.Command("Remove " + withAllThere(), CityEdits.remove(name)));
        return entries;
    }

    /** "Richmond, with 2 armies and the capital". */
    String withAllThere() {
        List<String> things = new ArrayList<>();
        long armies = map.sides().stream()
                .flatMap(side -> side.getArmies().stream())
                .filter(army -> town.is(army.getCity()))
                .count();
        if (armies > 0) {
            things.add(Wording.count(armies, "army", "armies"));
        }
        if (map.sides().stream().anyMatch(side -> town.is(side.getFleet().getCity()))) {
            things.add("a fleet");
        }
        if (town.capital()) {
            things.add("the capital");
        }
        return town.label() + (things.isEmpty() ? "" : ", with " + Wording.allOf(things));
    }

    private boolean isCapital(Side side) {
        return town.is(side.getCapital());
    }

    private MenuEntry capital(Side side) {
        ForceEdits edits = new ForceEdits(Faction.of(side));
        return new MenuEntry.Ticked(
                side.getLabel() + " Capital",
                isCapital(side),
                isCapital(side) ? edits.removeCapital() : edits.setCapital(town.name()));
    }

    /** The nearest cities, and all others to which it has a road. */
    private List<MenuEntry> roads() {
        List<DrawnCity> others =
                map.nearestFirst(town.at()).filter(other -> other != town).toList();
        return Stream.concat(
                        others.stream().limit(NEIGHBOURS),
                        others.stream().skip(NEIGHBOURS).filter(this::isJoined))
                .map(this::road)
                .toList();
    }

    private boolean isJoined(DrawnCity other) {
        return town.city().linksTo(other.city()) || other.city().linksTo(town.city());
    }

    private MenuEntry road(DrawnCity other) {
        if (isJoined(other)) {
            return new MenuEntry.Ticked(other.label(), true, RoadEdits.cut(town.name(), other.name()));
        }
        return DrawnMap.obstacle(town, other)
                .<MenuEntry>map(obstacle -> new MenuEntry.Remark(other.label() + " (" + obstacle + ")"))
                .orElse(new MenuEntry.Ticked(other.label(), false, RoadEdits.draw(town.name(), other.name())));
    }

    /** The context menu of its road to another city. */
    List<MenuEntry> ofRoadTo(DrawnCity other) {
        List<MenuEntry> entries = new ArrayList<>(List.of(
                new MenuEntry.Remark(town.label() + " to " + other.label()),
                new MenuEntry.Command("Cut the Road", RoadEdits.cut(town.name(), other.name()))));
        if (DrawnMap.obstacle(town, other).isEmpty()) {
            entries.add(new MenuEntry.Command("Make It Two-Way", RoadEdits.draw(town.name(), other.name())));
        }
        return entries;
    }
}
