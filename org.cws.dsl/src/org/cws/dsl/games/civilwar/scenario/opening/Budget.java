package org.cws.dsl.games.civilwar.scenario.opening;

import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;

/** What the game gives one side in cash and income, with the scenario's options and some tuning. */
public record Budget(Side side, Tuning tuning) {
    private static final int EVEN_BALANCE = 3;

    public Budget(Side side) {
        this(side, side.scenario().getTuning());
    }

    /** What its cities yield each turn. */
    public long cityIncome() {
        return Cities.income(Cities.ownedBy(side));
    }

    public long capitalIncome() {
        return side.hasCapital() ? knob("capital_income") : 0;
    }

    /** What the Union gets each turn while the computer commands it. */
    public long computerIncome() {
        if (Faction.of(side) != Faction.UNION || !side.isComputer()) {
            return 0;
        }

        long whole = knob("union_bonus_per_balance") * balance();
        return side.scenario().hasRealism()
                ? Math.round(whole * Tunings.number(tuning, "union_bonus_realism_share"))
                : whole;
    }

    /** All that it gets each turn, which is what the ending by income counts. */
    public long income() {
        return cityIncome() + capitalIncome() + computerIncome();
    }

    /** What is left of a turn's income once its opening armies are kept in supply. */
    public long spare() {
        double upkeep = Tunings.number(tuning, "upkeep_per_size");
        return income()
                - side.getArmies().stream()
                        .mapToLong(army -> Math.round(upkeep * army.getStrength()))
                        .sum();
    }

    /** By how many steps the balance setting favours it. The first player's side is never favoured. */
    public int favouredSteps() {
        int steps = Faction.of(side) == Faction.UNION ? balance() - EVEN_BALANCE : EVEN_BALANCE - balance();
        return side == side.scenario().firstPlayer() ? 0 : Math.max(0, steps);
    }

    /** The opening gift to the side that the balance favours. */
    public long favour() {
        return favouredSteps() > 0 ? knob("start_cash_per_balance") * (EVEN_BALANCE + favouredSteps()) : 0;
    }

    /** Until the first turn has ended, the game takes the cash in the file, with the gift, for the side's income. */
    public long firstTurnIncome() {
        return side.getCash() + favour();
    }

    public long leastOpeningCash() {
        return firstTurnIncome() + cityIncome();
    }

    public long mostOpeningCash() {
        return leastOpeningCash() + knob("start_cash_spread");
    }

    /** The most that it can come to hold: a full treasury and a turn's income from every city. */
    public long mostCash() {
        long everyCity = Cities.income(side.scenario().getMap().getCities());
        return Math.max(mostOpeningCash(), SideSchema.MOST_CASH + everyCity + capitalIncome() + computerIncome());
    }

    private int balance() {
        return side.scenario().getOptions().getBalance();
    }

    private long knob(String name) {
        return Tunings.whole(tuning, name);
    }
}
