package org.cws.dsl.tests.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.play.Board;
import org.cws.dsl.games.civilwar.play.GameEnding;
import org.cws.dsl.games.civilwar.play.PlayerRole;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.play.Verdict;
import org.cws.dsl.games.civilwar.story.Gauge;
import org.cws.dsl.games.civilwar.story.MeanInterval;
import org.cws.dsl.games.civilwar.story.Shift;
import org.cws.dsl.games.civilwar.story.Shift.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The comparison, on real games of changes whose direction is certain. Other seeds had served to choose the gauges. */
class CertainChangesTest {
    /** Who held each city at the opening. */
    private static final String OWNERS = "2112212112221112222110122111111222112212";

    @ParameterizedTest
    @CsvSource({
        "union-troops, STRENGTH, HIGHER, HIGHER, HIGHER",
        "rebel-troops, STRENGTH, LOWER, LOWER, LOWER",
        "union-income, STRENGTH, HIGHER, HIGHER, HIGHER",
        "rebel-income, STRENGTH, LOWER, LOWER, LOWER",
        "union-forts, STRENGTH, HIGHER, HIGHER, UNKNOWN",
        "rebel-forts, STRENGTH, LOWER, UNKNOWN, LOWER",
        "all-forts, PACE, LOWER, LOWER, LOWER"
    })
    void findsTheDirection(String change, Gauge gauge, Finding all, Finding asUnion, Finding asRebel)
            throws IOException {
        assertEquals(List.of(all, asUnion, asRebel), findings(gauge, games("base"), games(change)));
    }

    @ParameterizedTest
    @EnumSource
    void findsNothingInAScenarioAgainstItself(Gauge gauge) throws IOException {
        assertEquals(Collections.nCopies(3, Finding.SAME), findings(gauge, games("base"), games("base")));
    }

    /** A change without effect may still upset the dice, as if each seed got the game of another. */
    @ParameterizedTest
    @EnumSource
    void seldomTakesLuckForAShift(Gauge gauge) throws IOException {
        List<TestedGame> seat = new ArrayList<>(games("base").stream()
                .filter(game -> game.seat() == PlayerRole.REBEL)
                .toList());
        Random random = new Random(1);
        int half = seat.size() / 2;
        int alarms = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Collections.shuffle(seat, random);
            List<TestedGame> others = IntStream.range(0, half)
                    .mapToObj(i -> game(
                            seat.get(i).seed(),
                            GameEnding.UNDECIDED,
                            seat.get(half + i).boards()))
                    .toList();
            alarms += findings(gauge, seat.subList(0, half), others).get(0) == Finding.UNKNOWN ? 0 : 1;
        }
        assertTrue(alarms <= 70, alarms + " of 1000");
    }

    @Test
    void givesStudentsInterval() {
        List<TestedGame> even =
                IntStream.rangeClosed(1, 8).mapToObj(seed -> share(seed, 50)).toList();
        List<TestedGame> ahead = IntStream.rangeClosed(1, 8)
                .mapToObj(seed -> share(seed, 50 + seed))
                .toList();
        MeanInterval size = Shift.of(Gauge.STRENGTH, even, ahead).get(0).size().orElseThrow();
        assertEquals(2.452, size.low(), 0.001);
        assertEquals(6.548, size.high(), 0.001);
    }

    @Test
    void leavesOutASeedThatCrashedInEitherAndThenHasTooFew() throws IOException {
        List<TestedGame> base = games("base").subList(0, 8);
        List<TestedGame> crashed = new ArrayList<>(base);
        crashed.set(0, game(base.get(0).seed(), GameEnding.CRASHED, base.get(0).boards()));
        Shift tooFew = new Shift(Gauge.STRENGTH, Optional.empty(), 7, Optional.empty());
        assertEquals(tooFew, Shift.of(Gauge.STRENGTH, base, crashed).get(0));
        assertEquals(tooFew, Shift.of(Gauge.STRENGTH, crashed, base).get(0));
    }

    private static List<Finding> findings(Gauge gauge, List<TestedGame> base, List<TestedGame> games) {
        return Shift.of(gauge, base, games).stream().map(Shift::finding).toList();
    }

    private static List<TestedGame> games(String change) throws IOException {
        return PlayFixtures.recorded("certain-changes.txt")
                .lines()
                .map(line -> List.of(line.split(" ")))
                .filter(words -> words.get(0).equals(change))
                .map(words -> game(
                        Integer.parseInt(words.get(1)), GameEnding.UNDECIDED, boards(words.subList(2, words.size()))))
                .toList();
    }

    private static List<Board> boards(List<String> turns) {
        List<Integer> owners = new ArrayList<>(
                OWNERS.chars().mapToObj(Character::getNumericValue).toList());
        List<Board> boards = new ArrayList<>(List.of(board(owners, 0, 0)));
        for (String turn : turns) {
            int[] numbers =
                    Stream.of(turn.split("[,:]")).mapToInt(Integer::parseInt).toArray();
            for (int i = 2; i < numbers.length; i += 2) {
                owners.set(numbers[i] - 1, numbers[i + 1]);
            }
            boards.add(board(owners, numbers[0], numbers[1]));
        }
        return boards;
    }

    private static TestedGame share(int seed, int percent) {
        return game(seed, GameEnding.UNDECIDED, List.of(board(List.of(), percent, 100 - percent)));
    }

    private static Board board(List<Integer> owners, int union, int rebel) {
        return new Board(List.copyOf(owners), new Board.Assets(100 * union, 0, 0), new Board.Assets(100 * rebel, 0, 0));
    }

    private static TestedGame game(int seed, GameEnding ending, List<Board> boards) {
        int turns = boards.size() - 1;
        return new TestedGame(
                seed, PlayerRole.of(seed, false), new Verdict(ending, turns, turns, "", Optional.empty()), boards);
    }
}
