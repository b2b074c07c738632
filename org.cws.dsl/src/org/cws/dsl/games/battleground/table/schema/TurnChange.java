package org.cws.dsl.games.battleground.table.schema;

/** A turn's length before and after a change, in minutes, and what keeps its pace by the clock. */
public record TurnChange(int before, int after) {
    public double ratio() {
        return (double) after / before;
    }

    /** The whole number nearest to a count or a length in proportion, half up, and never 0 unless that was 0. */
    public long inProportion(long count) {
        return count == 0 ? 0 : Math.max(1, (2 * count * after + before) / (2L * before));
    }

    /** The night turn that goes with this change of the day turn. */
    public int nightTurn(int night) {
        return (int) Math.min(TimeType.MINUTES_PER_DAY, inProportion(night));
    }

    /** The chance for each new turn that makes an event as likely in an hour as it was. Chances run from 0 to 1. */
    public double compounded(double chance) {
        return 1 - Math.pow(1 - Math.min(1, chance), ratio());
    }
}
