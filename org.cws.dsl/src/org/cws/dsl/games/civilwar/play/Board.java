package org.cws.dsl.games.civilwar.play;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;

/**
 * How a game stands at its opening or after a turn.
 *
 * @param owners of each city, in the map's order: 0 for neutral, or a side's number
 */
public record Board(List<Integer> owners, Assets union, Assets rebel) {
    /** What a side has besides its cities. The points are victory points. */
    public record Assets(int men, int cash, int points) {}

    public Assets of(Faction side) {
        return side == Faction.UNION ? union : rebel;
    }

    public int cities(Faction side) {
        return Collections.frequency(owners, side.number());
    }

    /** Cities are numbered from 1. */
    public int owner(int city) {
        return owners.get(city - 1);
    }

    /** The numbers of the cities that had another owner on an earlier board. */
    public List<Integer> changedSince(Board earlier) {
        return IntStream.rangeClosed(1, owners.size())
                .filter(city -> owner(city) != earlier.owner(city))
                .boxed()
                .toList();
    }
}
