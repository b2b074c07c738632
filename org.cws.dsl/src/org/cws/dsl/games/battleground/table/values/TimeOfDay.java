package org.cws.dsl.games.battleground.table.values;

import java.util.Locale;

/** A time as the file holds it, which need not be one that a clock shows. */
public record TimeOfDay(int hour, int minute) {
    public static final int MINUTES_PER_HOUR = 60;
    public static final int HOURS_PER_DAY = 24;
    public static final int MINUTES_PER_DAY = HOURS_PER_DAY * MINUTES_PER_HOUR;

    public boolean isPossible() {
        return hour >= 0 && hour < HOURS_PER_DAY && minute >= 0 && minute < MINUTES_PER_HOUR;
    }

    /** The minutes since midnight. */
    public int minutes() {
        return hour * MINUTES_PER_HOUR + minute;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%02d:%02d", hour, minute);
    }
}
