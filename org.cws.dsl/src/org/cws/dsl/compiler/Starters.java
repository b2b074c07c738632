package org.cws.dsl.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Fills in the small sources that new files start from. */
public final class Starters {
    private Starters() {}

    /** The text of a resource beside a format's class, with a name in place of each NAME. */
    public static String load(Class<?> format, String resource, String name) {
        try (InputStream in = format.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("NAME", name);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
