package org.cws.dsl.games.civilwar.scenario.files;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.Roster;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.values.GameDate;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** What CWS.INI holds. The sides still lack their commanders and their values from CWS.CFG. */
record IniLayout(Values values, Values months, Values victory, Values combat, List<Side> sides) {
    private static final int STARS = 8;

    static IniLayout read(ValueStream in) throws InvalidValue {
        in.begin("the names of the sides");
        Span start = in.rest().source().span(0, 0);
        Values values =
                Values.empty(ScenarioSchema.SCENARIO, start).with(ScenarioSchema.NEUTRAL, in.text("the neutral name"));
        List<Sourced<String>> labels = List.of(in.text("the Union name"), in.text("the Rebel name"));

        in.begin("the months");
        Values months = Values.empty(ScenarioSchema.MONTHS, start);
        for (Property<String> month : ScenarioSchema.MONTH_LABELS) {
            months = months.with(month, in.text(month.keyword()));
        }
        in.begin("the dates and endings");
        values = values.with(ScenarioSchema.BEGINS, date(in, "start"));
        Values victory = in.numbers(
                Values.empty(ScenarioSchema.VICTORY, start).with(ScenarioSchema.DEADLINE, date(in, "end")),
                List.of(ScenarioSchema.CITIES, ScenarioSchema.INCOME, ScenarioSchema.CAPITAL, ScenarioSchema.RATIO));

        List<Sourced<List<Army>>> armies = List.of(armies(in, Faction.UNION), armies(in, Faction.REBEL));
        in.begin("the line of cash and combat");
        List<Sourced<Integer>> cash = List.of(in.number("the Union cash"), in.number("the Rebel cash"));
        Values combat = in.numbers(
                Values.empty(ScenarioSchema.COMBAT, start),
                List.of(ScenarioSchema.ATTACKER, ScenarioSchema.DEFENDER, ScenarioSchema.RANGE));
        List<Fleet> fleets = List.of(fleet(in, Faction.UNION), fleet(in, Faction.REBEL));
        in.begin("the capitals");
        List<Sourced<Integer>> capitals = List.of(in.number("the Union city"), in.number("the Rebel city"));
        values = values.with(ScenarioSchema.STARS, stars(in));

        Roster none = new Roster(List.of(), Sourced.of(false, start));
        List<Side> sides = new ArrayList<>();
        for (Faction faction : Faction.values()) {
            int i = faction.ordinal();
            Sourced<List<Army>> troops = armies.get(i);
            Values own = Values.empty(faction.section(), troops.origin()).with(SideSchema.CASH, cash.get(i));
            sides.add(
                    new Side(faction, labels.get(i), own, none, troops.value(), fleets.get(i), capitals.get(i), true));
        }
        return new IniLayout(values, months, victory, combat, List.copyOf(sides));
    }

    private static Sourced<GameDate> date(ValueStream in, String which) throws InvalidValue {
        GameDate date = new GameDate(in.number("the " + which + " month"), in.number("the " + which + " year"));
        return Sourced.of(date, date.month().origin().through(date.year().origin()));
    }

    private static Sourced<List<Army>> armies(ValueStream in, Faction faction) throws InvalidValue {
        in.begin("the " + faction.title() + " armies");
        Sourced<Integer> count = in.number("the count");
        if (count.value() < 0) {
            in.report(ScenarioCodes.TOO_MANY_ARMIES
                    .at(count.origin(), "the " + faction.title() + " side has " + count + " armies")
                    .pointer("allowed: 0 to " + Roster.SIZE));
        }
        List<Army> armies = new ArrayList<>();
        while (armies.size() < count.value()) {
            in.begin(faction.title() + " army " + (armies.size() + 1) + " of " + count);
            Sourced<Integer> city = in.number("the city");
            Values values = in.numbers(
                    Values.empty(SideSchema.ARMY, city.origin()),
                    List.of(SideSchema.STRENGTH, SideSchema.EXPERIENCE, SideSchema.SUPPLY));
            armies.add(new Army(
                    Sourced.of("Army" + (armies.size() + 1), city.origin().through(in.last())), city, values));
        }
        return Sourced.of(armies, count.origin());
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
            return new Fleet(Sourced.of("", line), Sourced.of(0, line));
        }
        in.begin("the " + faction.title() + " fleet");
        return new Fleet(in.text("the ships"), in.number("the city"));
    }

    private static Sourced<List<Position>> stars(ValueStream in) throws InvalidValue {
        in.begin("the stars");
        List<Position> stars = new ArrayList<>();
        while (stars.size() < STARS) {
            stars.add(new Position(in.number("x " + (stars.size() + 1)), in.number("y " + (stars.size() + 1))));
        }
        Span all = stars.get(0).x().origin().through(in.last());
        if (in.rest().text().matches("(?s)0([\\s,;].*)?")) {
            in.number("the unused value");
        }
        return Sourced.of(List.copyOf(stars), all);
    }
}
