package org.cws.dsl.formats.scenario.model;

import org.cws.dsl.formats.scenario.schema.ScenarioSchema;

/** How near one side is to each ending, as the game reckons it at the start. */
public record VictoryProgress(Scenario scenario, Side side) {
    private static final double ALL = 100;

    public int cities() {
        return side.citiesOn(scenario.map()).size();
    }

    /** The cities that win the game; 0 if that ending is off. */
    public long citiesToWin() {
        return Math.max(0, citiesIn(scenario.victory().value(ScenarioSchema.CITIES)));
    }

    /** The cities that the game makes of a percentage. */
    public static long citiesIn(int share) {
        return Math.round(share / ALL * CityMap.SIZE);
    }

    /** Its income each turn, with the capital's and the computer Union's bonus. */
    public long income() {
        return scenario.budget(side).income();
    }

    /** Its percentage of both sides' income. */
    public double incomeShare() {
        long both = income() + enemy().income();
        return both == 0 ? 0 : ALL * income() / both;
    }

    public VictoryProgress enemy() {
        return new VictoryProgress(scenario, scenario.side(side.faction().enemy()));
    }

    public boolean winsByCities() {
        return citiesToWin() > 0 && cities() >= citiesToWin();
    }

    public boolean winsByIncome() {
        int share = scenario.victory().value(ScenarioSchema.INCOME);
        return share > 0 && incomeShare() >= share;
    }

    public boolean winsByRatio() {
        long ratio = scenario.victory().value(ScenarioSchema.RATIO);
        return ratio > 0 && side.strength() > ratio * enemy().side.strength();
    }
}
