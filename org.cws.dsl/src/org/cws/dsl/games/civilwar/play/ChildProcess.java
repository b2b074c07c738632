package org.cws.dsl.games.civilwar.play;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;

/** A running program that ends, with all that it has started, when it is closed or Java shuts down. */
final class ChildProcess implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    private final Process process;
    private final Thread atShutdown = new Thread(this::killAtShutdown);
    private volatile boolean shuttingDown;

    /** What the program prints goes to the log. */
    ChildProcess(ProcessBuilder launcher, Path log) throws FileFailure {
        try {
            process = launcher.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException cause) {
            throw new FileFailure(
                    "start",
                    Path.of(launcher.command().get(0)),
                    cause.getCause() instanceof IOException reason ? reason : cause);
        }
        try {
            Runtime.getRuntime().addShutdownHook(atShutdown);
        } catch (IllegalStateException tooLate) {
            killAtShutdown();
        }
    }

    /**
     * Waits a moment, and tells whether the program has exited.
     *
     * @throws CancellationException if the user has cancelled
     */
    boolean awaitExit(BooleanSupplier cancelled) {
        try {
            boolean exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (shuttingDown || cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            return exited;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** The last line of a log, in brackets after a space; empty if it has none. */
    static String lastWords(Path log) throws FileFailure {
        return new String(GameFiles.bytes(log), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .reduce((earlier, later) -> later)
                .map(line -> " (" + line.strip() + ")")
                .orElse("");
    }

    int exitStatus() {
        return process.exitValue();
    }

    /** That of its descendants counts too, because the program may be a script that starts the real one. */
    Duration processorTime() {
        return family().stream()
                .flatMap(member -> member.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() {
        kill();
        unhook(atShutdown);
    }

    /** Withdraws a shutdown hook, and tells whether that was still possible. */
    static boolean unhook(Thread hook) {
        try {
            return Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException tooLate) {
            return false;
        }
    }

    private void killAtShutdown() {
        shuttingDown = true;
        kill();
    }

    /** It waits, since Windows deletes no file that a process still holds. */
    private void kill() {
        for (ProcessHandle member : family()) {
            member.destroyForcibly();
            member.onExit().completeOnTimeout(member, 2, TimeUnit.SECONDS).join();
        }
    }

    private List<ProcessHandle> family() {
        return process.isAlive()
                ? Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                        .toList()
                : List.of();
    }
}
