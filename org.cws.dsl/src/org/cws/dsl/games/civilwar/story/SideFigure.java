package org.cws.dsl.games.civilwar.story;

import java.util.Locale;
import java.util.function.ToIntBiFunction;
import org.cws.dsl.games.civilwar.play.Board;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;

/** What is counted for each side after each turn. */
public enum SideFigure {
    CITIES("Cities", Board::cities),
    MEN("Men", (board, side) -> board.of(side).men()),
    CASH("Cash", (board, side) -> board.of(side).cash()),
    POINTS("Victory points", (board, side) -> board.of(side).points());

    private final String title;
    private final ToIntBiFunction<Board, Faction> count;

    SideFigure(String title, ToIntBiFunction<Board, Faction> count) {
        this.title = title;
        this.count = count;
    }

    String title() {
        return title;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int on(Board board, Faction side) {
        return count.applyAsInt(board, side);
    }
}
