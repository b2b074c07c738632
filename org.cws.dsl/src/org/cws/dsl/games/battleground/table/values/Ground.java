package org.cws.dsl.games.battleground.table.values;

import java.util.EnumSet;
import java.util.List;

/** A row of movement costs: a terrain, a hexside or the way uphill, in the order of the file. */
public enum Ground implements SourceWord {
    BLOCKED,
    CLEAR,
    WATER,
    FOREST,
    ORCHARD,
    MARSH,
    BUILDING,
    CHATEAU,
    VILLAGE,
    ROUGH,
    FIELD,
    PATH,
    ROAD,
    PIKE,
    RAILROAD,
    STREAM,
    CREEK,
    HEDGE,
    LOW_WALL,
    EMBANKMENT,
    HIGH_WALL,
    GATE,
    FORT,
    UPHILL;

    public static final List<Ground> TERRAINS = List.copyOf(EnumSet.range(BLOCKED, FIELD));
    public static final List<Ground> HEXSIDES = List.copyOf(EnumSet.range(PATH, FORT));

    /** Whether it fills a hex, and so has a height. */
    public boolean isTerrain() {
        return compareTo(FIELD) <= 0;
    }

    /** Whether it is a hexside that units follow, rather than one that they cross. */
    public boolean isRoute() {
        return compareTo(PATH) >= 0 && compareTo(RAILROAD) <= 0;
    }
}
