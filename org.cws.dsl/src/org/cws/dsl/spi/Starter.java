package org.cws.dsl.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/**
 * A small source that builds without a warning.
 *
 * @param kind the word by which a user asks for it
 * @param text gives the source for a definition's name
 */
public record Starter(String kind, String help, UnaryOperator<String> text) {
    /** The text of a file beside a class, with a name for each NAME. */
    public static String read(Class<?> owner, String file, String name) {
        try (InputStream in = owner.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("NAME", name);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
