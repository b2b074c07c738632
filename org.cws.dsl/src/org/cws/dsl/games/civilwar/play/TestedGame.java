package org.cws.dsl.games.civilwar.play;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.text.Wording;

/**
 * One game of a playtest.
 *
 * @param boards at the opening and after each turn; none if the game failed before it opened, or could not be recorded
 */
public record TestedGame(int seed, PlayerRole seat, Verdict verdict, List<Board> boards) {
    /** A game that has stopped keeps its last board. */
    public Board boardAfter(int turn) {
        return boards.get(Math.min(turn, boards.size() - 1));
    }

    public boolean failed() {
        return verdict.outcome().isFailure();
    }

    /** Whether it was played and recorded to its end. */
    public boolean isComplete() {
        return !failed() && !boards.isEmpty();
    }

    /** A headline, and for a failure its likely cause. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>();
        lines.add("game " + seed + ", as " + seat.word() + ": " + Wording.visible(headline()));
        if (verdict.site().isPresent()) {
            FailureSite site = verdict.site().get();
            lines.add("likely cause: " + site.cause() + " [" + site.rule().id() + "]");
        } else if (verdict.outcome() == GameEnding.TIMEOUT) {
            lines.add("likely cause: the machine is too busy, or DOSBox waits for something");
        } else if (failed()) {
            lines.add("the cause is not known; if no problem that you allowed with @allow explains it, please report it"
                    + " with your .cws file");
        }
        return lines;
    }

    /** "4 games of 96 turns in all: 1 crashed." */
    public static String summary(List<TestedGame> games) {
        long failures = games.stream().filter(TestedGame::failed).count();
        int turns = games.stream().mapToInt(game -> game.verdict.turns()).sum();
        return "Played " + Wording.count(games.size(), "game") + ", " + Wording.count(turns, "turn") + " in all: "
                + (failures == 0 ? "no crash or hang." : failures + " failed.");
    }

    private String headline() {
        String played = Wording.count(verdict.turns(), "turn");
        String failure = " in turn " + verdict.lastTurn() + ": " + verdict.message();
        return switch (verdict.outcome()) {
            case UNDECIDED -> "undecided after " + played;
            case ENDED -> "ended after " + played + " (" + verdict.message() + ")";
            case CRASHED -> "crashed" + failure;
            case HUNG -> "hung" + failure;
            case TIMEOUT -> "given up" + failure;
        };
    }
}
