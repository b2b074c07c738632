package org.cws.dsl.games.battleground.supply;

import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/**
 * A corps and the infantry ammunition that its wagons carry.
 *
 * @param label the corps' name in the generated sheet
 * @param values the number of wagons, if it is stated
 */
public record Supply(Sourced<String> label, List<Division> divisions, Values values) {
    /** The most that a wagon carries unless their number is stated. */
    public static final int WAGON_LOAD = 6;

    /** A division, which has a wagon of its own. */
    public record Division(Sourced<String> name, Values values) {
        public int battalions() {
            return values.value(SupplySchema.BATTALIONS);
        }

        /** A point for two battalions, rounded up. */
        public int points() {
            return battalions() - battalions() / 2;
        }
    }

    public int divisionPoints() {
        return divisions.stream().mapToInt(Division::points).sum();
    }

    /** Half of what the divisions have, rounded down. */
    public int corpsPoints() {
        return divisionPoints() / 2;
    }

    /** The points in each of the corps' wagons, fullest first. Only a definition without errors has them. */
    public List<Integer> wagons() {
        int points = corpsPoints();
        int count = values.find(SupplySchema.WAGONS).map(Sourced::value).orElse((points + WAGON_LOAD - 1) / WAGON_LOAD);
        return IntStream.range(0, count)
                .mapToObj(wagon -> points / count + (wagon < points % count ? 1 : 0))
                .toList();
    }
}
