package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__MONTH;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__YEAR;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__BEGINS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.VICTORY__DEADLINE;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.GameDate;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.opening.Budget;
import org.cws.dsl.games.civilwar.scenario.opening.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SixteenBitNumbers;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees that the calendar runs as written, and that the game is not over before it begins. */
record EndingRules(Scenario scenario, Diagnostics diagnostics) {
    private static final int DECEMBER = 12;
    private static final int WHOLE = 100;

    void check() {
        ModelBinding.validate(ScenarioSchema.VICTORY, scenario.getVictory(), diagnostics);
        calendar();
        for (Property<Integer> share : List.of(ScenarioSchema.CITIES, ScenarioSchema.INCOME)) {
            Sourced<Integer> value = share.of(scenario.getVictory());
            if (share.isSoundIn(scenario.getVictory()) && Math.abs(value.value()) > WHOLE) {
                diagnostics.add(ScenarioCodes.ODD_ENDING
                        .at(
                                value.origin(),
                                "no side can ever win with " + Math.abs(value.value()) + "% of the " + share.keyword())
                        .pointer("usual: up to 100%"));
            }
        }
        wholeCities();
        boolean troopsKnown = scenario.sides().stream()
                .allMatch(side ->
                        Origins.isComplete(side) && !side.getArmies().isEmpty() && ArmyRules.hasSoundStrength(side));
        boolean mapKnown = EconomyRules.isSound(scenario);
        for (Side side : scenario.sides()) {
            OpeningBalance standing = new OpeningBalance(side);
            holds(
                    mapKnown && standing.winsByCities(),
                    ScenarioSchema.CITIES,
                    side,
                    "it holds " + standing.cities() + " cities, and needs " + standing.citiesToWin());
            holds(
                    mapKnown && standing.winsByIncome(),
                    ScenarioSchema.INCOME,
                    side,
                    "it has " + (int) standing.incomeShare() + "% of the income" + withBonus(side));
            holds(
                    troopsKnown && standing.winsByRatio(),
                    ScenarioSchema.RATIO,
                    side,
                    "it has " + Wording.grouped(standing.men()) + " men to the enemy's "
                            + Wording.grouped(standing.enemy().men()));
        }
    }

    /** The game turns the share into a number of cities, so it moves in steps of two and a half. */
    private void wholeCities() {
        Sourced<Integer> written = ScenarioSchema.CITIES.of(scenario.getVictory());
        int share = Math.abs(written.value());
        int cities = (int) OpeningBalance.citiesIn(share);
        if (!ScenarioSchema.CITIES.isSoundIn(scenario.getVictory()) || share > WHOLE || share == shareOf(cities)) {
            return;
        }
        int neighbour = share > shareOf(cities) ? cities + 1 : cities - 1;
        Diagnostic rounded = ScenarioCodes.ROUNDED_SHARE
                .at(
                        written.origin(),
                        "the game rounds victory by " + share + "% of the cities to " + cities + " of the "
                                + MapSchema.CITY_COUNT)
                .note(cities == 0 ? "so no side can win that way" : "");
        List<String> choices = new ArrayList<>();
        for (int count : List.of(cities, neighbour)) {
            String text = ScenarioSchema.CITIES.type().show(Integer.signum(written.value()) * shareOf(count));
            choices.add(text + (count == 0 ? "" : " for " + Wording.count(count, "city", "cities")));
            rounded = rounded.fix(Fix.replacing(written.origin(), text));
        }
        diagnostics.add(rounded.help("write " + String.join(", or ", choices)));
    }

    /** The highest whole percentage that so many cities reach. */
    private static int shareOf(int cities) {
        return cities * WHOLE / MapSchema.CITY_COUNT;
    }

    private String withBonus(Side side) {
        long bonus = new Budget(side).computerIncome();
        return bonus == 0 ? "" : ", with the computer's bonus of " + bonus;
    }

    private void holds(boolean already, Property<Integer> ending, Side winner, String position) {
        if (already && ending.isSoundIn(scenario.getVictory())) {
            diagnostics.add(ScenarioCodes.ODD_ENDING
                    .at(
                            ending.of(scenario.getVictory()).origin(),
                            "the " + Faction.of(winner).title() + " side has won from the start: " + position)
                    .note("the game ends after one turn"));
        }
    }

    private void calendar() {
        GameDate start = scenario.getBegins();
        GameDate end = ScenarioSchema.DEADLINE.of(scenario.getVictory()).value();
        boolean starts = ScenarioSchema.BEGINS.isSoundIn(scenario) && fits(start, 1);
        boolean ends = ScenarioSchema.DEADLINE.isSoundIn(scenario.getVictory()) && fits(end, 0) && end.getYear() != 0;
        if (starts && start.getMonth() % 2 == 0) {
            diagnostics.add(ScenarioCodes.EVEN_START_MONTH
                    .at(
                            start,
                            GAME_DATE__MONTH,
                            "with a start in " + name(start) + ", the turns fall in other months after the first year")
                    .note("a turn is two months, but each new year begins with January")
                    .help("to keep the same months, begin in January, March, May, July, September or November"));
        }
        if (ends && end.getMonth() > 0 && end.getMonth() % 2 == 0) {
            diagnostics.add(ScenarioCodes.EVEN_END_MONTH
                    .at(
                            end,
                            GAME_DATE__MONTH,
                            end.getMonth() == DECEMBER
                                    ? "a deadline in December never comes after the first year"
                                    : "with a deadline in " + name(end) + ", the game ends a month late")
                    .note("after the first year, turns fall only in January, March, May, July, September and November")
                    .help("take one of those months"));
        }
        int late = start.getYear() - end.getYear();
        boolean passed = late > 0 || late == 0 && start.getMonth() >= end.getMonth();
        if (starts && ends && end.getYear() > 0 && passed) {
            diagnostics.add(ScenarioCodes.ODD_ENDING
                    .at(
                            scenario.getVictory(),
                            VICTORY__DEADLINE,
                            "the deadline has passed when the game begins, which hands the Rebels the win")
                    .related(Origins.of(scenario, SCENARIO__BEGINS), "it begins here")
                    .note("the Rebels win at the first turn in or after the deadline's month"));
        }
    }

    private boolean fits(GameDate date, int firstMonth) {
        NumberRange months =
                new NumberRange(ScenarioCodes.NO_SUCH_MONTH, firstMonth, DECEMBER, "the game has only twelve months");
        return months.check("month", Origins.sourced(date, GAME_DATE__MONTH), diagnostics)
                & SixteenBitNumbers.RANGE.check("year", Origins.sourced(date, GAME_DATE__YEAR), diagnostics);
    }

    private static String name(GameDate date) {
        return ScenarioSchema.MONTH_LABELS.get(date.getMonth() - 1).keyword();
    }
}
