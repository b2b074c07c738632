package org.cws.dsl.tests.scenario;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__EXPERIENCE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__SUPPLY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__FORT;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__OWNER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMBAT__ATTACKER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMBAT__DEFENDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMBAT__RANGE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__RATING;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__AGGRESSION;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__BALANCE;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__EVENTS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__GRAPHICS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__HISTORY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__JANUARY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__PLAYERS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__REALISM;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__SOUND;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__RAILROAD;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__WINS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__CAPITAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__CITIES;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__INCOME;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__RATIO;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.DateType;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.PositionType;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.schema.Property;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Makes scenarios without errors, but with all the oddities that only earn a warning. */
final class RandomScenario {
    private static final String LETTERS = "ABCDEFGHabcdefghijklmno .,;'-&0123456789ÄéñÅ";
    private static final List<String> AWKWARD =
            List.of("", "none", "sea", "oneway", "port", "remove", "before", "raw", "Twin", "Twin", " x ");

    private static final CivilWarFactory FACTORY = CivilWarFactory.eINSTANCE;

    private final Random random;

    RandomScenario(Random random) {
        this.random = random;
    }

    Scenario scenario() {
        Scenario scenario = FACTORY.createScenario();
        if (random.nextBoolean()) {
            Stream.generate(() -> PositionType.of(between(-9, 640), between(0, 480)))
                    .limit(8)
                    .forEach(scenario.getStars()::add);
        }
        scenario.setBegins(DateType.of(between(1, 12), between(-5, 1900)));
        scenario.setNeutral(text(28));
        scenario.setVictory(filled(
                FACTORY.createVictory(), -3, 3, VICTORY__CITIES, VICTORY__INCOME, VICTORY__CAPITAL, VICTORY__RATIO));
        scenario.getVictory().setDeadline(DateType.of(between(0, 12), between(-1, 1) * 1865));
        scenario.setCombat(filled(FACTORY.createCombat(), 9, 60, COMBAT__ATTACKER, COMBAT__DEFENDER, COMBAT__RANGE));
        scenario.setMonths(FACTORY.createMonths());
        for (Property<String> month : ScenarioSchema.MONTH_LABELS) {
            if (random.nextBoolean()) {
                scenario.getMonths().eSet(month.feature(), text(35));
            }
        }
        scenario.setOptions(filled(
                FACTORY.createOptions(),
                -1,
                8,
                OPTIONS__GRAPHICS,
                OPTIONS__SOUND,
                OPTIONS__BALANCE,
                OPTIONS__PLAYERS,
                OPTIONS__EVENTS,
                OPTIONS__JANUARY,
                OPTIONS__REALISM,
                OPTIONS__HISTORY,
                OPTIONS__AGGRESSION));
        scenario.getOptions().setSide(between(0, 2));
        scenario.getOptions().setDelay(BigDecimal.valueOf(between(0, 900), between(0, 2)));
        scenario.setMap(map());
        scenario.setUnion(side(Faction.UNION, scenario.getMap()));
        scenario.setRebel(side(Faction.REBEL, scenario.getMap()));
        scenario.setTuning(FACTORY.createTuning());
        return scenario;
    }

    private CityMap map() {
        List<List<Integer>> links = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(MapSchema.CITY_COUNT)
                .toList();
        for (int from = 1; from <= MapSchema.CITY_COUNT; from++) {
            links.get(from - 1).add(between(1, MapSchema.CITY_COUNT));
        }
        for (int road = 0; road < 70; road++) {
            int from = between(1, MapSchema.CITY_COUNT);
            int to = between(1, MapSchema.CITY_COUNT);
            links.get(from - 1).add(between(0, 20) == 0 ? 0 : to);
            links.get(to - 1).add(from);
        }
        List<String> labels = Stream.generate(() -> text(10))
                .limit(MapSchema.CITY_COUNT)
                .collect(Collectors.toCollection(ArrayList::new));
        if (random.nextBoolean()) {
            labels.sort(MapResolver.LABEL_ORDER);
        }
        Names names = new Names("none", "sea", "oneway", "raw");
        CityMap map = FACTORY.createCityMap();
        for (String label : labels) {
            Stream<Integer> slots = links.get(map.getCities().size()).stream().limit(MapSchema.LINK_SLOTS);
            City city = filled(filled(FACTORY.createCity(), 0, 2, CITY__OWNER), 0, 3, CITY__FORT);
            city.setName(names.claim(label, "City"));
            city.setLabel(label);
            city.setAt(PositionType.of(between(21, 629), between(19, 469)));
            city.setIncome(between(0, 200));
            city.setPort(map.getCities().size() % 2 == 0 ? between(88, 100) : 0);
            (random.nextBoolean() ? slots.sorted() : slots)
                    .forEach(number -> CityReferences.addLink(city, Sourced.of(number, Span.NOWHERE)));
            map.getCities().add(city);
        }
        CityReferences.linkRoads(map);
        return map;
    }

    private Side side(Faction faction, CityMap map) {
        Side side = filled(FACTORY.createSide(), -100, 20_000, SIDE__CASH, SIDE__RAILROAD, SIDE__WINS);
        side.setLabel(random.nextBoolean() ? faction.title() : text(28));
        side.setCasualties(between(0, 2_000_000_000));
        side.setCapital(map.city(between(1, MapSchema.CITY_COUNT)));
        Names names = new Names();
        while (side.getCommanders().size() < SideSchema.ROSTER_SIZE) {
            Commander commander = filled(FACTORY.createCommander(), 1, 12, COMMANDER__RATING);
            commander.setLabel(text(17));
            commander.setName(names.claim(commander.getLabel(), "Commander"));
            side.getCommanders().add(commander);
        }
        for (Commander commander : side.getCommanders().subList(0, between(0, SideSchema.ROSTER_SIZE))) {
            Army army = filled(FACTORY.createArmy(), -1, 11, ARMY__EXPERIENCE, ARMY__SUPPLY);
            army.setCommander(commander);
            army.setCity(map.city(between(0, 19) * 2 + faction.number()));
            army.setStrength(between(1, 1600));
            side.getArmies().add(army);
        }
        Fleet fleet = FACTORY.createFleet();
        fleet.setShips(
                random.nextBoolean()
                        ? "I".repeat(between(0, 2)) + "W".repeat(between(0, 2))
                        : text(SideSchema.MOST_SHIPS));
        if (between(0, 9) == 0) {
            fleet.setRawCity(SideSchema.AT_SEA);
        } else {
            fleet.setCity(map.city(fleet.size() == 0 ? between(0, 1) : between(1, MapSchema.CITY_COUNT)));
        }
        side.setFleet(fleet);
        return side;
    }

    private <E extends EObject> E filled(E object, int least, int most, EAttribute... features) {
        for (EAttribute feature : features) {
            object.eSet(feature, between(least, most));
        }
        return object;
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
}
