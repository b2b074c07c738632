package org.cws.dsl.tests.battle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.battle.Battle;
import org.cws.dsl.games.civilwar.battle.BattleLosses;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.battle.CombatValue;
import org.cws.dsl.games.civilwar.battle.Loss;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Our arithmetic against what the DOS game printed in battles that were staged in it. */
class StagedBattlesTest {
    private static final double BOUND = 3;
    private static final List<Staged> STAGED = new ArrayList<>();

    private record Staged(
            String line, Battle battle, List<Integer> printed, boolean won, int attackerLoss, int defenderLoss) {}

    @BeforeAll
    static void stage() throws IOException, FileFailure {
        Scenario scenario = Sources.variant("").last(Scenario.class);
        for (String line : Files.readAllLines(Checkout.RESOURCES.resolve("battle/staged.txt"))) {
            if (!line.startsWith("#")) {
                int[] values =
                        Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray();
                STAGED.add(new Staged(
                        line,
                        battle(scenario, values),
                        Arrays.stream(values, 17, 32).boxed().toList(),
                        values[32] == 1,
                        100 * values[33],
                        100 * values[34]));
            }
        }
        assertEquals(918, STAGED.size());
    }

    private static Battle battle(Scenario scenario, int[] values) {
        scenario.getOptions().setSide(values[0]);
        scenario.getOptions().setPlayers(values[1]);
        scenario.getOptions().setBalance(values[2]);
        scenario.getOptions().setRealism(values[3]);
        scenario.getCombat().setAttacker(values[4]);
        scenario.getCombat().setDefender(values[5]);
        scenario.getCombat().setRange(values[6]);
        Side side = scenario.sides().get(values[8] - 1);
        Army attacker = army(side, values, 9);
        Army defender = army(side.enemy(), values, 13);
        defender.getCity().setFort(values[7]);
        return Battlefield.of(scenario).orElseThrow().attack(attacker, defender).battle();
    }

    private static Army army(Side side, int[] values, int from) {
        Army army = side.getArmies().get(0);
        army.setStrength(values[from]);
        army.getCommander().setRating(values[from + 1]);
        army.setExperience(values[from + 2]);
        army.setSupply(values[from + 3]);
        return army;
    }

    @Test
    void everyPrintedValueMatches() {
        for (Staged staged : STAGED) {
            Battle battle = staged.battle();
            Stream<Integer> steps = Stream.of(battle.attack(), battle.defence())
                    .flatMap(value -> value.steps().stream())
                    .map(CombatValue.Step::value);
            assertEquals(
                    staged.printed(),
                    Stream.concat(steps, Stream.of(battle.shownOdds())).toList(),
                    staged.line());
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0.1", "0.1, 0.49", "0.49, 0.51", "0.51, 0.9", "0.9, 1", "0, 1"})
    void winsLieWithinTheirBounds(double above, double upTo) {
        double score = winScore(above, upTo, Battle::chance);
        assertTrue(Math.abs(score) < BOUND, score + " deviations");
    }

    @Test
    void theGamesOwnPercentageFailsThoseBounds() {
        assertTrue(winScore(0.9, 1, battle -> battle.shownOdds() / 100.0) > BOUND);
        assertTrue(winScore(0, 0.1, battle -> battle.shownOdds() / 100.0) < -BOUND);
    }

    /** By how many deviations the wins exceed a forecast, among the battles whose true chance lies in a band. */
    private static double winScore(double above, double upTo, ToDoubleFunction<Battle> forecast) {
        double surplus = 0;
        double variance = 0;
        for (Staged staged : STAGED) {
            if (staged.battle().chance() > above && staged.battle().chance() <= upTo) {
                double chance = forecast.applyAsDouble(staged.battle());
                surplus += (staged.won() ? 1 : 0) - chance;
                variance += chance * (1 - chance);
            }
        }
        return surplus / Math.sqrt(variance);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void lossesHaveTheirMeanAndSpread(boolean ofAttacker, boolean knowingTheWinner) {
        List<Double> scores = new ArrayList<>();
        int within = 0;
        for (Staged staged : STAGED) {
            BattleLosses losses = knowingTheWinner
                    ? staged.battle().lossesIf(staged.won())
                    : staged.battle().losses();
            Loss loss = ofAttacker ? losses.attacker() : losses.defender();
            int printed = ofAttacker ? staged.attackerLoss() : staged.defenderLoss();
            within += printed >= loss.low() && printed <= loss.high() ? 1 : 0;
            if (loss.deviation() > 30) {
                scores.add((printed - loss.mean()) / loss.deviation());
            } else {
                assertEquals(loss.mean(), printed, 300, staged.line());
            }
        }
        assertEquals(0, scores.stream().mapToDouble(score -> score).sum() / Math.sqrt(scores.size()), BOUND);
        assertEquals(
                1, scores.stream().mapToDouble(score -> score * score).average().orElseThrow(), 0.2);
        assertEquals(0.93, within / (double) STAGED.size(), 0.04);
    }
}
