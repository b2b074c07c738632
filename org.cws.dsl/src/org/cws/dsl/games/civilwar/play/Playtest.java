package org.cws.dsl.games.civilwar.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.install.InstallPlan;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;

/** Plays a scenario in the real DOS game, unattended, to record its turns and find what crashes or hangs it. */
public final class Playtest {
    private final Compiled<Scenario> scenario;
    private final Companions events;
    private final GameProgram program;

    /**
     * What to play. The games have the seeds from the first on.
     *
     * @param turns the most that a game lasts
     * @param atOnce how many games run side by side
     */
    public record Plan(int games, int turns, int firstSeed, int atOnce, TurnTimeout patience) {
        public static final int USUAL_GAMES = 4;
        /** Enough to tell which side a scenario favours. */
        public static final int GAMES_FOR_BALANCE = 20;
        /** Enough to tell what doubling a side's income does. */
        public static final int GAMES_TO_COMPARE = 40;

        public static final int USUAL_TURNS = 30;
        public static final int MOST_GAMES = 10_000;
        public static final int MOST_TURNS = 500;

        /** With a game on each core. */
        public Plan(int games, int turns, int firstSeed) {
            this(games, turns, firstSeed, Runtime.getRuntime().availableProcessors(), TurnTimeout.USUAL);
        }
    }

    public Playtest(SelectedDefinition selection, Path gameFolder) throws Failure {
        scenario = PlayableScenario.of(selection.definition().orElseThrow());
        events = selection.companions();
        program = GameProgram.in(gameFolder, GameProgram.Kind.DOS_157);
        if (program.kind() != GameProgram.Kind.DOS_157) {
            throw new UsageError(program.file() + " is " + program.kind().title() + ", and a playtest needs "
                    + GameProgram.Kind.DOS_157.title() + "; Play ('cws play') starts any version");
        }
    }

    public Compiled<Scenario> scenario() {
        return scenario;
    }

    /** A seed must give the script the same seat in both. */
    public void requireSeatsOf(Playtest base) throws UsageError {
        if (scenario.definition().hasTwoPlayers() != base.scenario.definition().hasTwoPlayers()) {
            throw new UsageError("only one of " + scenario.name() + " and its base " + base.scenario.name()
                    + " has 'players 2', so their games cannot be compared; give both the same number of players");
        }
    }

    /** What of the scenario the DOS game ignores, so that the playtest says nothing about it. */
    public List<String> warnings() {
        return PlayableScenario.ignoredByOlderGames(scenario.definition(), events);
    }

    /**
     * Returns the games in the order of their seeds. However it ends, no DOSBox is left running.
     *
     * @throws CancellationException if the monitor has cancelled
     */
    public List<TestedGame> run(DosBox dosBox, Plan plan, PlaytestMonitor monitor) throws Failure {
        ExecutorService pool = Executors.newFixedThreadPool(plan.atOnce());
        Thread atShutdown = new Thread(() -> stop(pool));
        Runtime.getRuntime().addShutdownHook(atShutdown);
        try {
            List<Future<TestedGame>> pending = IntStream.range(0, plan.games())
                    .mapToObj(index -> pool.submit(() -> play(dosBox, plan, plan.firstSeed() + index, monitor)))
                    .toList();
            List<TestedGame> games = new ArrayList<>();
            for (Future<TestedGame> next : pending) {
                TestedGame game = await(next);
                games.add(game);
                monitor.finished(game);
            }
            return games;
        } finally {
            stop(pool);
            ChildProcess.unhook(atShutdown);
        }
    }

    private TestedGame play(DosBox dosBox, Plan plan, int seed, PlaytestMonitor monitor) throws Failure {
        PlayerRole seat = PlayerRole.of(seed, scenario.definition().hasTwoPlayers());
        Path folder = temporaryFolder();
        try {
            // The game's other programs only show pictures, and would wait for a real key.
            for (Path file : SourceFinder.entries(program.folder())) {
                if (file.equals(program.file()) || FileNames.hasExtension(file, "vga")) {
                    SafeOutput.write(folder.resolve(FileNames.folded(file)), GameFiles.bytes(file));
                }
            }
            InstallPlan.of(scenario.withDefinition(seat.takenIn(scenario.definition())), folder)
                    .carryOut();
            UnattendedGame game = new UnattendedGame(folder, plan, monitor);
            byte[] keys = ScriptedPlayer.keys(scenario.definition(), seat, seed, plan.turns());
            Verdict verdict = game.play(dosBox, FileNames.folded(program.file()), seed, keys);
            List<Board> boards = game.boards();
            return new TestedGame(seed, seat, verdict, opensAsWritten(boards) ? boards : List.of());
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    /** Another build of the game may keep other things where the recorder looks. */
    private boolean opensAsWritten(List<Board> boards) {
        List<Integer> owners = scenario.definition().getMap().getCities().stream()
                .map(City::getOwner)
                .toList();
        return !boards.isEmpty() && boards.get(0).owners().equals(owners);
    }

    private static Path temporaryFolder() throws FileFailure {
        try {
            return Files.createTempDirectory("cws-playtest");
        } catch (IOException cause) {
            throw new FileFailure("write in", FileUtils.getTempDirectory().toPath(), cause);
        }
    }

    private static TestedGame await(Future<TestedGame> game) throws Failure {
        try {
            return game.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Failure failure) {
                throw failure;
            }
            throw ExceptionUtils.asRuntimeException(failed.getCause());
        }
    }

    /** Each game that is under way ends its DOSBox and deletes its folder. */
    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        try {
            pool.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
