package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__FORT;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__Y;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SCENARIO__STARS;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SixteenBitNumbers;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.NumberRange;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Guarantees that battles can be reckoned, and that the stars and options are ones that the game can use. */
final class SettingRules {
    static final int HIGHEST_BUILT_FORT = 2;

    private static final int MOST_DEFENDER = 76;
    private static final int MOST_ATTACKER = 66;
    private static final BigDecimal LONGEST_DELAY = BigDecimal.valueOf(8);
    private static final BigDecimal LARGEST_FLOAT = new BigDecimal("3.4E38");

    private SettingRules() {}

    static void check(Scenario scenario, Diagnostics diagnostics) {
        ModelBinding.validate(ScenarioSchema.COMBAT, scenario.getCombat(), diagnostics);
        ModelBinding.validate(OptionsSchema.OPTIONS, scenario.getOptions(), diagnostics);

        stars(scenario, diagnostics);
        Sourced<BigDecimal> delay = OptionsSchema.DELAY.of(scenario.getOptions());
        if (delay.is(seconds -> !fitsFloat(seconds))) {
            diagnostics.add(LanguageCodes.OUT_OF_RANGE
                    .at(delay.origin(), "the delay for messages is so large that the game crashes")
                    .note("it stops with \"Overflow\""));
        } else if (delay.is(seconds -> seconds.compareTo(BigDecimal.ONE) < 0 || seconds.compareTo(LONGEST_DELAY) > 0)) {
            diagnostics.add(ScenarioCodes.UNUSUAL_VALUE
                    .at(
                            delay.origin(),
                            "the game's menu offers no message delay of "
                                    + delay.value().toPlainString() + " s")
                    .pointer("usual: 1 s to 8 s")
                    .note("the game takes less than 1 as 2"));
        }
    }

    static boolean fitsFloat(BigDecimal number) {
        return number.abs().compareTo(LARGEST_FLOAT) <= 0;
    }

    /** The city with the strongest fort, if that is stronger than players can build. */
    static Optional<City> strongestFort(Scenario scenario) {
        return scenario.getMap().getCities().stream()
                .filter(city -> city.getFort() > HIGHEST_BUILT_FORT && MapSchema.FORT.isSoundIn(city))
                .max(Comparator.comparingInt(City::getFort));
    }

    /** Only the games that ignore tuning crash, so the knobs have their defaults here. */
    static void lossRates(Scenario scenario, Diagnostics diagnostics) {
        Optional<City> strongest = strongestFort(scenario);
        int fort = strongest.map(City::getFort).orElse(HIGHEST_BUILT_FORT);
        Span fortPlace = strongest.map(city -> Origins.of(city, CITY__FORT)).orElse(Span.NOWHERE);
        String crash = "with a fort of level " + fort
                + ", losses can come to less than 0% or more than 100%, which crashes the game";
        int leastDefender = points("fort_defender_loss") * fort;
        int mostAttacker = MOST_ATTACKER - points("fort_attacker_loss") * fort;
        Map<Property<Integer>, NumberRange> limits = ImmutableMap.of(
                ScenarioSchema.DEFENDER,
                new NumberRange(ScenarioCodes.LOSS_RATE, leastDefender, MOST_DEFENDER, crash),
                ScenarioSchema.ATTACKER,
                new NumberRange(ScenarioCodes.LOSS_RATE, 0, mostAttacker, crash));
        limits.forEach((property, limit) -> {
            Sourced<Integer> rate = property.of(scenario.getCombat());
            if (rate.is(value -> !limit.admits(value))) {
                diagnostics.add(
                        limit.exceededBy("the " + property.keyword() + "'s loss rate", rate, property.type()::show)
                                .related(fortPlace, "the strongest fort"));
            }
        });
    }

    private static int points(String knob) {
        return Knobs.named(knob).byDefault().movePointRight(2).intValueExact();
    }

    private static void stars(Scenario scenario, Diagnostics diagnostics) {
        List<Position> stars = scenario.getStars();
        List<Position> usual = ScenarioSchema.STARS.example();
        if (stars.isEmpty()) {
            return;
        } else if (stars.size() != usual.size()) {
            diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                    scenario,
                    SCENARIO__STARS,
                    "the flag in the Rebel victory picture has " + usual.size() + " stars, not " + stars.size()));
        } else if (!EcoreUtil.equals(stars, usual)) {
            diagnostics.add(ScenarioCodes.MOVED_STARS.at(
                    scenario,
                    SCENARIO__STARS,
                    "the stars are moved, so they will not fit the flag in the Rebel victory picture"));
            stars.stream()
                    .flatMap(star ->
                            Stream.of(POSITION__X, POSITION__Y).map(axis -> Origins.<Integer>sourced(star, axis)))
                    .forEach(number -> SixteenBitNumbers.RANGE.check("a star's coordinate", number, diagnostics));
        }
    }
}
