package org.cws.dsl.compiler;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tree.Member;

/** Reads a game's own files into a definition. */
public interface LegacyReader<D> {
    /** What a game knows one of its definitions by, and what it shows for it. The name may be any text. */
    record Heading(String name, Optional<String> label) {}

    /** What it reads, in words such as "a main.pdt". */
    String describe();

    /** Whether a file that the user names is of this format, by its name. */
    boolean accepts(Path file);

    /** The files of this format in a folder that the user names, which may be a game's with subfolders. */
    default List<Path> filesIn(Path folder) throws FileFailure {
        return pick(NotepadNames.withoutCopies(SourceFinder.entries(folder).stream()
                .filter(Files::isRegularFile)
                .toList()));
    }

    /** The files of this format among those of one folder. */
    List<Path> pick(List<Path> folderEntries);

    /** Whether the game itself shows the files' bytes in the code page that is assumed for them. */
    default boolean assumesGamesCodePage() {
        return true;
    }

    /** Sorts accepted files into the sets that make one definition each. */
    default List<List<Path>> group(List<Path> files) throws FileFailure {
        return files.stream().map(List::of).toList();
    }

    /** The folder of the game that a set belongs to. */
    default Path gameOf(List<Path> files) throws FileFailure {
        return files.get(0).getParent();
    }

    /** What a game that has several definitions of this format calls the one in a set. */
    default Optional<Heading> heading(List<Path> files, Optional<Charset> encoding) throws FileFailure {
        return Optional.empty();
    }

    /** Whether such a game keeps a statement once for all of them. */
    default boolean isShared(Member statement) {
        return false;
    }

    /**
     * Reads one set, and reports flaws of the files themselves; the rules come afterwards.
     *
     * @param encoding that of the text files, if the user names one
     * @return nothing, after an error, if too little could be read
     */
    Optional<D> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics) throws FileFailure;
}
