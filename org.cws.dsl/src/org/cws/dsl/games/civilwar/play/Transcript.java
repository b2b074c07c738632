package org.cws.dsl.games.civilwar.play;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.io.DosText;

/** Follows what the DOS game prints, up to the point that decides its verdict. How it is cut into pieces is no matter. */
public final class Transcript {
    private static final Pattern CRASH =
            Pattern.compile(".* module (\\w+) +at address \\p{XDigit}{4}:(\\p{XDigit}{4})");
    private static final Pattern MOVES_BEGIN = Pattern.compile("press any key for .* events");
    private static final Pattern ENDING = Pattern.compile("END GAME VICTORY CONDITION \\d REACHED");
    private static final String MAIN_MENU = "Input your decisions now for ";
    private static final String GAME_OVER = "Game Over";
    /** One line over and over is a loop's own message; no sound turn comes near this. */
    private static final int ENDLESS = 500;

    private final int turnLimit;
    private final StringBuilder unfinishedLine = new StringBuilder();
    private String lastLine = "";
    private int repeats;
    private int turns;
    private boolean moving;
    private String winner = "";
    private String ending = "";
    private Optional<Verdict> verdict = Optional.empty();

    public Transcript(int turnLimit) {
        this.turnLimit = turnLimit;
    }

    public void append(byte[] output) {
        for (char next : new String(output, DosText.CODE_PAGE).toCharArray()) {
            if (next != '\n') {
                unfinishedLine.append(next);
                continue;
            }
            String line = unfinishedLine.toString().strip();
            unfinishedLine.setLength(0);
            if (verdict.isEmpty() && !line.isEmpty()) {
                read(line.replaceAll(" +", " "));
            }
        }
    }

    /** Nothing while the game goes on. */
    public Optional<Verdict> verdict() {
        return verdict;
    }

    public int turns() {
        return turns;
    }

    boolean isEmpty() {
        return lastLine.isEmpty();
    }

    /** The verdict on a game that stops here, for a reason that its output does not show. */
    Verdict stopped(GameEnding outcome, String message, Optional<FailureSite> site) {
        boolean midTurn = outcome.isFailure() && winner.isEmpty();
        return new Verdict(outcome, turns, midTurn ? turns + 1 : turns, message, site);
    }

    private void read(String line) {
        repeats = line.equals(lastLine) ? repeats + 1 : 0;
        Matcher crash = CRASH.matcher(line);
        if (crash.matches()) {
            decide(GameEnding.CRASHED, line, FailureSite.at(crash.group(1), crash.group(2)));
        } else if (repeats == ENDLESS) {
            decide(GameEnding.HUNG, "it prints \"" + line + "\" without end", FailureSite.repeating(line));
        } else if (!winner.isEmpty()) {
            readEnding(line);
        } else if (ENDING.matcher(line).matches()) {
            turns++;
            winner = lastLine;
        } else if (MOVES_BEGIN.matcher(line).find()) {
            moving = true;
        } else if (moving && line.contains(MAIN_MENU)) {
            moving = false;
            if (++turns >= turnLimit) {
                decide(GameEnding.UNDECIDED, "", Optional.empty());
            }
        }
        lastLine = line;
    }

    /** The closing screens may still crash. The main menu comes back if a stray key has overridden the ending. */
    private void readEnding(String line) {
        if (ending.isEmpty()) {
            ending = winner + ": " + line;
        } else if (line.equals(GAME_OVER) || line.contains(MAIN_MENU)) {
            decide(GameEnding.ENDED, ending, Optional.empty());
        }
    }

    private void decide(GameEnding outcome, String message, Optional<FailureSite> site) {
        verdict = Optional.of(stopped(outcome, message, site));
    }
}
