package org.cws.dsl.tools;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;

/** Which of a definition's files go into a game's folder, and what they keep of the ones that are there. */
@FunctionalInterface
public interface InstallRules<D> {
    /** The game's present files, by name in any letter case. */
    @FunctionalInterface
    interface Present {
        Optional<byte[]> read(String name) throws FileFailure;
    }

    List<OutputFile> files(D definition, Present present) throws FileFailure;

    /** What the player should know afterwards. */
    default Optional<String> warning() {
        return Optional.empty();
    }
}
