package org.cws.dsl.games.battleground.table.schema;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.Ground;

/** One arm's movement costs for another length of turn and another allowance. A way is a terrain, or a hexside that units follow. */
record RetimedCosts(TurnChange turn, int oldAllowance, int allowance) {
    /** With it a cost is a percentage of a turn. The club plays with it, so the games are known to take it. */
    private static final int USUAL_ALLOWANCE = 100;

    /** The least from the usual one on in which some whole cost gives each way its hexes; beyond the limit if none does. */
    static int fittingAllowance(TurnChange turn, int oldAllowance, Collection<Map<Ground, Integer>> columns) {
        long[] hexes = columns.stream()
                .flatMap(column -> column.entrySet().stream())
                .filter(cost -> Grounds.isWay(cost.getKey()))
                .mapToLong(cost -> turn.inProportion(oldAllowance / cost.getValue()))
                .filter(count -> count > 0)
                .distinct()
                .toArray();
        return IntStream.rangeClosed(Math.max(USUAL_ALLOWANCE, oldAllowance), TableLimits.TABLE_NUMBER)
                .filter(points -> Arrays.stream(hexes).allMatch(count -> points / count > points / (count + 1)))
                .findFirst()
                .orElse(TableLimits.TABLE_NUMBER + 1);
    }

    /** A cost that takes as many minutes as before, but that one turn pays for if it did, and only then. */
    int manoeuvre(int cost) {
        if (cost == 0) {
            return 0;
        }
        long sameTime = Math.round((double) cost * allowance * turn.before() / ((double) oldAllowance * turn.after()));
        return cost > oldAllowance
                ? within(sameTime, allowance + 1, TableLimits.TABLE_NUMBER)
                : within(sameTime, 1, allowance);
    }

    /**
     * The new costs of a column. An obstacle and a climb come on top of the hex that is entered, so they are held low enough
     * that a turn pays for each step that it paid for before.
     */
    Map<Ground, Integer> column(Map<Ground, Integer> old) {
        int oldClimb = old.getOrDefault(Ground.UPHILL, 0);
        Map<Ground, Integer> costs = new EnumMap<>(Ground.class);
        NavigableMap<Integer, Integer> ways = new TreeMap<>();
        old.forEach((ground, cost) -> {
            if (Grounds.isWay(ground)) {
                costs.put(
                        ground,
                        ways.computeIfAbsent(cost, unused -> way(cost, dearestExtra(old, oldAllowance - cost))));
            }
        });
        int climb = oldClimb == 0 ? 0 : extra(oldClimb, leftForClimb(ways, old));
        old.forEach((ground, cost) -> {
            if (ground == Ground.UPHILL) {
                costs.put(ground, climb);
            } else if (!Grounds.isWay(ground)) {
                Stream<Integer> left = Stream.concat(
                        left(ways, cost).stream(), left(ways, cost + oldClimb).map(points -> points - climb).stream());
                costs.put(ground, extra(cost, left.min(Integer::compare)));
            }
        });
        return costs;
    }

    /** Where an obstacle could come with it, a climb gets half of what is left. */
    private Optional<Integer> leftForClimb(NavigableMap<Integer, Integer> ways, Map<Ground, Integer> old) {
        int climb = old.get(Ground.UPHILL);
        return old.entrySet().stream()
                .filter(cost -> !Grounds.isWay(cost.getKey()))
                .flatMap(cost -> (cost.getKey() == Ground.UPHILL
                                ? left(ways, climb)
                                : left(ways, climb + cost.getValue()).map(points -> points / 2))
                        .stream())
                .min(Integer::compare);
    }

    private int extra(int cost, Optional<Integer> most) {
        return most.map(points -> within(manoeuvre(cost), 1, points)).orElse(manoeuvre(cost));
    }

    /** The new points that are left after the dearest way to which an old turn could add so much; nothing if there is none. */
    private Optional<Integer> left(NavigableMap<Integer, Integer> ways, int oldExtra) {
        return Optional.ofNullable(ways.floorEntry(oldAllowance - oldExtra)).map(way -> allowance - way.getValue());
    }

    /** The most that an obstacle, a climb or both could take of so many old points. */
    private static int dearestExtra(Map<Ground, Integer> old, int points) {
        int climb = old.getOrDefault(Ground.UPHILL, 0);
        return old.entrySet().stream()
                .filter(cost -> !Grounds.isWay(cost.getKey()))
                .flatMap(cost ->
                        Stream.of(cost.getValue(), cost.getValue() + (cost.getKey() == Ground.UPHILL ? 0 : climb)))
                .filter(extra -> extra <= points)
                .reduce(0, Math::max);
    }

    /** Of the costs that give the nearest whole number of hexes, the one nearest to the old time for a hex. */
    private int way(int cost, int extra) {
        long hexes = turn.inProportion(oldAllowance / cost);
        if (hexes == 0) {
            return manoeuvre(cost);
        }
        int most = (int) (allowance / hexes);
        int least = (int) (allowance / (hexes + 1)) + 1;
        if (least > most) {
            // The author's own allowance has no such cost.
            return most > 0 && allowance / most - hexes <= hexes - allowance / least ? most : least;
        }
        // Any cost above half a turn gives one hex, so that one can leave room for the dearest crossing.
        int leavingRoom = hexes == 1 ? allowance - manoeuvre(extra) : most;
        return within(Math.min(manoeuvre(cost), leavingRoom), least, most);
    }

    private static int within(long number, int least, int most) {
        return (int) Math.max(least, Math.min(most, number));
    }
}
