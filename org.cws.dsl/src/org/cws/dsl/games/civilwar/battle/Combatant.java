package org.cws.dsl.games.civilwar.battle;

/**
 * An army as it enters a battle.
 *
 * @param strength in hundreds of men; the game fights with at least one
 * @param favour the steps by which the balance setting favours its side
 */
public record Combatant(int strength, int rating, int experience, int supply, int favour) {
    public Combatant {
        strength = Math.max(1, Math.min(Short.MAX_VALUE, strength));
    }

    Combatant withStrength(int other) {
        return new Combatant(other, rating, experience, supply, favour);
    }

    /** The march to a battle uses up a point of supply. */
    public Combatant afterMarch() {
        return new Combatant(strength, rating, experience, supply - 1, favour);
    }
}
