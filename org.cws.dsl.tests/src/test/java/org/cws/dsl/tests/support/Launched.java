package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.cws.dsl.cli.Main;

/** The command line in a Java process of its own, for what one process cannot show: a small heap, a kill, a race. */
public record Launched(Process process, Path log) {
    /** The prefix is a command that runs another, or nothing. */
    public static Launched in(Path folder, List<String> prefix, String heap, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        Path log = Files.createTempFile(folder, ".log", ".txt");
        return new Launched(
                new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start(),
                log);
    }

    /** Waits for its end. All that it printed counts as its errors. */
    public Run finished() throws IOException, InterruptedException {
        try {
            assertTrue(process.waitFor(5, TimeUnit.MINUTES), "the command hangs");
            return new Run(process.exitValue(), "", Files.readString(log));
        } finally {
            process.destroyForcibly();
        }
    }
}
