package org.cws.dsl.games.civilwar.play;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.text.Wording;

/** Runs one game in a folder that holds the program and a scenario, and watches it until there is a verdict. */
final class UnattendedGame {
    private static final String CLOCK = "CLOCK.COM";
    private static final String RECORDER = "RECORD.COM";
    private static final String KEYS = "KEYS.TXT";
    private static final String OUTPUT = "OUTPUT.TXT";
    private static final String LOG = "dosbox.log";
    /** No score enters this Hall of Fame, so the game never asks for a name. */
    private static final String UNBEATABLE = "\"\",32767\r\n".repeat(10);
    /** Asking for processor time is itself costly, since it lists all processes. */
    private static final int POLLS_PER_MEASUREMENT = 20;

    private final Path folder;
    private final Playtest.Plan plan;
    private final PlaytestMonitor monitor;
    private final Transcript transcript;
    private long bytesRead;

    UnattendedGame(Path folder, Playtest.Plan plan, PlaytestMonitor monitor) {
        this.folder = folder;
        this.plan = plan;
        this.monitor = monitor;
        this.transcript = new Transcript(plan.turns());
    }

    /**
     * NO87 makes the game do its own floating-point arithmetic, whose errors DOSBox's would hide. Any argument skips
     * the title.
     */
    Verdict play(DosBox dosBox, String program, int seed, byte[] keys) throws FileFailure {
        Duration lifetime = plan.patience().clockTime().plusSeconds(5L * plan.turns());
        SafeOutput.write(
                folder,
                List.of(
                        new OutputFile(CLOCK, ClockProgram.of(seed, lifetime)),
                        new OutputFile(RECORDER, RecorderProgram.bytes()),
                        new OutputFile(RecorderProgram.BOARDS, new byte[0]),
                        new OutputFile(KEYS, keys),
                        OutputFile.text(PrivateCopy.SCORES, UNBEATABLE, StandardCharsets.US_ASCII)));
        List<String> commands = List.of("set NO87=1", CLOCK, RECORDER, program + " q < " + KEYS + " > " + OUTPUT);
        try (ChildProcess process = new ChildProcess(dosBox.unattended(folder, commands), folder.resolve(LOG))) {
            Verdict verdict = watch(process);
            monitor.advanced(plan.turns() - transcript.turns());
            return verdict;
        }
    }

    /** Those up to the verdict, beyond which DOSBox may have run on. */
    List<Board> boards() throws FileFailure {
        return RecorderProgram.boardsIn(GameFiles.bytes(folder.resolve(RecorderProgram.BOARDS))).stream()
                .limit(transcript.turns() + 1L)
                .toList();
    }

    private Verdict watch(ChildProcess process) throws FileFailure {
        TurnTimeout patience = plan.patience();
        long turnBegan = System.nanoTime();
        Optional<Duration> usedBefore = Optional.empty();
        int quietPolls = 0;
        while (true) {
            boolean exited = process.awaitExit(monitor::isCancelled);
            int played = readOutput();
            if (transcript.verdict().isPresent()) {
                return transcript.verdict().get();
            } else if (exited) {
                return unexplainedExit(process.exitStatus());
            } else if (played > 0) {
                turnBegan = System.nanoTime();
                usedBefore = Optional.empty();
                quietPolls = 0;
            } else if (System.nanoTime() - turnBegan > patience.clockTime().toNanos()) {
                return transcript.stopped(
                        GameEnding.TIMEOUT,
                        "no turn ended within "
                                + Wording.count(patience.clockTime().toSeconds(), "second"),
                        Optional.empty());
            } else if (++quietPolls % POLLS_PER_MEASUREMENT == 0) {
                Duration used = process.processorTime();
                usedBefore = usedBefore.or(() -> Optional.of(used));
                if (used.minus(usedBefore.get()).compareTo(patience.processorTime()) > 0) {
                    // A battle is the only loop that is known to print nothing.
                    return transcript.stopped(
                            GameEnding.HUNG, "it keeps working and never gets on", Optional.of(FailureSite.BATTLE));
                }
            }
        }
    }

    /** Returns how many turns have ended since the last look. */
    private int readOutput() throws FileFailure {
        Path file = folder.resolve(OUTPUT);
        int before = transcript.turns();
        if (file.toFile().length() > bytesRead) {
            try (InputStream output = Files.newInputStream(file)) {
                output.skipNBytes(bytesRead);
                byte[] more = output.readAllBytes();
                bytesRead += more.length;
                transcript.append(more);
            } catch (IOException cause) {
                throw new FileFailure("read", file, cause);
            }
        }
        int played = transcript.turns() - before;
        if (played > 0) {
            monitor.advanced(played);
        }
        return played;
    }

    /** The game leaves without a word when its keys run out, which takes a loop that eats them. */
    private Verdict unexplainedExit(int status) throws FileFailure {
        DosBoxStart start = new DosBoxStart(folder);
        Path log = folder.resolve(LOG);
        start.requireStarted(status, log);
        if (transcript.isEmpty()) {
            throw start.notStarted(status, log);
        }
        return status == 0
                ? transcript.stopped(GameEnding.HUNG, "it keeps taking keys and never gets on", Optional.empty())
                : transcript.stopped(GameEnding.CRASHED, start.exit(status, log), Optional.empty());
    }
}
