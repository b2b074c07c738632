package org.cws.dsl.games.battleground.supply;

import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.games.battleground.model.Supply;

/** Shares the ammunition of a corps among its wagons. */
public final class CorpsWagons {
    /** The most that a wagon carries unless their number is stated. */
    static final int FULL_LOAD = 6;

    private CorpsWagons() {}

    /** The points in each wagon, fullest first. Only a definition without errors has them. */
    public static List<Integer> loads(Supply supply) {
        int points = supply.getCorpsPoints();
        int count = supply.isSetWagons() ? supply.getWagons() : (points + FULL_LOAD - 1) / FULL_LOAD;
        return IntStream.range(0, count)
                .mapToObj(wagon -> points / count + (wagon < points % count ? 1 : 0))
                .toList();
    }
}
