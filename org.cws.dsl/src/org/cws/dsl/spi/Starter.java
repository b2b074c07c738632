package org.cws.dsl.spi;

import java.util.function.UnaryOperator;
import org.cws.dsl.io.TextFiles;

/**
 * A small source that builds without a warning.
 *
 * @param kind the word by which a user asks for it
 * @param text gives the source for a definition's name
 */
public record Starter(String kind, String help, UnaryOperator<String> text) {
    /** The text of a file beside a class, with a name for each NAME. */
    public static String read(Class<?> owner, String file, String name) {
        return TextFiles.resource(owner, file).replace("NAME", name);
    }
}
