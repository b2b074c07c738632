package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.edit.Change;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.scenario.edit.CityEdits;
import org.cws.dsl.games.civilwar.scenario.edit.RoadEdits;
import org.cws.dsl.games.civilwar.scenario.map.ProposedRoad;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Wording;

/** One or more cities that are changed in one edit. */
record CityGroup(List<DrawnCity> towns, DrawnMap map) {
    private static final List<Integer> INCOMES = List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50);
    private static final int MOST_INCOME = 99;
    private static final int BEST_FORT = 2;

    static CityGroup named(Set<String> names, DrawnMap map) {
        return new CityGroup(
                map.towns().stream().filter(town -> names.contains(town.name())).toList(), map);
    }

    String title() {
        return Wording.count(towns.size(), "city", "cities");
    }

    List<MenuEntry> menu() {
        List<MenuEntry> entries = new ArrayList<>(List.of(new MenuEntry.Remark(title())));
        entries.addAll(values());
        entries.add(roadProposal());
        entries.add(new MenuEntry.Divider());
        entries.add(new MenuEntry.Command(
                "Remove " + title() + ", with all that stands there", each(town -> CityEdits.remove(town.name()))));
        return entries;
    }

    /** A value is ticked if all have it. */
    List<MenuEntry> values() {
        boolean ports = towns.stream().allMatch(town -> town.city().takesShips());
        return List.of(
                new MenuEntry.Submenu(
                        "Owner", IntStream.of(1, 2, 0).mapToObj(this::owner).toList()),
                number("Income", MapSchema.INCOME).among(INCOMES, MOST_INCOME),
                number("Fort", MapSchema.FORT).upTo(BEST_FORT),
                new MenuEntry.Ticked("Port", ports, set(MapSchema.PORT, ports ? 0 : MapSchema.FULL_PORT)));
    }

    MenuEntry roadProposal() {
        List<ProposedRoad> roads = ProposedRoad.among(cities(towns), cities(map.towns()));
        return roads.isEmpty()
                ? new MenuEntry.Remark("Propose Roads (none is missing)")
                : new MenuEntry.Command(
                        "Propose Roads (" + roads.size() + ")",
                        revision -> roads.forEach(road -> RoadEdits.draw(
                                        road.one().getName(), road.other().getName())
                                .make(revision)));
    }

    Change each(Function<DrawnCity, Change> change) {
        return revision -> towns.forEach(town -> change.apply(town).make(revision));
    }

    private static List<City> cities(Collection<DrawnCity> drawn) {
        return drawn.stream().map(DrawnCity::city).toList();
    }

    private MenuEntry owner(int owner) {
        return new MenuEntry.Ticked(
                MapPanel.owner(owner, map.sides()),
                shared(MapSchema.OWNER).equals(OptionalInt.of(owner)),
                set(MapSchema.OWNER, owner));
    }

    private NumberMenu number(String title, Property<Integer> property) {
        return new NumberMenu(title, shared(property), 1, value -> set(property, value));
    }

    private OptionalInt shared(Property<Integer> property) {
        List<Integer> values = towns.stream()
                .map(town -> property.of(town.city()).value())
                .distinct()
                .toList();
        return values.size() == 1 ? OptionalInt.of(values.get(0)) : OptionalInt.empty();
    }

    private Change set(Property<Integer> property, int value) {
        return each(town -> CityEdits.set(town.name(), property, value));
    }
}
