package org.cws.dsl.io;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.Wording;

/** Decides whether a tool may replace a file: it is our own earlier output for the same definition, or the user says so. */
public record Overwriting(Consent consent) {
    /** For a user who has said so beforehand. */
    public static final Overwriting FORCED = new Overwriting(objection -> {});

    /** Gets the user's word on files that are not ours to replace. It returns only if they may go. */
    @FunctionalInterface
    public interface Consent {
        /** The objection is a sentence without its end, which names the files. */
        void obtain(String objection) throws FileFailure;
    }

    /** For a user who cannot be asked. The remedy says what to do instead. */
    public static Overwriting refused(String remedy) {
        return new Overwriting(objection -> {
            throw new FileFailure(objection + "; " + remedy);
        });
    }

    /** Writes one file, if it may. */
    public void write(Path file, byte[] content, EarlierOutput earlier) throws FileFailure {
        if (wouldLose(file, Optional.of(content), earlier)) {
            permit(List.of(file), earlier);
        }
        SafeOutput.write(file, content);
    }

    /** For a source, which is its author's from the moment that it is written. */
    public void permitSource(Path file) throws FileFailure {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            consent.obtain(file + " exists already");
        }
    }

    /** Whether a file holds something of the user's that goes if it gets this content, or is deleted for want of one. */
    public static boolean wouldLose(Path file, Optional<byte[]> content, EarlierOutput earlier) throws FileFailure {
        return file.toFile().isFile()
                && file.toFile().length() > 0
                && !earlier.test().recognises(file)
                && !GameFiles.holds(file, content);
    }

    /** Returns only if the files that would be lost may go. */
    public void permit(List<Path> lost, EarlierOutput earlier) throws FileFailure {
        if (!lost.isEmpty()) {
            consent.obtain(Wording.allOf(lost, Path::toString)
                    + (lost.size() == 1 ? " exists already, and is not " : " exist already, and are not ")
                    + earlier.description());
        }
    }
}
