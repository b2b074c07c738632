package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TurnTimeout;
import org.cws.dsl.io.Failure;

/** What recording costs a playtest in the real game, and how much of its time DOSBox sleeps. */
record PlaytestRuns(Path checkout, Path work) {
    private static final int ROUNDS = 5;
    private static final Playtest.Plan PLAN = new Playtest.Plan(2, 12, 1, 1, TurnTimeout.USUAL);

    /**
     * Stands before DOSBox, and may leave a command out. Until DOSBox is ended, it notes when DOSBox began, the
     * time, and the nanoseconds for which it has run and has waited for a core.
     */
    private static final String LAUNCHER = """
            #!/bin/sh
            sed -i '/^%s$/d' dosbox.conf
            read born rest < /proc/uptime
            (while sleep 0.2 && read ran queued rest < /proc/$$/schedstat && read now rest < /proc/uptime; do
                echo $$ $born $now $ran $queued >> "%s"
            done) &
            exec "%s" "$@"
            """;

    void run() throws Exception {
        Path game = Path.of(Objects.requireNonNull(System.getenv("CWS_GAME"), "CWS_GAME must name the game's folder"));
        Playtest playtest = new Playtest(
                SelectedDefinition.of("examples/civil-war/1861.cws", checkout, new Workspace(Formats.LANGUAGE)), game);
        DosBox recording = launcher("recording", "NOTHING");
        DosBox plain = launcher("plain", "RECORD.COM");
        PlaytestMonitor silent = new PlaytestMonitor() {};
        double[] seconds = Race.medians(
                ROUNDS, List.of(() -> playtest.run(recording, PLAN, silent), () -> playtest.run(plain, PLAN, silent)));
        Benchmark.row(
                "A playtest of two games, with its turns recorded",
                "at most 1.2 times one without",
                seconds[0] <= 1.2 * seconds[1],
                "%.2f s; without %.2f s; %.2f times",
                seconds[0],
                seconds[1],
                seconds[0] / seconds[1]);
        double asleep = asleep(work.resolve("recording.log"));
        Benchmark.row("The share of its time that DOSBox sleeps", "at most 5%", asleep <= 0.05, "%.1f%%", 100 * asleep);
    }

    private DosBox launcher(String name, String leftOut) throws IOException, Failure {
        Path real = DosBox.find(Optional.empty(), System.getenv()).program();
        Path script = Files.writeString(
                Files.createDirectories(work).resolve(name),
                LAUNCHER.formatted(leftOut, work.resolve(name + ".log"), real));
        script.toFile().setExecutable(true);
        return new DosBox(script);
    }

    private static double asleep(Path log) throws IOException {
        Map<String, String[]> lastNotes = new HashMap<>();
        Files.readAllLines(log).stream().map(line -> line.split(" ")).forEach(note -> lastNotes.put(note[0], note));
        double lived = 0;
        double awake = 0;
        for (String[] note : lastNotes.values()) {
            lived += Double.parseDouble(note[2]) - Double.parseDouble(note[1]);
            awake += (Double.parseDouble(note[3]) + Double.parseDouble(note[4])) / 1e9;
        }
        return Math.max(0, 1 - awake / lived);
    }
}
