package org.cws.dsl.formats.scenario.values;

/**
 * The numbers in the game's program on which rules and balance figures rest. Version 1.57 has them built in, and a
 * scenario's data cannot change them.
 */
public record Tuning(Treasury treasury, UnionBonus unionBonus, Recruits recruits, Navy navy, Forts forts) {
    public static final Tuning BUILT_IN = new Tuning(
            new Treasury(19_999, 100, 100, 50),
            new UnionBonus(120, 0.7),
            new Recruits(100, 3, 33, 2, 20),
            new Navy(100, 2, 0.05),
            new Forts(2, 3, 2));

    /**
     * Where cash comes from.
     *
     * @param cap what is kept from one turn to the next
     * @param capitalIncome what a capital yields each turn, whoever owns the city
     * @param startPerBalance the opening gift to a favoured side, for each step of the balance setting
     * @param startSpread the most that chance adds at the start
     */
    public record Treasury(int cap, int capitalIncome, int startPerBalance, int startSpread) {}

    /** What a computer Union gets each turn for each step of the balance setting, and the share that realism leaves. */
    public record UnionBonus(int perBalance, double realismShare) {}

    /** What a levy costs, and with realism on the hundreds of men that it yields for a new army or adds to one. */
    public record Recruits(int cost, int perIncome, int base, int addedPerIncome, int addedBase) {
        /** The size of an army that some levies have raised in one city. */
        public long after(long levies, int income) {
            return (long) perIncome * income + base + (levies - 1) * ((long) addedPerIncome * income + addedBase);
        }
    }

    /**
     * What fleets cost and do.
     *
     * @param raidPerShip the share of the enemy's income that each raider sinks, which chance may double
     */
    public record Navy(int shipCost, int shipsToInvade, double raidPerShip) {}

    /** The highest level that can be built, and the points by which each level changes the loss rates. */
    public record Forts(int highestBuilt, int defenderRelief, int attackerCost) {}
}
