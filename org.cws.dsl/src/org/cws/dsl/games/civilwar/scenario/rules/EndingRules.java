package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.model.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SixteenBitNumbers;
import org.cws.dsl.games.civilwar.scenario.values.GameDate;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees that the calendar runs as written, and that the game is not over before it begins. */
record EndingRules(Scenario scenario, Diagnostics diagnostics) {
    private static final int DECEMBER = 12;
    private static final int WHOLE = 100;

    void check() {
        scenario.victory().check(diagnostics);
        calendar();
        for (Property<Integer> share : List.of(ScenarioSchema.CITIES, ScenarioSchema.INCOME)) {
            Sourced<Integer> value = scenario.victory().get(share);
            if (scenario.victory().isSound(share) && Math.abs(value.value()) > WHOLE) {
                diagnostics.add(ScenarioCodes.ODD_ENDING
                        .at(value.origin(), share.keyword() + " " + Math.abs(value.value()) + "% is more than there is")
                        .pointer("usual: up to 100%")
                        .note("the ending is out of reach"));
            }
        }
        wholeCities();
        boolean troopsKnown = scenario.sides().stream()
                .allMatch(side -> side.complete() && !side.armies().isEmpty() && ArmyRules.hasSoundStrength(side));
        boolean mapKnown = EconomyRules.isSound(scenario);
        for (Side side : scenario.sides()) {
            OpeningBalance standing = new OpeningBalance(scenario, side);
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
                    "it has " + Wording.grouped(side.men()) + " men to the enemy's "
                            + Wording.grouped(standing.enemy().side().men()));
        }
    }

    /** The game turns the share into a number of cities, so it moves in steps of two and a half. */
    private void wholeCities() {
        Sourced<Integer> written = scenario.victory().get(ScenarioSchema.CITIES);
        int share = Math.abs(written.value());
        int cities = (int) OpeningBalance.citiesIn(share);
        if (!scenario.victory().isSound(ScenarioSchema.CITIES) || share > WHOLE || share == shareOf(cities)) {
            return;
        }
        int neighbour = share > shareOf(cities) ? cities + 1 : cities - 1;
        Diagnostic rounded = ScenarioCodes.ROUNDED_SHARE
                .at(
                        written.origin(),
                        "the game takes " + share + "% as " + cities + " of the " + CityMap.SIZE + " cities")
                .note(cities == 0 ? "that turns the ending off" : "it rounds the share to whole cities");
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
        return cities * WHOLE / CityMap.SIZE;
    }

    private String withBonus(Side side) {
        long bonus = scenario.budget(side).computerIncome();
        return bonus == 0 ? "" : ", with the computer's bonus of " + bonus;
    }

    private void holds(boolean already, Property<Integer> ending, Side winner, String position) {
        if (already && scenario.victory().isSound(ending)) {
            diagnostics.add(ScenarioCodes.ODD_ENDING
                    .at(
                            scenario.victory().get(ending).origin(),
                            "the " + winner.faction().title() + " side has won from the start: " + position)
                    .note("the game ends after one turn"));
        }
    }

    private void calendar() {
        GameDate start = scenario.begins();
        GameDate end = scenario.victory().value(ScenarioSchema.DEADLINE);
        boolean starts = scenario.values().isSound(ScenarioSchema.BEGINS) && fits(start, 1);
        boolean ends = scenario.victory().isSound(ScenarioSchema.DEADLINE)
                && fits(end, 0)
                && end.year().value() != 0;
        if (starts && start.month().value() % 2 == 0) {
            diagnostics.add(ScenarioCodes.EVEN_START_MONTH
                    .at(start.month().origin(), "the game begins in " + name(start) + ", an even month")
                    .note("turns fall on even months in the first year, and on odd ones from then on"));
        }
        if (ends && end.month().value() > 0 && end.month().value() % 2 == 0) {
            diagnostics.add(ScenarioCodes.EVEN_END_MONTH
                    .at(end.month().origin(), "the deadline is in " + name(end) + ", an even month")
                    .note(
                            end.month().value() == DECEMBER
                                    ? "after the first year no turn falls in December, so the deadline never comes"
                                    : "after the first year turns fall on odd months, so the game ends a month later"));
        }
        int late = start.year().value() - end.year().value();
        boolean passed =
                late > 0 || late == 0 && start.month().value() >= end.month().value();
        if (starts && ends && end.year().value() > 0 && passed) {
            diagnostics.add(ScenarioCodes.ODD_ENDING
                    .at(
                            scenario.victory().get(ScenarioSchema.DEADLINE).origin(),
                            "the deadline has passed when the game begins")
                    .related(scenario.values().get(ScenarioSchema.BEGINS).origin(), "it begins here")
                    .note("the Rebels win at the first turn in or after the deadline's month"));
        }
    }

    private boolean fits(GameDate date, int firstMonth) {
        NumberRange months = new NumberRange(
                ScenarioCodes.NO_SUCH_MONTH, firstMonth, DECEMBER, "the game reads outside its table of months");
        return NumberRange.check(List.of(months), "month", date.month(), diagnostics)
                & NumberRange.check(List.of(SixteenBitNumbers.RANGE), "year", date.year(), diagnostics);
    }

    private static String name(GameDate date) {
        return ScenarioSchema.MONTH_LABELS.get(date.month().value() - 1).keyword();
    }
}
