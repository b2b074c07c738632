package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a changed knob says of the scenario's own battles and money. */
class KnobExamplesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            attack_per_size 0.05        | Before: attack 6 against defence 16 wins 2% of the time.
            attack_per_size 0.05        | Now: attack 20 against defence 16 wins 92% of the time.
            fort_attacker_loss 10%      | If Beauregard attacks McDowell in Washington:
            defend_outnumbering_bonus 9 | Now: attack
            defense_per_size 0.5        | It changes no battle between the armies that this scenario begins with.
            huge_army_loss 0.1          | It changes no battle between the armies that this scenario begins with.
            cost_fort 50                | Union: a turn's income of 292 leaves 132 after upkeep, which buys 2.6 fort levels. Before, it bought 0.6 fort levels.
            ironclad_cost_times 1       | Rebel: a turn's income of 328 leaves 222 after upkeep, which buys 2.2 ironclads. Before, it bought 1.1 ironclads.
            cost_ship 0                 | which buys any number of wooden ships.
            capital_income 300          | Union: a turn's income of 492 leaves 332 after upkeep, which buys 3.3 levies. Before, it bought 1.3 levies.
            upkeep_per_size 1           | Union: a turn's income of 292 falls 508 short of the upkeep, and buys 0 levies.
            start_cash_spread 250       | Union: opening cash of up to 692 buys 6.9 levies. Before, it bought 4.9 levies.
            union_bonus_per_balance 500 | With this scenario's options, it changes neither side's money.
            """)
    void showsBeforeAndAfter(String knob, String expected) {
        Shown shown = Shown.variant("tuning { " + knob + " }");
        shown.assertLegible();
        String text = String.join(" ", shown.words("Tuning"));
        assertTrue(text.contains(expected), text);
    }
}
