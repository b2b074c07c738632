package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a process printed that ended well. */
record Run(String out, String err) {
    static Run of(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("cws", ".out");
        Path err = Files.createTempFile("cws", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertTrue(process.waitFor(10, TimeUnit.MINUTES), () -> builder.command() + " hangs");
            Run run = new Run(read(out), read(err));
            assertEquals(0, process.exitValue(), () -> builder.command() + "\n" + run.out + run.err);
            return run;
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(out);
            Files.delete(err);
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
