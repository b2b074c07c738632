package org.cws.dsl.tests.play;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** A process that takes the place of DOSBox or of the game's own program. */
public final class StandInGame {
    /** If the folder of its script has this file, it passes that off as the recorder's. */
    static final String BOARDS = "BOARDS.BIN";

    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    /** What it does once it has printed a recording. */
    enum Then {
        EXITS,
        FAILS,
        SPINS,
        SLEEPS,
        SAVES,
        /** Never gets as far as the game, and says why as DOSBox 0.74 does on Windows. */
        GETS_NO_WINDOW,
        /** Leaves what our DOS commands leave in a build that does not enter secure mode. */
        STAYS_INSECURE
    }

    private StandInGame() {}

    /** Writes a script that starts it. Each run leaves a copy of its folder in "runs", under its process id. */
    static Path script(Path folder, String recording, Then then) throws IOException {
        Path output = Files.writeString(folder.resolve("recording.txt"), recording);
        String command = Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-cp",
                        classes(),
                        StandInGame.class.getName(),
                        output,
                        then,
                        Files.createDirectories(folder.resolve("runs")))
                .map(word -> "\"" + word + "\" ")
                .reduce("", String::concat);
        Path script = Files.writeString(
                folder.resolve(WINDOWS ? "stand-in.cmd" : "stand-in"),
                WINDOWS ? "@" + command + "\r\n@exit /b %errorlevel%\r\n" : "#!/bin/sh\n" + command + "\nexit $?\n");
        script.toFile().setExecutable(true);
        return script;
    }

    /** The folders that its runs have left. */
    static List<Path> runs(Path folder) throws IOException {
        try (Stream<Path> runs = Files.list(folder.resolve("runs"))) {
            return runs.toList();
        }
    }

    private static Path classes() {
        return Path.of(URI.create(StandInGame.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path run = Files.createDirectories(
                Path.of(arguments[2], Long.toString(ProcessHandle.current().pid())));
        try (Stream<Path> files = Files.list(Path.of(""))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.write(run.resolve(file), Files.readAllBytes(file));
            }
        }
        Files.writeString(run.resolve("folder"), Path.of("").toAbsolutePath().toString());
        Then then = Then.valueOf(arguments[1]);
        Path ready = Path.of("READY.TMP");
        if (then == Then.GETS_NO_WINDOW) {
            Files.writeString(Path.of("stdout.txt"), "DOSBox version 0.74-3\r\nExit to error: Can't init SDL\r\n");
            Files.writeString(Path.of("stderr.txt"), "No video device\r\n");
            return;
        } else if (then == Then.STAYS_INSECURE) {
            Files.move(ready, Path.of("INSECURE.TMP"));
            return;
        }
        Files.deleteIfExists(ready);
        Path boards = Path.of(arguments[0]).resolveSibling(BOARDS);
        if (Files.exists(boards)) {
            Files.write(Path.of(BOARDS), Files.readAllBytes(boards));
        }
        Files.write(Path.of("OUTPUT.TXT"), Files.readAllBytes(Path.of(arguments[0])));
        long end = System.nanoTime() + 120_000_000_000L;
        while (then == Then.SPINS && System.nanoTime() < end) {
            Thread.onSpinWait();
        }
        if (then == Then.SLEEPS) {
            Thread.sleep(120_000);
        } else if (then == Then.SAVES) {
            Files.writeString(Path.of("CWS1.SAV"), "a turn\r\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } else if (then == Then.FAILS) {
            System.out.println("Exit to error: illegal descriptor");
            System.exit(3);
        }
    }
}
