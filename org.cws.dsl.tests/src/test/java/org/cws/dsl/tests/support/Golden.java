package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares a text with a file of what is expected. With -Dcws.golden=write it writes the file instead. */
public final class Golden {
    private Golden() {}

    public static void assertMatches(Path expected, String actual) throws IOException {
        if ("write".equals(System.getProperty("cws.golden"))) {
            Files.writeString(expected, actual);
        }
        assertEquals(Files.readString(expected), actual, expected.getFileName().toString());
    }
}
