package org.cws.dsl.games.civilwar.scenario.layout;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__STARS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.DateType;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.PositionType;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** What CWS.INI holds. The scenario that is read still lacks its map, its commanders and the values from CWS.CFG. */
public final class IniLayout {
    public static final List<Property<Integer>> ENDINGS =
            List.of(ScenarioSchema.CITIES, ScenarioSchema.INCOME, ScenarioSchema.CAPITAL, ScenarioSchema.RATIO);
    public static final List<Property<Integer>> ARMY =
            List.of(SideSchema.STRENGTH, SideSchema.EXPERIENCE, SideSchema.SUPPLY);
    public static final List<Property<Integer>> COMBAT =
            List.of(ScenarioSchema.ATTACKER, ScenarioSchema.DEFENDER, ScenarioSchema.RANGE);

    private static final CivilWarFactory FACTORY = CivilWarFactory.eINSTANCE;
    private static final int STARS = 8;

    private IniLayout() {}

    /** A scenario with the parts that CWS.INI and CWS.CFG are read into. */
    public static Scenario blank(Span start) {
        Scenario scenario = Origins.place(FACTORY.createScenario(), start);
        scenario.setUnion(FACTORY.createSide());
        scenario.setRebel(FACTORY.createSide());
        scenario.setMonths(FACTORY.createMonths());
        scenario.setVictory(FACTORY.createVictory());
        scenario.setCombat(FACTORY.createCombat());
        scenario.setOptions(FACTORY.createOptions());
        return scenario;
    }

    public static Scenario read(ValueStream in) throws InvalidValue {
        in.begin("the names of the sides");
        Scenario scenario = blank(in.rest().source().span(0, 0));
        ScenarioSchema.NEUTRAL.set(scenario, in.text("the neutral name"));
        for (Side side : scenario.sides()) {
            Origins.set(side, SIDE__LABEL, in.text("the " + Faction.of(side).title() + " name"));
        }
        in.begin("the months");
        for (Property<String> month : ScenarioSchema.MONTH_LABELS) {
            month.set(scenario.getMonths(), in.text(month.keyword()));
        }
        in.begin("the dates and endings");
        ScenarioSchema.BEGINS.set(scenario, date(in, "start"));
        ScenarioSchema.DEADLINE.set(scenario.getVictory(), date(in, "end"));
        in.numbers(scenario.getVictory(), ENDINGS);
        for (Side side : scenario.sides()) {
            readArmies(in, side);
        }
        in.begin("the line of cash and combat");
        for (Side side : scenario.sides()) {
            SideSchema.CASH.set(side, in.number("the " + Faction.of(side).title() + " cash"));
        }
        in.numbers(scenario.getCombat(), COMBAT);
        for (Side side : scenario.sides()) {
            side.setFleet(fleet(in, Faction.of(side)));
        }
        in.begin("the capitals");
        for (Side side : scenario.sides()) {
            CityReferences.setCapital(side, in.number("the " + Faction.of(side).title() + " city"));
        }
        Origins.set(scenario, SCENARIO__STARS, stars(in));
        return scenario;
    }

    private static Sourced<GameDate> date(ValueStream in, String which) throws InvalidValue {
        Sourced<Integer> month = in.number("the " + which + " month");
        return Sourced.of(
                DateType.of(month, in.number("the " + which + " year")),
                month.origin().through(in.last()));
    }

    private static void readArmies(ValueStream in, Side side) throws InvalidValue {
        Faction faction = Faction.of(side);
        in.begin("the " + faction.title() + " armies");
        Sourced<Integer> count = in.number("the count");
        if (count.value() < 0) {
            in.report(ScenarioCodes.TOO_MANY_ARMIES
                    .at(count.origin(), "the " + faction.title() + " side has " + count + " armies")
                    .pointer("allowed: 0 to " + SideSchema.ROSTER_SIZE));
        }
        List<Army> armies = Origins.place(side, count.origin()).getArmies();
        while (armies.size() < count.value()) {
            in.begin(faction.title() + " army " + (armies.size() + 1) + " of " + count);
            Sourced<Integer> city = in.number("the city");
            Army army = in.numbers(Origins.place(FACTORY.createArmy(), city.origin()), ARMY);
            army.setRawCommander("Army" + (armies.size() + 1));
            Origins.note(
                    army,
                    ARMY__COMMANDER,
                    Sourced.of(army.getName(), city.origin().through(in.last())));
            armies.add(CityReferences.setCity(army, city));
        }
    }

    private static Fleet fleet(ValueStream in, Faction faction) throws InvalidValue {
        Span rest = in.rest();
        if (faction == Faction.REBEL
                && rest.length() > 0
                && Character.isDigit(rest.text().charAt(0))) {
            Span line = rest.source().line(rest.line());
            in.report(ScenarioCodes.TOO_FEW_VALUES
                    .at(line, "the Rebel fleet's line is missing before the capitals, as it is in the manual")
                    .note("the game stops with \"Input past end of file\"")
                    .help("for no fleet, add the line: \"\",0")
                    .repair("gives the Rebels no fleet"));
            return Origins.place(FACTORY.createFleet(), line);
        }
        in.begin("the " + faction.title() + " fleet");
        Fleet fleet = FACTORY.createFleet();
        Origins.set(fleet, FLEET__SHIPS, in.text("the ships"));
        return CityReferences.setCity(fleet, in.number("the city"));
    }

    private static Sourced<List<Position>> stars(ValueStream in) throws InvalidValue {
        in.begin("the stars");
        List<Position> stars = new ArrayList<>();
        while (stars.size() < STARS) {
            stars.add(PositionType.of(in.number("x " + (stars.size() + 1)), in.number("y " + (stars.size() + 1))));
        }
        Span all = Origins.of(stars.get(0), POSITION__X).through(in.last());
        if (in.rest().text().matches("(?s)0([\\s,;].*)?")) {
            in.number("the unused value");
        }
        return Sourced.of(List.copyOf(stars), all);
    }
}
