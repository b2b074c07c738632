package org.cws.dsl.tools.preview;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.draw.Tracing;
import org.cws.dsl.io.FileFailure;

/** Reads the picture that the author has chosen for a source, and reads it again when the file has changed. */
final class TracedPictures {
    private record Version(Path file, long size, long time) {}

    private volatile Function<Path, Optional<Path>> choice = source -> Optional.empty();
    private Optional<Version> read = Optional.empty();
    private Optional<Tracing> tracing = Optional.empty();
    private String failure = "";

    /** For any thread. */
    void choose(Function<Path, Optional<Path>> pictureOfSource) {
        choice = pictureOfSource;
    }

    Optional<Tracing> of(Path source) {
        Optional<Version> now = choice.apply(source)
                .map(file ->
                        new Version(file, file.toFile().length(), file.toFile().lastModified()));
        if (!now.equals(read)) {
            read = now;
            tracing = Optional.empty();
            failure = "";
            try {
                if (now.isPresent()) {
                    tracing = Optional.of(Tracing.read(now.get().file));
                }
            } catch (FileFailure unreadable) {
                failure = unreadable.getMessage();
            }
        }
        return tracing;
    }

    /** Why the last picture could not be read, or nothing. */
    String failure() {
        return failure;
    }
}
