package org.cws.dsl.games.battleground.table.preview;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Mover;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;

/** How far units get. Each figure is absent where a value that it needs has an error. */
public record MarchRates(ParameterTable table) {
    /** The length of the stock turn, by which tables are compared. */
    public static final int QUARTER_HOUR = 15;

    /** The whole hexes that one allowance pays for; 0 where the ground is barred. */
    public OptionalInt hexesPerTurn(Ground ground, Mover mover) {
        if (!isSound(ground, mover)) {
            return OptionalInt.empty();
        }
        int allowance = UnitSchema.allowanceIn(table, mover.arm()).value();
        int cost = CostSchema.costIn(table, ground, mover).value();
        return OptionalInt.of(isBarred(ground, mover) ? 0 : allowance / cost);
    }

    public OptionalDouble hexesPerQuarterHour(Ground ground, Mover mover) {
        OptionalInt hexes = hexesPerTurn(ground, mover);
        return hexes.isPresent() && TimeSchema.DAY_TURN.isSoundIn(table.getTurns())
                ? OptionalDouble.of(hexes.getAsInt() * turnsPerQuarterHour())
                : OptionalDouble.empty();
    }

    /** The percentage of a turn's allowance that one crossing takes. */
    public OptionalDouble shareOfTurn(Ground ground, Mover mover) {
        int allowance = UnitSchema.allowanceIn(table, mover.arm()).value();
        return isSound(ground, mover) && allowance > 0
                ? OptionalDouble.of(
                        100.0 * CostSchema.costIn(table, ground, mover).value() / allowance)
                : OptionalDouble.empty();
    }

    boolean isBarred(Ground ground, Mover mover) {
        return CostSchema.costIn(table, ground, mover).is(cost -> cost == CostSchema.FORBIDDEN);
    }

    /** 1 if the length of a turn has an error. */
    double turnsPerQuarterHour() {
        return TimeSchema.DAY_TURN.isSoundIn(table.getTurns())
                ? QUARTER_HOUR / (double) table.getTurns().getDay()
                : 1;
    }

    private boolean isSound(Ground ground, Mover mover) {
        return CostSchema.cost(mover).isSoundIn(table.row(ground))
                && UnitSchema.allowance(mover.arm()).isSoundIn(table.getAllowance());
    }
}
