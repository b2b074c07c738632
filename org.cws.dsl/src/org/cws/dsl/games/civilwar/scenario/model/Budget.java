package org.cws.dsl.games.civilwar.scenario.model;

import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;

/** What the game gives one side in cash and income, with the options and tuning as the scenario sets them. */
public record Budget(Scenario scenario, Side side) {
    private static final int EVEN_BALANCE = 3;

    /** What its cities yield each turn. */
    public long cityIncome() {
        return side.incomeOn(scenario.map());
    }

    public long capitalIncome() {
        return side.hasCapital() ? knob("capital_income") : 0;
    }

    /** What the Union gets each turn while the computer commands it. */
    public long computerIncome() {
        if (side.faction() != Faction.UNION || !scenario.isComputer(Faction.UNION)) {
            return 0;
        }

        long whole = knob("union_bonus_per_balance") * balance();
        return scenario.hasRealism()
                ? Math.round(whole * scenario.tuning().number("union_bonus_realism_share"))
                : whole;
    }

    /** All that it gets each turn, which is what the ending by income counts. */
    public long income() {
        return cityIncome() + capitalIncome() + computerIncome();
    }

    /** The opening gift to the side that the balance favours, unless that is the first player's. */
    public long favour() {
        int steps = side.faction() == Faction.UNION ? balance() : 2 * EVEN_BALANCE - balance();
        return side.faction() != scenario.firstPlayer() && steps > EVEN_BALANCE
                ? knob("start_cash_per_balance") * steps
                : 0;
    }

    /** Until the first turn has ended, the game takes the cash in the file, with the gift, for the side's income. */
    public long firstTurnIncome() {
        return side.cash() + favour();
    }

    public long leastOpeningCash() {
        return firstTurnIncome() + cityIncome();
    }

    public long mostOpeningCash() {
        return leastOpeningCash() + knob("start_cash_spread");
    }

    /** The most that it can come to hold: a full treasury and a turn's income from every city. */
    public long mostCash() {
        long everyCity = scenario.map().income();
        return Math.max(mostOpeningCash(), SideSchema.MOST_CASH + everyCity + capitalIncome() + computerIncome());
    }

    private int balance() {
        return scenario.options().value(OptionsSchema.BALANCE);
    }

    private long knob(String name) {
        return scenario.tuning().whole(name);
    }
}
