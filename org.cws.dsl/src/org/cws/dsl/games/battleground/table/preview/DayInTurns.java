package org.cws.dsl.games.battleground.table.preview;

import java.util.Optional;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.values.TimeOfDay;

/**
 * The turns of 24 hours that begin at dawn. A turn is of the kind in which it begins.
 *
 * @param dawn in minutes since midnight, like the dusk
 * @param twilight in minutes, like the turns
 */
public record DayInTurns(int dawn, int dusk, int twilight, int dayTurn, int nightTurn) {
    /** Nothing if the table's clock has an error. */
    public static Optional<DayInTurns> of(ParameterTable table) {
        DayInTurns day = new DayInTurns(
                table.value(TimeSchema.DAWN).minutes(),
                table.value(TimeSchema.DUSK).minutes(),
                table.value(TimeSchema.TWILIGHT) * TimeOfDay.MINUTES_PER_HOUR,
                table.value(TimeSchema.DAY_TURN),
                table.value(TimeSchema.NIGHT_TURN));
        boolean sound = table.isSound(TimeSchema.TWILIGHT, TimeSchema.DAY_TURN, TimeSchema.NIGHT_TURN)
                && table.get(TimeSchema.DAWN).is(TimeOfDay::isPossible)
                && table.get(TimeSchema.DUSK).is(TimeOfDay::isPossible);
        return Optional.of(day)
                .filter(clock -> sound && day.dawn < day.dusk && 2 * day.twilight <= day.dusk - day.dawn);
    }

    /** From dawn to dusk, the twilight included. */
    public int dayTurns() {
        return begun(dusk - dawn, dayTurn);
    }

    public int twilightTurns() {
        return begun(twilight, dayTurn) + dayTurns() - begun(dusk - dawn - twilight, dayTurn);
    }

    public int nightTurns() {
        return begun(Math.max(0, TimeOfDay.MINUTES_PER_DAY - dayTurns() * dayTurn), nightTurn);
    }

    private static int begun(int minutes, int turn) {
        return (minutes + turn - 1) / turn;
    }
}
