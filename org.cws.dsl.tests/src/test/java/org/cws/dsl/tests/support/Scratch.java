package org.cws.dsl.tests.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder for a property test, where JUnit's own is not at hand. */
public record Scratch(Path path) implements AutoCloseable {
    public Scratch() throws IOException {
        this(Files.createTempDirectory("cws"));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            for (Path entry : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(entry);
            }
        }
    }
}
