package org.cws.dsl.games.civilwar.battle;

import java.util.OptionalInt;
import java.util.function.IntPredicate;

/** An attack on an army that stands still in its city, and so has the use of its fort. */
public record Battle(ScoreRules scoring, LossRules costs, Combatant attacker, Combatant defender, int fort) {
    public Battle {
        fort = Math.max(0, fort);
    }

    public CombatValue attack() {
        return scoring.attack(attacker, defender);
    }

    public CombatValue defence() {
        return scoring.defence(defender, attacker, fort);
    }

    /** The percentage that the game prints: the attack's share of both values, which is not its chance. */
    public int shownOdds() {
        double attack = attack().value();
        float share = (float) (attack / (attack + defence().value()));
        return Math.max(1, (int) scoring.arithmetic().result(100.0 * share));
    }

    /**
     * How often the attacker wins, from 0 to 1. Both throw from 0 to one more than the higher value, and hit if the
     * rounded throw is at most their own. That goes on until just one hits, so the stronger army, which hardly ever
     * misses, wins far more often than the game shows.
     */
    public double chance() {
        int attack = attack().value();
        int defence = defence().value();
        double scale = Math.max(attack, defence) + 1;
        double attackerAlone = (attack + 0.5) * (scale - defence - 0.5);
        double defenderAlone = (defence + 0.5) * (scale - attack - 0.5);
        return attackerAlone / (attackerAlone + defenderAlone);
    }

    /** Whoever wins. */
    public BattleLosses losses() {
        return losses(chance());
    }

    /** Once it is known whether the attacker has won. */
    public BattleLosses lossesIf(boolean won) {
        return losses(won ? 1 : 0);
    }

    private BattleLosses losses(double chance) {
        BattleLosses losses = new BattleLosses(new Loss(attacker.strength()), new Loss(defender.strength()));
        if (chance > 0) {
            costs.tally(attacker.strength(), defender.strength(), fort, true, chance, losses);
        }
        if (chance < 1) {
            costs.tally(attacker.strength(), defender.strength(), fort, false, 1 - chance, losses);
        }
        return losses;
    }

    public boolean favoursAttacker() {
        return attack().value() > defence().value();
    }

    public Battle withFort(int level) {
        return new Battle(scoring, costs, attacker, defender, level);
    }

    /** With more hundreds of men for the defender if the attacker is likely to win, and else for the attacker. */
    public Battle reinforced(int hundreds) {
        return favoursAttacker()
                ? withStrengths(attacker.strength(), defender.strength() + hundreds)
                : withStrengths(attacker.strength() + hundreds, defender.strength());
    }

    /** The hundreds of men with which {@link #reinforced} makes the other army the likely winner, within a largest army. */
    public OptionalInt hundredsToTip(int largest) {
        boolean favoured = favoursAttacker();
        IntPredicate tips = more -> favoured
                ? withStrengths(attacker.strength(), defender.strength() + more).chance() < 0.5
                : withStrengths(attacker.strength() + more, defender.strength()).chance() > 0.5;
        int tooFew = 0;
        int enough = largest - (favoured ? defender : attacker).strength();
        if (enough <= 0 || !tips.test(enough)) {
            return OptionalInt.empty();
        }
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) / 2;
            if (tips.test(middle)) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return OptionalInt.of(enough);
    }

    private Battle withStrengths(int attackers, int defenders) {
        return new Battle(scoring, costs, attacker.withStrength(attackers), defender.withStrength(defenders), fort);
    }
}
