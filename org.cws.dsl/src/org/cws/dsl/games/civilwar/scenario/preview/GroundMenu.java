package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Point;
import org.cws.dsl.edit.Change;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.edit.CityEdits;
import org.cws.dsl.games.civilwar.scenario.edit.CityName;
import org.cws.dsl.games.civilwar.scenario.edit.RoadEdits;
import org.cws.dsl.games.civilwar.scenario.schema.DateType;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.schema.Address;

/** The context menu of a place on the map where nothing stands. */
record GroundMenu(Point point, DrawnMap map) {
    private static final int YEARS_BACK = 2;
    private static final int USUAL_YEARS = 4;
    private static final int MOST_YEARS = 15;

    List<MenuEntry> entries() {
        List<MenuEntry> entries = new ArrayList<>();
        entries.add(new MenuEntry.Remark(
                "At " + position().getX() + ", " + position().getY()));
        entries.add(
                map.scenario().isPresent() && map.map().getCities().size() >= MapSchema.CITY_COUNT
                        ? new MenuEntry.Remark("New City (the map has its " + MapSchema.CITY_COUNT + ")")
                        : newCity("New City...", Optional.empty()));
        entries.add(new MenuEntry.Submenu(
                "New City Instead Of",
                IntStream.of(1, 2, 0).mapToObj(this::citiesOf).toList()));
        entries.add(new CityGroup(List.copyOf(map.towns()), map).roadProposal());
        map.scenario().ifPresent(scenario -> {
            entries.add(new MenuEntry.Divider());
            entries.add(new MenuEntry.Submenu(
                    "Begins",
                    years(scenario)
                            .mapToObj(year -> months(year, scenario.getBegins()))
                            .toList()));
        });
        return entries;
    }

    private Position position() {
        return map.projection().toGame(point);
    }

    private MenuEntry citiesOf(int owner) {
        return new MenuEntry.Submenu(
                MapPanel.owner(owner, map.sides()),
                map.towns().stream()
                        .filter(town -> town.city().getOwner() == owner)
                        .sorted(Comparator.comparing(DrawnCity::label))
                        .map(town -> newCity(new CityMenu(town, map).withAllThere() + "...", Optional.of(town)))
                        .toList());
    }

    private MenuEntry newCity(String title, Optional<DrawnCity> replaced) {
        return new MenuEntry.Question(
                title,
                replaced.map(town -> "New City instead of " + town.label()).orElse("New City"),
                "The name of the new city:",
                "",
                typed -> CityName.of(typed).objection(map.map().getCities()),
                typed -> founding(CityName.of(typed), replaced));
    }

    /** The city starts with the owner of its nearest neighbour and a road there, so that it is sound at once. */
    private Change founding(CityName name, Optional<DrawnCity> replaced) {
        Optional<DrawnCity> neighbour = map.nearestFirst(point)
                .filter(town -> !replaced.equals(Optional.of(town)))
                .filter(town -> town.city().getLinks().size() < MapSchema.LINK_SLOTS
                        || replaced.filter(old -> town.city().linksTo(old.city()))
                                .isPresent())
                .findFirst();
        int owner = neighbour.map(town -> town.city().getOwner()).orElse(0);
        return revision -> {
            replaced.ifPresent(old -> CityEdits.remove(old.name()).make(revision));
            CityEdits.add(name, position(), owner).make(revision);
            neighbour.ifPresent(town -> RoadEdits.draw(name.name(), town.name()).make(revision));
        };
    }

    /** From shortly before the scenario begins until its deadline. */
    private static IntStream years(Scenario scenario) {
        int begins = scenario.getBegins().getYear();
        int left = Math.abs(ScenarioSchema.DEADLINE
                        .of(scenario.getVictory())
                        .value()
                        .getYear())
                - begins;
        return IntStream.rangeClosed(
                Math.max(1, begins - YEARS_BACK), begins + (left < 0 ? USUAL_YEARS : Math.min(MOST_YEARS, left)));
    }

    private static MenuEntry months(int year, GameDate now) {
        return new MenuEntry.Submenu(
                Integer.toString(year),
                IntStream.rangeClosed(1, ScenarioSchema.MONTH_LABELS.size())
                        .<MenuEntry>mapToObj(month -> new MenuEntry.Ticked(
                                ScenarioSchema.MONTH_LABELS.get(month - 1).keyword(),
                                now.getYear() == year && now.getMonth() == month,
                                revision -> revision.set(Address.TOP, ScenarioSchema.BEGINS, DateType.of(month, year))))
                        .toList());
    }
}
