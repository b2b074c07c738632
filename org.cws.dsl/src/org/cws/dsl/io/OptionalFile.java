package org.cws.dsl.io;

import java.nio.charset.StandardCharsets;

/**
 * A file that only some definitions of a kind generate, so that one left by an earlier build may have to go.
 *
 * @param mark the text that a generated one begins with, which tells it from a file of the user's
 */
public record OptionalFile(String name, String mark) {
    public boolean isGenerated(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1).startsWith(mark);
    }
}
