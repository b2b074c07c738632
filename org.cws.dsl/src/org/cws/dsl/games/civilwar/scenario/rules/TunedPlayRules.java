package org.cws.dsl.games.civilwar.scenario.rules;

import java.math.BigDecimal;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.KnobType;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.TuningCodes;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;

/** Foretells what goes wrong silently in version 1.7 when knobs that it accepts meet this scenario's numbers. */
record TunedPlayRules(Scenario scenario, Tuning tuning, Diagnostics diagnostics) {
    private static final String WRAPS = "beyond 32767 version 1.7 turns the number negative, without a message";
    private static final BigDecimal ALL = BigDecimal.valueOf(100);

    void check() {
        if (Tunings.changed(tuning).isEmpty() || !Tunings.isSound(tuning)) {
            return;
        }
        if (EconomyRules.isSound(scenario)) {
            victoryPoints();
        }
        if (PlanningRule.overflow(scenario).isPresent()
                && PlanningRule.overflow(Tunings.untuned(scenario)).isEmpty()) {
            overflow(
                    "with this tuning and this map's incomes, the computer can score a move higher than the game can"
                            + " count",
                    PlanningRule.KNOBS);
        }
        int fort = SettingRules.strongestFort(scenario).map(City::getFort).orElse(SettingRules.HIGHEST_BUILT_FORT);
        lossRate(ScenarioSchema.DEFENDER, -fort, "fort_defender_loss", "attacker_wins_loss");
        lossRate(ScenarioSchema.ATTACKER, fort, "fort_attacker_loss", "defender_wins_loss");
    }

    /** The game's own rule on victory points assumes the income of the shipped maps. */
    private void victoryPoints() {
        long income = Cities.income(scenario.getMap().getCities());
        double points = KnobRelations.mostPoints(tuning, income + MapSchema.CITY_COUNT);
        if (points > Short.MAX_VALUE && KnobRelations.allowsPoints(tuning)) {
            overflow(
                    "with this tuning and cities that yield " + income + ", a side's victory points can grow to "
                            + Math.round(points) + ", more than the game can count",
                    KnobRelations.POINT_KNOBS);
        }
    }

    private void overflow(String message, String... knobs) {
        KnobFindings.at(TuningCodes.TUNED_OVERFLOW, tuning, message, knobs)
                .ifPresent(finding ->
                        diagnostics.add(finding.note(WRAPS).help("lower these settings, or the cities' income")));
    }

    /** The rate is the scenario's, moved by each level of fort, and multiplied for the side that is beaten. */
    private void lossRate(Property<Integer> rate, int levels, String perLevel, String whenBeaten) {
        String role = rate.keyword();
        Sourced<Integer> base = rate.of(scenario.getCombat());
        BigDecimal open = BigDecimal.valueOf(base.value());
        BigDecimal fortified = open.add(value(perLevel).movePointRight(2).multiply(BigDecimal.valueOf(levels)));
        BigDecimal highest = open.max(fortified).multiply(value(whenBeaten).max(BigDecimal.ONE));
        Optional<Diagnostic> finding = Optional.empty();
        if (fortified.signum() < 0) {
            finding = KnobFindings.at(
                    TuningCodes.CLAMPED_LOSS_RATE,
                    tuning,
                    "in a fort of level " + Math.abs(levels) + " the " + role + "'s loss rate would fall to "
                            + percent(fortified) + ", but the game stops it at 0%",
                    perLevel);
        } else if (highest.compareTo(ALL) > 0) {
            finding = KnobFindings.at(
                    TuningCodes.CLAMPED_LOSS_RATE,
                    tuning,
                    "the " + role + "'s loss rate would rise to " + percent(highest)
                            + ", but the game stops it at 100%",
                    whenBeaten,
                    perLevel);
        }
        finding.filter(found -> base.known())
                .ifPresent(
                        found -> diagnostics.add(found.related(base.origin(), "the rate starts from " + percent(open))
                                .note("so part of the tuning has no effect in version 1.7")
                                .help("choose a milder value, or change '" + role + "' under 'combat'")));
    }

    private BigDecimal value(String knob) {
        return Tunings.get(tuning, Knobs.named(knob)).value();
    }

    private static String percent(BigDecimal rate) {
        return KnobType.plain(rate).toPlainString() + "%";
    }
}
