package org.cws.dsl.games.battleground.table.preview;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.games.battleground.table.values.Ground;
import org.cws.dsl.games.battleground.table.values.Mover;

/** How far units get. Each figure is absent where a value that it needs has an error. */
public record MarchRates(ParameterTable table) {
    /** The length of the stock turn, by which tables are compared. */
    public static final int QUARTER_HOUR = 15;

    /** The whole hexes that one allowance pays for; 0 where the ground is barred. */
    public OptionalInt hexesPerTurn(Ground ground, Mover mover) {
        if (!isSound(ground, mover)) {
            return OptionalInt.empty();
        }
        int allowance = table.allowance(mover.arm()).value();
        int cost = table.cost(ground, mover).value();
        return OptionalInt.of(isBarred(ground, mover) ? 0 : allowance / cost);
    }

    public OptionalDouble hexesPerQuarterHour(Ground ground, Mover mover) {
        OptionalInt hexes = hexesPerTurn(ground, mover);
        return hexes.isPresent() && table.isSound(TimeSchema.DAY_TURN)
                ? OptionalDouble.of(hexes.getAsInt() * turnsPerQuarterHour())
                : OptionalDouble.empty();
    }

    /** The percentage of a turn's allowance that one crossing takes. */
    public OptionalDouble shareOfTurn(Ground ground, Mover mover) {
        int allowance = table.allowance(mover.arm()).value();
        return isSound(ground, mover) && allowance > 0
                ? OptionalDouble.of(100.0 * table.cost(ground, mover).value() / allowance)
                : OptionalDouble.empty();
    }

    boolean isBarred(Ground ground, Mover mover) {
        return table.cost(ground, mover).is(cost -> cost == CostSchema.FORBIDDEN);
    }

    /** 1 if the length of a turn has an error. */
    double turnsPerQuarterHour() {
        return table.isSound(TimeSchema.DAY_TURN) ? QUARTER_HOUR / (double) table.value(TimeSchema.DAY_TURN) : 1;
    }

    private boolean isSound(Ground ground, Mover mover) {
        return table.grounds().get(ground).isSound(CostSchema.cost(mover))
                && table.isSound(UnitSchema.allowance(mover.arm()));
    }
}
