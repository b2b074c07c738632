package org.cws.dsl.games.civilwar.battle;

import java.util.function.ToDoubleFunction;
import org.cws.dsl.games.civilwar.battle.CombatValue.Cause;

/** How the game works out the two combat values. It rounds after every step. The fields are the knobs of 1.7. */
public record ScoreRules(
        Arithmetic arithmetic,
        int range,
        double attackPerSize,
        double defencePerSize,
        int defenceBase,
        int defenceMost,
        double leaderWeight,
        double experienceWeight,
        int veteranExperience,
        int smallSize,
        double smallShare,
        double noSupplyShare,
        int attackPenalty,
        int attackBonus,
        int defenceBonus,
        double outnumberedShare,
        double badlyOutnumberedShare,
        int perFavour) {

    /** The DOS game never reaches its rule for a badly outnumbered defender. */
    public static ScoreRules of(Arithmetic arithmetic, int range, boolean realism, ToDoubleFunction<String> knobs) {
        ToDoubleFunction<String> knob = name -> arithmetic.constant(knobs.applyAsDouble(name));
        return new ScoreRules(
                arithmetic,
                Math.max(1, Math.min(Short.MAX_VALUE, range)),
                knob.applyAsDouble("attack_per_size"),
                knob.applyAsDouble(realism ? "defense_per_size_realism" : "defense_per_size"),
                (int) knob.applyAsDouble(realism ? "defense_base_realism" : "defense_base"),
                realism ? (int) knob.applyAsDouble("defense_most_realism") : Short.MAX_VALUE,
                knob.applyAsDouble("battle_leader_weight"),
                knob.applyAsDouble("battle_experience_weight"),
                (int) knob.applyAsDouble("veteran_experience"),
                (int) knob.applyAsDouble("small_army_size"),
                knob.applyAsDouble("small_army_strength"),
                knob.applyAsDouble("no_supply_strength"),
                (int) knob.applyAsDouble("attack_outnumbered_penalty"),
                (int) knob.applyAsDouble("attack_outnumbering_bonus"),
                (int) knob.applyAsDouble("defend_outnumbering_bonus"),
                knob.applyAsDouble("defend_outnumbered"),
                knob.applyAsDouble(arithmetic == Arithmetic.DOS ? "defend_outnumbered" : "defend_badly_outnumbered"),
                (int) knob.applyAsDouble("balance_strength"));
    }

    CombatValue attack(Combatant army, Combatant enemy) {
        CombatValue attack = new CombatValue();
        int value = attack.step(Cause.MEN, capped(arithmetic.whole(attackPerSize * army.strength())));
        value = attack.step(Cause.QUALITY, withQuality(value, army, enemy));
        value = attack.step(Cause.SMALL, ifSmall(value, army));
        value = attack.step(Cause.NUMBERS, attackByNumbers(value, army.strength(), enemy.strength()));
        value = attack.step(Cause.SUPPLY, ifStarved(value, army));
        value = attack.step(Cause.BALANCE, favoured(value, army));
        attack.step(Cause.RANGE, capped(value));
        return attack;
    }

    CombatValue defence(Combatant army, Combatant enemy, int fort) {
        CombatValue defence = new CombatValue();
        int value = defence.step(
                Cause.MEN, Math.min(defenceMost, arithmetic.whole(defencePerSize * army.strength() + defenceBase)));
        value = defence.step(Cause.QUALITY, withQuality(value, army, enemy));
        value = defence.step(Cause.SMALL, ifSmall(value, army));
        value = defence.step(Cause.NUMBERS, defenceByNumbers(value, army.strength(), enemy.strength()));
        value = defence.step(Cause.SUPPLY, ifStarved(value, army));
        value = defence.step(Cause.BALANCE, favoured(value, army));
        defence.step(Cause.FORT, capped(value * (1L + fort)));
        return defence;
    }

    private int withQuality(int value, Combatant army, Combatant enemy) {
        int led = 5 * army.strength() > enemy.strength()
                ? capped(arithmetic.whole(value + leaderWeight * army.rating() + experienceWeight * army.experience()))
                : value;
        return army.experience() > veteranExperience ? capped(led + 1) : led;
    }

    private int ifSmall(int value, Combatant army) {
        return army.strength() < smallSize ? arithmetic.whole(smallShare * value) : value;
    }

    private int attackByNumbers(int value, int own, int enemy) {
        if (5 * own <= enemy) {
            return 1;
        } else if (2 * own <= enemy) {
            return Math.max(1, value - attackPenalty);
        } else if (own > 10 * enemy) {
            return range;
        }
        return own > 3 * enemy ? capped(value + attackBonus) : value;
    }

    private int defenceByNumbers(int value, int own, int enemy) {
        int changed = value;
        if (own > 10 * enemy) {
            changed = range;
        } else if (2 * own > 3 * enemy) {
            changed = value + defenceBonus;
        } else if (2 * own < enemy) {
            changed = arithmetic.whole((5 * own < enemy ? badlyOutnumberedShare : outnumberedShare) * value);
        }
        return capped(Math.max(1, changed));
    }

    private int ifStarved(int value, Combatant army) {
        return army.supply() < 1 ? arithmetic.whole(noSupplyShare * value) : value;
    }

    private int favoured(int value, Combatant army) {
        return Math.max(1, value) + perFavour * army.favour();
    }

    private int capped(long value) {
        return (int) Math.min(range, value);
    }
}
