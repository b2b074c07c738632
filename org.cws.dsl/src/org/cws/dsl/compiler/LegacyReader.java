package org.cws.dsl.compiler;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;

/** Reads a game's own files into a definition. */
public interface LegacyReader<D> {
    /** What it reads, in words such as "a main.pdt". */
    String describe();

    /** Whether a file that the user names is of this format, by its name. */
    boolean accepts(Path file);

    /** The files of this format among those of a game's folder. */
    List<Path> pick(List<Path> folderEntries);

    /** Whether the game itself shows the files' bytes in the code page that is assumed for them. */
    default boolean assumesGamesCodePage() {
        return false;
    }

    /** Sorts accepted files into the sets that make one definition each. */
    default List<List<Path>> group(List<Path> files) {
        return files.stream().map(List::of).toList();
    }

    /**
     * Reads one set, and reports flaws of the files themselves; the rules come afterwards.
     *
     * @param encoding that of the text files, if the user names one
     * @return nothing, after an error, if too little could be read
     */
    Optional<D> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics) throws FileFailure;

    /** Reads one set in the encoding that is usual for it. */
    default Optional<D> read(List<Path> files, Diagnostics diagnostics) throws FileFailure {
        return read(files, Optional.empty(), diagnostics);
    }
}
