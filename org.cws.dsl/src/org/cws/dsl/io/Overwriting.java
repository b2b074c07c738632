package org.cws.dsl.io;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.Wording;

/** Decides whether a tool may replace a file: it is our own earlier output for the same definition, or the user says so. */
@FunctionalInterface
public interface Overwriting {
    /** For a user who has said so beforehand. */
    Overwriting FORCED = objection -> {};

    /**
     * Gets the user's word on files that are not ours to replace. It returns only if they may go.
     *
     * @param objection a sentence without its end, which names the files
     */
    void obtainConsent(String objection) throws FileFailure;

    /** For a user who cannot be asked. The remedy says what to do instead. */
    static Overwriting refused(String remedy) {
        return objection -> {
            throw new FileFailure(objection + "; " + remedy);
        };
    }

    /** Writes one file, if it may. */
    default void write(Path file, byte[] content, EarlierOutput earlier) throws FileFailure {
        if (wouldLose(file, Optional.of(content), earlier)) {
            permit(List.of(file), earlier);
        }
        SafeOutput.write(file, content);
    }

    /** For a source, which is its author's from the moment that it is written. */
    default void permitSource(Path file) throws FileFailure {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            obtainConsent(file + " exists already");
        }
    }

    /** Whether a file holds something of the user's that goes if it gets this content, or is deleted for want of one. */
    static boolean wouldLose(Path file, Optional<byte[]> content, EarlierOutput earlier) throws FileFailure {
        return file.toFile().isFile()
                && file.toFile().length() > 0
                && !earlier.test().recognises(file)
                && !GameFiles.holds(file, content);
    }

    /** Returns only if the files that would be lost may go. */
    default void permit(List<Path> lost, EarlierOutput earlier) throws FileFailure {
        if (!lost.isEmpty()) {
            obtainConsent(Wording.allOf(lost, Path::toString)
                    + (lost.size() == 1 ? " exists already, and is not " : " exist already, and are not ")
                    + earlier.description());
        }
    }
}
