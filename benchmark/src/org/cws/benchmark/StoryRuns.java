package org.cws.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.play.Board;
import org.cws.dsl.games.civilwar.play.GameEnding;
import org.cws.dsl.games.civilwar.play.PlayerRole;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.play.Verdict;
import org.cws.dsl.games.civilwar.story.Story;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.tools.preview.Report;

/** Times the page of a long playtest against a base. Its games are made up, so that it needs no DOSBox. */
record StoryRuns(Path checkout) {
    private static final int GAMES = 1_000;
    private static final int TURNS = 60;
    private static final int CITIES = 40;

    void run() throws Exception {
        @SuppressWarnings("unchecked")
        Compiled<Scenario> scenario = (Compiled<Scenario>)
                SelectedDefinition.of("examples/civil-war/1861.cws", checkout, new Workspace(Formats.LANGUAGE))
                        .definition()
                        .orElseThrow();
        Story base = new Story(scenario, games(new Random(1)), List.of(), Optional.empty());
        Story story = new Story(scenario, games(new Random(2)), List.of(), Optional.of(base));
        double seconds = Race.medians(
                3,
                List.of(() -> Report.file(
                        "Story",
                        new Page(Story.KIND, "Story", story.title(), story.description(), story.panels(), List.of()))))[
                0];
        Benchmark.row(
                "Warm: the page of a playtest of 1,000 games against a base", "1 s", seconds <= 1, "%.2f s", seconds);
    }

    private static List<TestedGame> games(Random random) {
        Verdict verdict = new Verdict(GameEnding.UNDECIDED, TURNS, TURNS, "", Optional.empty());
        List<TestedGame> games = new ArrayList<>();
        for (int seed = 1; seed <= GAMES; seed++) {
            List<Integer> owners =
                    new ArrayList<>(random.ints(CITIES, 0, 3).boxed().toList());
            List<Board> boards = new ArrayList<>();
            for (int turn = 0; turn <= TURNS; turn++) {
                owners.set(random.nextInt(CITIES), 1 + random.nextInt(2));
                boards.add(new Board(List.copyOf(owners), assets(random), assets(random)));
            }
            games.add(new TestedGame(seed, seed % 2 == 0 ? PlayerRole.UNION : PlayerRole.REBEL, verdict, boards));
        }
        return games;
    }

    private static Board.Assets assets(Random random) {
        return new Board.Assets(1 + random.nextInt(300_000), random.nextInt(2_000), random.nextInt(1_000));
    }
}
