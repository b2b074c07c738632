package org.cws.dsl.tests.scenario;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.model.Commander;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.Roster;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.games.civilwar.scenario.values.GameDate;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Makes scenarios without errors, but with all the oddities that only earn a warning. */
final class RandomScenario {
    private static final String LETTERS = "ABCDEFGHabcdefghijklmno .,;'-&0123456789ÄéñÅ";
    private static final List<String> AWKWARD =
            List.of("", "none", "sea", "oneway", "port", "remove", "before", "raw", "Twin", "Twin", " x ");

    private final Random random;

    RandomScenario(Random random) {
        this.random = random;
    }

    Scenario scenario() {
        List<Position> stars = Stream.generate(() -> Position.of(between(-9, 640), between(0, 480)))
                .limit(8)
                .toList();
        Values values = empty(ScenarioSchema.SCENARIO)
                .with(ScenarioSchema.BEGINS, GameDate.of(between(1, 12), between(-5, 1900)))
                .with(ScenarioSchema.NEUTRAL, text(28))
                .with(ScenarioSchema.STARS, random.nextBoolean() ? stars : ScenarioSchema.STARS.example());
        Values victory = filled(
                        empty(ScenarioSchema.VICTORY),
                        -3,
                        3,
                        List.of(
                                ScenarioSchema.CITIES,
                                ScenarioSchema.INCOME,
                                ScenarioSchema.CAPITAL,
                                ScenarioSchema.RATIO))
                .with(ScenarioSchema.DEADLINE, GameDate.of(between(0, 12), between(-1, 1) * 1865));
        Values combat = filled(
                empty(ScenarioSchema.COMBAT),
                9,
                60,
                List.of(ScenarioSchema.ATTACKER, ScenarioSchema.DEFENDER, ScenarioSchema.RANGE));
        Values months = empty(ScenarioSchema.MONTHS);
        for (Property<String> month : ScenarioSchema.MONTH_LABELS) {
            months = random.nextBoolean() ? months.with(month, text(35)) : months;
        }
        Values options = filled(
                        empty(OptionsSchema.OPTIONS),
                        -1,
                        8,
                        List.of(
                                OptionsSchema.GRAPHICS,
                                OptionsSchema.SOUND,
                                OptionsSchema.BALANCE,
                                OptionsSchema.PLAYERS,
                                OptionsSchema.EVENTS,
                                OptionsSchema.JANUARY,
                                OptionsSchema.REALISM,
                                OptionsSchema.HISTORY,
                                OptionsSchema.AGGRESSION))
                .with(OptionsSchema.SIDE, between(0, 2))
                .with(OptionsSchema.DELAY, BigDecimal.valueOf(between(0, 900), between(0, 2)));
        return new Scenario(
                values,
                map(),
                side(Faction.UNION),
                side(Faction.REBEL),
                victory,
                combat,
                months,
                options,
                Tuning.BUILT_IN);
    }

    private CityMap map() {
        List<List<Integer>> links = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(CityMap.SIZE)
                .toList();
        for (int from = 1; from <= CityMap.SIZE; from++) {
            links.get(from - 1).add(between(1, CityMap.SIZE));
        }
        for (int road = 0; road < 70; road++) {
            int from = between(1, CityMap.SIZE);
            int to = between(1, CityMap.SIZE);
            links.get(from - 1).add(between(0, 20) == 0 ? 0 : to);
            links.get(to - 1).add(from);
        }
        List<String> labels =
                Stream.generate(() -> text(10)).limit(CityMap.SIZE).collect(Collectors.toCollection(ArrayList::new));
        if (random.nextBoolean()) {
            labels.sort(MapResolver.LABEL_ORDER);
        }
        Names names = new Names("none", "sea", "oneway", "raw");
        List<City> cities = new ArrayList<>();
        for (String label : labels) {
            Stream<Integer> slots = links.get(cities.size()).stream().limit(City.LINK_SLOTS);
            Values values = filled(
                            filled(empty(MapSchema.CITY), 0, 2, List.of(MapSchema.OWNER)),
                            0,
                            3,
                            List.of(MapSchema.FORT))
                    .with(MapSchema.AT, Position.of(between(21, 629), between(19, 469)))
                    .with(MapSchema.INCOME, between(0, 200))
                    .with(MapSchema.PORT, cities.size() % 2 == 0 ? between(88, 100) : 0);
            cities.add(new City(
                    here(names.claim(label, "City")),
                    here(label),
                    values,
                    (random.nextBoolean() ? slots.sorted() : slots)
                            .map(RandomScenario::here)
                            .toList()));
        }
        return new CityMap(cities, here(true));
    }

    private Side side(Faction faction) {
        Names names = new Names();
        List<Commander> commanders = Stream.generate(() -> text(17))
                .limit(Roster.SIZE)
                .map(label -> new Commander(
                        here(names.claim(label, "Commander")),
                        here(label),
                        filled(empty(SideSchema.COMMANDER), 1, 12, List.of(SideSchema.RATING))))
                .toList();
        List<Army> armies = commanders.stream()
                .limit(between(0, Roster.SIZE))
                .map(commander -> new Army(
                        commander.name(),
                        here(between(0, 19) * 2 + faction.number()),
                        filled(empty(SideSchema.ARMY), -1, 11, List.of(SideSchema.EXPERIENCE, SideSchema.SUPPLY))
                                .with(SideSchema.STRENGTH, between(1, 1600))))
                .toList();
        String ships = random.nextBoolean() ? Fleet.letters(between(0, 2), between(0, 2)) : text(SideSchema.MOST_SHIPS);
        int station = between(0, 9) == 0 ? Fleet.AT_SEA : ships.isEmpty() ? between(0, 1) : between(1, CityMap.SIZE);
        Values values = filled(
                        empty(faction.section()),
                        -100,
                        20_000,
                        List.of(SideSchema.CASH, faction.railroad(), SideSchema.WINS))
                .with(SideSchema.CASUALTIES, between(0, 2_000_000_000));
        return new Side(
                faction,
                here(random.nextBoolean() ? faction.title() : text(28)),
                values,
                new Roster(commanders, here(true)),
                armies,
                new Fleet(here(ships), here(station)),
                here(between(1, CityMap.SIZE)),
                true);
    }

    private Values filled(Values block, int least, int most, List<Property<Integer>> properties) {
        Values values = block;
        for (Property<Integer> property : properties) {
            values = values.with(property, between(least, most));
        }
        return values;
    }

    private String text(int longest) {
        if (between(0, 9) == 0) {
            return AWKWARD.get(random.nextInt(AWKWARD.size()));
        }
        return random.ints(between(1, longest), 0, LETTERS.length())
                .mapToObj(i -> LETTERS.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    private static Values empty(Section section) {
        return Values.empty(section, Span.NOWHERE);
    }

    private static <T> Sourced<T> here(T value) {
        return Sourced.of(value, Span.NOWHERE);
    }
}
