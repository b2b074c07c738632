package org.cws.dsl.games.civilwar.scenario.layout;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__MONTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__YEAR;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__Y;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__NEUTRAL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__STARS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__CASH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Combat;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Victory;
import org.cws.dsl.games.civilwar.scenario.layout.FileRecord.Field;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** What CWS.INI holds. The scenario that is read still lacks its map, its commanders and the values from CWS.CFG. */
public final class IniLayout {

    private static final CivilWarFactory FACTORY = CivilWarFactory.eINSTANCE;
    private static final String REBEL_FLEET = "the Rebel fleet";
    private static final int MONTHS_PER_LINE = 6;

    private IniLayout() {}

    /** A scenario with the parts that CWS.INI and CWS.CFG are read into. */
    public static Scenario blank(Span start) {
        Scenario scenario = Origins.place(FACTORY.createScenario(), start);
        scenario.setUnion(FACTORY.createSide());
        scenario.setRebel(FACTORY.createSide());
        scenario.sides().forEach(side -> side.setFleet(FACTORY.createFleet()));
        scenario.setMonths(FACTORY.createMonths());
        scenario.setBegins(FACTORY.createGameDate());
        scenario.setVictory(FACTORY.createVictory());
        scenario.getVictory().setDeadline(FACTORY.createGameDate());
        scenario.getStars().addAll(EcoreUtil.copyAll(ScenarioSchema.STARS.example()));
        scenario.setCombat(FACTORY.createCombat());
        scenario.setOptions(FACTORY.createOptions());
        return scenario;
    }

    /** In the order of the file. */
    public static List<FileRecord> records(Scenario scenario) {
        Side union = scenario.getUnion();
        Side rebel = scenario.getRebel();
        Victory victory = scenario.getVictory();
        Combat combat = scenario.getCombat();
        GameDate deadline = ScenarioSchema.DEADLINE.of(victory).value();
        List<Field> months = ScenarioSchema.MONTH_LABELS.stream()
                .map(month -> Field.of(scenario.getMonths(), month.feature(), month.keyword()))
                .toList();
        List<FileRecord> records = new ArrayList<>();
        records.add(new FileRecord(
                "the names of the sides",
                Field.of(scenario, SCENARIO__NEUTRAL, "the neutral name"),
                Field.of(union, SIDE__LABEL, "the Union name"),
                Field.of(rebel, SIDE__LABEL, "the Rebel name")));
        records.add(new FileRecord("the months", months.subList(0, MONTHS_PER_LINE)));
        records.add(new FileRecord("", months.subList(MONTHS_PER_LINE, months.size())));
        records.add(new FileRecord(
                "the dates and endings",
                Field.of(scenario.getBegins(), GAME_DATE__MONTH, "the start month"),
                Field.of(scenario.getBegins(), GAME_DATE__YEAR, "the start year"),
                Field.of(deadline, GAME_DATE__MONTH, "the end month"),
                Field.of(deadline, GAME_DATE__YEAR, "the end year"),
                Field.of(victory, ScenarioSchema.CITIES),
                Field.of(victory, ScenarioSchema.INCOME),
                Field.of(victory, ScenarioSchema.CAPITAL),
                Field.of(victory, ScenarioSchema.RATIO)));
        for (Side side : scenario.sides()) {
            Field count = new Field(side.getArmies().size(), in -> readArmies(in, side));
            records.add(new FileRecord("the " + Faction.of(side).title() + " armies", count));
            side.getArmies().forEach(army -> records.add(army(army)));
        }
        records.add(new FileRecord(
                "the line of cash and combat",
                Field.of(union, SIDE__CASH, "the Union cash"),
                Field.of(rebel, SIDE__CASH, "the Rebel cash"),
                Field.of(combat, ScenarioSchema.ATTACKER),
                Field.of(combat, ScenarioSchema.DEFENDER),
                Field.of(combat, ScenarioSchema.RANGE)));
        records.add(fleet("the Union fleet", union.getFleet()));
        records.add(fleet(REBEL_FLEET, rebel.getFleet()));
        records.add(new FileRecord("the capitals", capital(union), capital(rebel)));
        records.add(stars(ScenarioSchema.stars(scenario).value()));
        return records;
    }

    private static FileRecord army(Army army) {
        return new FileRecord(
                "",
                Field.city(army, "the city"),
                Field.of(army, SideSchema.STRENGTH),
                Field.of(army, SideSchema.EXPERIENCE),
                Field.of(army, SideSchema.SUPPLY));
    }

    private static FileRecord fleet(String title, Fleet fleet) {
        return new FileRecord(title, Field.of(fleet, FLEET__SHIPS, "the ships"), Field.city(fleet, "the city"));
    }

    private static Field capital(Side side) {
        String what = "the " + Faction.of(side).title() + " city";
        return Field.number(what, side.getCapitalNumber(), city -> CityReferences.setCapital(side, city));
    }

    private static FileRecord stars(List<Position> stars) {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < stars.size(); i++) {
            fields.add(Field.of(stars.get(i), POSITION__X, "x " + (i + 1)));
            fields.add(Field.of(stars.get(i), POSITION__Y, "y " + (i + 1)));
        }
        fields.add(new Field(0, in -> {
            if (in.rest().text().matches("(?s)0([\\s,;].*)?")) {
                in.number("the unused value");
            }
        }));
        return new FileRecord("the stars", fields);
    }

    public static Scenario read(ValueStream in) throws InvalidValue {
        Scenario scenario = blank(in.last());
        for (FileRecord record : records(scenario)) {
            if (REBEL_FLEET.equals(record.title()) && in.rest().text().matches("(?s)\\p{Nd}.*")) {
                reportMissing(in, scenario.getRebel().getFleet());
            } else {
                record.read(in);
            }
        }
        Origins.placeAtItsValues(scenario.getBegins());
        Origins.placeAtItsValues(scenario.getVictory().getDeadline());
        List<Position> stars = scenario.getStars();
        Span all = Origins.of(stars.get(0), POSITION__X).through(Origins.of(stars.get(stars.size() - 1), POSITION__Y));
        Origins.note(scenario, SCENARIO__STARS, Sourced.of(stars, all));
        return scenario;
    }

    /** A blank side has no armies, so their records are made as their count asks for them. */
    private static void readArmies(ValueStream in, Side side) throws InvalidValue {
        Faction faction = Faction.of(side);

        Sourced<Integer> count = in.number("the count");
        if (count.value() < 0) {
            in.report(ScenarioCodes.TOO_MANY_ARMIES
                    .at(
                            count.origin(),
                            "the " + faction.title() + " side has " + count + " armies, which the game cannot hold")
                    .pointer("allowed: 0 to " + SideSchema.ROSTER_SIZE));
        }
        List<Army> armies = Origins.place(side, count.origin()).getArmies();
        while (armies.size() < count.value()) {
            in.begin(faction.title() + " army " + (armies.size() + 1) + " of " + count);
            Army army = FACTORY.createArmy();
            army(army).read(in);
            Span city = CityReferences.originOf(army);
            army.setRawCommander("Army" + (armies.size() + 1));
            Origins.note(army, ARMY__COMMANDER, Sourced.of(army.getName(), city.through(in.last())));
            armies.add(Origins.place(army, city));
        }
    }

    private static void reportMissing(ValueStream in, Fleet fleet) {
        Span line = in.rest().source().line(in.rest().line());
        in.report(ScenarioCodes.TOO_FEW_VALUES
                .at(
                        line,
                        "the game does not start without the Rebel fleet's line, which is missing here as in the"
                                + " game's manual")
                .note("the game stops with \"Input past end of file\"")
                .help("for no fleet, add the line: \"\",0")
                .repair("gives the Rebels no fleet"));
        Origins.place(fleet, line);
    }
}
