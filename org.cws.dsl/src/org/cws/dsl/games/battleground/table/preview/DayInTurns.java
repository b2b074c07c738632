package org.cws.dsl.games.battleground.table.preview;

import java.util.Optional;
import org.cws.dsl.games.battleground.model.Daylight;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.TimeOfDay;
import org.cws.dsl.games.battleground.model.Turns;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.TimeType;

/**
 * The turns of 24 hours that begin at dawn. A turn is of the kind in which it begins.
 *
 * @param dawn in minutes since midnight, like the dusk
 * @param twilight in minutes, like the turns
 */
public record DayInTurns(int dawn, int dusk, int twilight, int dayTurn, int nightTurn) {
    /** Nothing if the table's clock has an error. */
    public static Optional<DayInTurns> of(ParameterTable table) {
        Daylight light = table.getDaylight();
        Turns turns = table.getTurns();
        DayInTurns day = new DayInTurns(
                light.getDawn().getMinutes(),
                light.getDusk().getMinutes(),
                light.getTwilight() * TimeType.MINUTES_PER_HOUR,
                turns.getDay(),
                turns.getNight());
        boolean sound = TimeSchema.TWILIGHT.isSoundIn(light)
                && TimeSchema.DAY_TURN.isSoundIn(turns)
                && TimeSchema.NIGHT_TURN.isSoundIn(turns)
                && TimeSchema.DAWN.of(light).is(TimeOfDay::isPossible)
                && TimeSchema.DUSK.of(light).is(TimeOfDay::isPossible);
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
        return begun(Math.max(0, TimeType.MINUTES_PER_DAY - dayTurns() * dayTurn), nightTurn);
    }

    private static int begun(int minutes, int turn) {
        return (minutes + turn - 1) / turn;
    }
}
