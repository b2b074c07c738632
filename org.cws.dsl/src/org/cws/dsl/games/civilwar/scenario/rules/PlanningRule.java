package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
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
        List<City> richest = scenario.map().cities().stream()
                .filter(city -> city.values().isSound(MapSchema.INCOME))
                .sorted(Comparator.comparingInt(City::income).reversed())
                .limit(1 + City.LINK_SLOTS)
                .toList();
        if (scenario.hasTwoPlayers()
                || richest.isEmpty()
                || !scenario.options().isSound(OptionsSchema.AGGRESSION)
                || scenario.map().income() > EconomyRules.MOST_INCOME) {
            return Optional.empty();
        }
        Tuning tuning = scenario.tuning();
        City goal = richest.get(0);
        Sourced<Integer> aggression = scenario.options().get(OptionsSchema.AGGRESSION);
        long boldness = (long) tuning.whole("ai_aggression_strength") * Math.max(0, aggression.value());
        long gain = (long) (tuning.whole("ai_target_value") + tuning.whole("ai_empty_enemy_value")) * goal.income()
                + tuning.whole("ai_beyond_value")
                        * richest.stream().skip(1).mapToLong(City::income).sum();
        if (boldness + gain <= ROOM) {
            return Optional.empty();
        }
        boolean bold = boldness > gain;
        Sourced<Integer> guilty = bold ? aggression : goal.values().get(MapSchema.INCOME);
        String cause = bold ? "aggression " + aggression : "income " + goal.income() + " at " + goal.name();
        return Optional.of(ScenarioCodes.PLANNING_CRASH
                .at(guilty.origin(), "with " + cause + ", the computer's planning can crash the game")
                .note("its score for an attack by a large army passes 32767, and the game stops with \"Overflow\"")
                .help(bold ? "choose one of the game's own settings, such as normal" : "lower the income"));
    }
}
