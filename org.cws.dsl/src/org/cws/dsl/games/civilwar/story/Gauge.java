package org.cws.dsl.games.civilwar.story;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.cws.dsl.games.civilwar.play.Board;
import org.cws.dsl.games.civilwar.play.TestedGame;

/**
 * The figures of a game by which two scenarios are compared. Cities held, victory points and wins are not among them,
 * since they often move against the side that was helped.
 */
public enum Gauge {
    /** The Union's share of all men, in percent. */
    STRENGTH {
        @Override
        double in(TestedGame game) {
            return IntStream.rangeClosed(1, TURNS)
                    .mapToObj(game::boardAfter)
                    .mapToDouble(Gauge::share)
                    .average()
                    .orElseThrow();
        }
    },
    /** How many cities change hands in a turn. */
    PACE {
        @Override
        double in(TestedGame game) {
            List<Board> boards = game.boards();
            return IntStream.rangeClosed(1, Math.min(TURNS, boards.size() - 1))
                    .map(turn ->
                            boards.get(turn).changedSince(boards.get(turn - 1)).size())
                    .average()
                    .orElse(0);
        }
    };

    /** Later turns add more chance than news, and by then the script has often lost its capital. */
    public static final int TURNS = 3;

    /** The strength of equal sides. */
    static final double EVEN = 50;

    /** The mean of the first turns. */
    abstract double in(TestedGame game);

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static double share(Board board) {
        int men = board.union().men() + board.rebel().men();
        return men > 0 ? 100.0 * board.union().men() / men : EVEN;
    }
}
