package org.cws.dsl.games.civilwar.battle;

import java.util.function.ToDoubleFunction;

/** How the game works out what a battle costs. Most fields are the knobs of 1.7. */
public record LossRules(
        Arithmetic arithmetic,
        double attackerRate,
        double defenderRate,
        double attackerPerFort,
        double defenderPerFort,
        double beatenAttacker,
        double beatenDefender,
        int largeSize,
        double largeFactor,
        int hugeSize,
        double hugeFactor,
        double ownShare,
        double otherShare,
        int attackerMostTimes,
        int defenderMostTimes) {

    /** The rates are percentages. The DOS game never reaches its rule for a huge army. */
    public static LossRules of(Arithmetic arithmetic, int attacker, int defender, ToDoubleFunction<String> knobs) {
        ToDoubleFunction<String> knob = name -> arithmetic.constant(knobs.applyAsDouble(name));
        double percent = arithmetic.constant(0.01);
        return new LossRules(
                arithmetic,
                percent * attacker,
                percent * defender,
                knob.applyAsDouble("fort_attacker_loss"),
                knob.applyAsDouble("fort_defender_loss"),
                knob.applyAsDouble("defender_wins_loss"),
                knob.applyAsDouble("attacker_wins_loss"),
                (int) knob.applyAsDouble("large_army_size"),
                knob.applyAsDouble("large_army_loss"),
                (int) knob.applyAsDouble("huge_army_size"),
                knob.applyAsDouble(arithmetic == Arithmetic.DOS ? "large_army_loss" : "huge_army_loss"),
                knob.applyAsDouble("loss_own_share"),
                knob.applyAsDouble("loss_other_share"),
                (int) knob.applyAsDouble("attacker_loss_most_times"),
                (int) knob.applyAsDouble("defender_loss_most_times"));
    }

    /** Adds every way in which the dice can fall after one outcome, which has some weight. */
    void tally(int attackers, int defenders, int fort, boolean won, double weight, BattleLosses losses) {
        LossDice attackerDice =
                dice(attackerRate + attackerPerFort * fort, won ? 1 : beatenAttacker, attackers, defenders);
        LossDice defenderDice =
                dice(defenderRate - defenderPerFort * fort, won ? beatenDefender : 1, defenders, attackers);
        for (int one = 0; one < attackerDice.faces(); one++) {
            double own = ownShare * attackerDice.loss(one);
            double likelihood = weight * attackerDice.chance(one);
            for (int other = 0; other < defenderDice.faces(); other++) {
                int thrown = defenderDice.loss(other);
                int attacker = Math.max(1, arithmetic.whole(own + otherShare * thrown));
                int defender = Math.max(1, arithmetic.whole(ownShare * thrown + otherShare * attacker));
                attacker = Math.min(attacker, attackerMostTimes * defender);
                defender = Math.min(defender, defenderMostTimes * attacker);
                double both = likelihood * defenderDice.chance(other);
                losses.attacker().add(attacker, both);
                losses.defender().add(defender, both);
            }
        }
    }

    /** An army loses a share of its enemy's men. The game holds the rate in single precision. */
    private LossDice dice(double base, double outcome, int own, int enemy) {
        float rate = (float) (outcome * (float) base);
        if (own > hugeSize || own > largeSize) {
            rate = (float) ((own > hugeSize ? hugeFactor : largeFactor) * rate);
        }
        double share = Math.max(0, Math.min(1, rate));
        int mean = arithmetic.whole(enemy * share);
        return new LossDice(mean, arithmetic.whole(mean * (1 - share)));
    }
}
