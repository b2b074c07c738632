package org.cws.dsl.tests.battle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.cws.dsl.games.civilwar.battle.Battle;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.battle.NamedAttack;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;

/** Where version 1.7 fights differently from DOS, by sums worked out from its source. */
class TunedBattleTest {
    /** Changes no battle, but makes the scenario one for 1.7. */
    private static final String TUNED = "tuning { cost_fort 199 } ";

    private static Battle bullRun(String body) throws FileFailure, UsageError {
        Battlefield field =
                Battlefield.of(Sources.variant(body).last(Scenario.class)).orElseThrow();
        return NamedAttack.find(field, "McDowell", "Beauregard").battle();
    }

    @Test
    void aHalfIsRoundedToTheEvenNumber() throws FileFailure, UsageError {
        assertEquals(3, bullRun("").attack().steps().get(0).value());
        assertEquals(4, bullRun(TUNED).attack().steps().get(0).value());
    }

    @Test
    void aBadlyOutnumberedDefenderKeepsHalf() throws FileFailure, UsageError {
        String host = "union { army McDowell { 120_000 men } }";
        assertEquals(10, bullRun(host).defence().value());
        assertEquals(6, bullRun(TUNED + host).defence().value());
    }

    @Test
    void aHugeArmyLosesLess() throws FileFailure, UsageError {
        String host = "union { army McDowell { 90_000 men } }";
        double saved = bullRun(host).lossesIf(true).attacker().mean()
                - bullRun(TUNED + host).lossesIf(true).attacker().mean();
        // Of 22,000 men x 14%, a tenth less, of which it bears four fifths.
        assertEquals(246, saved, 40);
    }
}
