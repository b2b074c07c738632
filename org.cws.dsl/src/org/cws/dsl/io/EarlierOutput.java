package org.cws.dsl.io;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a tool knows a file that it has written before, for the same definition.
 *
 * @param description completes "it is not ...", as in "a pack that cws made of scenario Sumter"
 */
public record EarlierOutput(String description, Recognition test) {
    /** Looks at a file that exists. */
    @FunctionalInterface
    public interface Recognition {
        boolean recognises(Path file) throws FileFailure;
    }

    /**
     * For output that says what it was made of: an earlier one says the same as the new one.
     *
     * @param signature finds that in a file's bytes, which it gets as one character each
     */
    public static EarlierOutput signedLike(
            byte[] content, Function<String, Optional<String>> signature, String description) {
        return signedWithin(Integer.MAX_VALUE, content, signature, description);
    }

    /** The same for large output, which says it within its first so many bytes. */
    public static EarlierOutput signedWithin(
            int length, byte[] content, Function<String, Optional<String>> signature, String description) {
        Function<byte[], Optional<String>> read = bytes ->
                signature.apply(new String(bytes, 0, Math.min(length, bytes.length), StandardCharsets.ISO_8859_1));
        return new EarlierOutput(description, file -> read.apply(GameFiles.start(file, length))
                .filter(found -> read.apply(content).equals(Optional.of(found)))
                .isPresent());
    }
}
