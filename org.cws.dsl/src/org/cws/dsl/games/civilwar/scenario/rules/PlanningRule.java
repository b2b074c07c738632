package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.text.Sourced;

/** Foretells that the score which the computer gives a move can overflow. */
final class PlanningRule {
    static final String[] KNOBS = {
        "ai_target_value", "ai_empty_enemy_value", "ai_beyond_value", "ai_aggression_strength"
    };

    /** The score also gets half of an army's strength, and up to 1000 from chance, forts and capitals. */
    private static final int ROOM = Short.MAX_VALUE / 2 - 1000;

    private PlanningRule() {}

    /** The finding as it holds for DOS, if the score can overflow with the scenario's knobs. */
    static Optional<Diagnostic> overflow(Scenario scenario) {
        List<City> richest = scenario.getMap().getCities().stream()
                .filter(city -> MapSchema.INCOME.isSoundIn(city))
                .sorted(Comparator.comparingInt(City::getIncome).reversed())
                .limit(1 + MapSchema.LINK_SLOTS)
                .toList();
        if (scenario.hasTwoPlayers()
                || richest.isEmpty()
                || !OptionsSchema.AGGRESSION.isSoundIn(scenario.getOptions())
                || Cities.income(scenario.getMap().getCities()) > EconomyRules.MOST_INCOME) {
            return Optional.empty();
        }
        Tuning tuning = scenario.getTuning();
        City goal = richest.get(0);
        Sourced<Integer> aggression = OptionsSchema.AGGRESSION.of(scenario.getOptions());
        long boldness = (long) Tunings.whole(tuning, "ai_aggression_strength") * Math.max(0, aggression.value());
        long gain = (long) (Tunings.whole(tuning, "ai_target_value") + Tunings.whole(tuning, "ai_empty_enemy_value"))
                        * goal.getIncome()
                + Tunings.whole(tuning, "ai_beyond_value")
                        * richest.stream().skip(1).mapToLong(City::getIncome).sum();
        if (boldness + gain <= ROOM) {
            return Optional.empty();
        }
        boolean bold = boldness > gain;
        Sourced<Integer> guilty = bold ? aggression : MapSchema.INCOME.of(goal);
        String cause = bold ? "aggression " + aggression : "income " + goal.getIncome() + " at " + goal.getName();
        return Optional.of(ScenarioCodes.PLANNING_CRASH
                .at(guilty.origin(), "with " + cause + ", the computer's planning can crash the game")
                .note("when it weighs an attack by a large army, the score gets too high, and the game stops with"
                        + " \"Overflow\"")
                .help(bold ? "choose one of the game's own settings, such as normal" : "lower the income"));
    }
}
