package org.cws.dsl.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.text.Span;

/** Recognises names such as main.pdt.txt: Notepad's "Save as" adds .txt, and Explorer hides it. */
public final class NotepadNames {
    private static final String ADDED = "txt";

    private NotepadNames() {}

    /** The path under which the user meant to save a file. */
    public static Path meant(Path file) {
        return FileNames.hasExtension(file, ADDED) ? file.resolveSibling(FileNames.stem(file)) : file;
    }

    /** That path's name, in the form in which Windows compares names. */
    public static String meantName(Path file) {
        return FileNames.folded(meant(file));
    }

    /** What to add to a refusal of a file such as mine.cws.txt; empty for any other. */
    public static String hintForSource(Path file) {
        return !meant(file).equals(file) && SourceFinder.isSource(meant(file))
                ? "; Notepad has added .txt to its name, so rename it to "
                        + meant(file).getFileName()
                : "";
    }

    /** The entries of a folder, without Notepad's copies of files that are there too. */
    public static List<Path> withoutCopies(List<Path> entries) {
        List<String> names = entries.stream().map(FileNames::folded).toList();
        return entries.stream()
                .filter(file -> meant(file).equals(file) || !names.contains(FileNames.folded(meant(file))))
                .toList();
    }

    /** Says that a game's file has the added extension, or that a copy beside it has. */
    public static Optional<Diagnostic> check(Path file) {
        Path name = meant(file).getFileName();
        Path copy = meant(file).equals(file) ? file.resolveSibling(name + "." + ADDED) : file;
        if (!Files.isRegularFile(copy)) {
            return Optional.empty();
        }
        Diagnostic added = SavingCodes.ADDED_EXTENSION
                .at(
                        Span.wholeFile(copy),
                        "the game will not read " + copy.getFileName() + ", whose name has the .txt that Notepad adds")
                .note("the game reads only " + name + ", and Explorer may hide the .txt")
                .help("if it is the one you mean, open it in Notepad and save it as \"" + name
                        + "\", with the quotes; then delete " + copy.getFileName());
        return Optional.of(
                copy.equals(file)
                        ? added.repair("reads it all the same")
                        : added.as(Severity.WARNING).repair("reads " + name));
    }
}
