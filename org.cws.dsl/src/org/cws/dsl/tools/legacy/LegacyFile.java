package org.cws.dsl.tools.legacy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.spi.GameFormat;

/**
 * A file that a game reads. A command reads any file that is named to it; an editor must leave other programs' files
 * alone, so this goes by what would be picked from a folder.
 *
 * @param sets those that it is read with: several, if a game's definitions share it
 */
public record LegacyFile(Path path, Format<?> format, List<LegacyData.FileSet> sets) {
    /**
     * What the saved files say.
     *
     * @param definition that of the first set, unless too little could be read
     * @param diagnostics those in all of the sets' files
     */
    public record Content(Optional<Compiled<?>> definition, List<Diagnostic> diagnostics) {}

    /** Nothing for a file of any other program, and for one whose folder cannot be read. */
    public static Optional<LegacyFile> at(Path file) {
        Path path = Workspace.key(file);
        return Formats.ALL.stream()
                .filter(format ->
                        format.reader().filter(reader -> reader.accepts(path)).isPresent())
                .flatMap(format -> of(format, path).stream())
                .findFirst();
    }

    private static Optional<LegacyFile> of(Format<?> format, Path path) {
        LegacyReader<?> reader = format.reader().orElseThrow();
        try {
            List<LegacyData.FileSet> sets = setsOf(format, reader.filesIn(path.getParent())).stream()
                    .filter(set -> set.files().contains(path))
                    .toList();
            if (sets.isEmpty() && !reader.pick(List.of(path)).isEmpty()) {
                sets = setsOf(format, List.of(path));
                if (sets.isEmpty()) {
                    return besideItsOwner(path);
                }
            }
            return sets.isEmpty() ? Optional.empty() : Optional.of(new LegacyFile(path, format, sets));
        } catch (FileFailure foreignOrUnreadable) {
            return Optional.empty();
        }
    }

    /** Some files are taken in by their place alone, and naming one leads to the files that it lies beside. */
    private static Optional<LegacyFile> besideItsOwner(Path path) throws FileFailure {
        return Formats.LEGACY.setsIn(List.of(path)).stream()
                .filter(set -> !set.files().contains(path))
                .findFirst()
                .flatMap(set -> at(set.files().get(0)))
                .map(owner -> new LegacyFile(path, owner.format, owner.sets));
    }

    private static List<LegacyData.FileSet> setsOf(Format<?> format, List<Path> files) throws FileFailure {
        return Formats.LEGACY.setsIn(files).stream()
                .filter(set -> set.format() == format)
                .toList();
    }

    /** The code page of its game, if it is plain text rather than a table. */
    public Optional<Charset> codePage() {
        return GameFormat.of(format).legacyFiles().codePage();
    }

    /** Whether only a spreadsheet program can show it. */
    public boolean isWorkbook() {
        return codePage().isEmpty() && !FileNames.hasExtension(path, "csv");
    }

    /** What its definition is called: as its game does, or after its folder if several files make it. */
    public String name() throws FileFailure {
        return sets.get(0).name(path);
    }

    public Content read() throws FileFailure {
        Diagnostics found = new Diagnostics();
        Optional<Compiled<?>> definition = sets.get(0).read(name(), found);
        for (LegacyData.FileSet other : sets.subList(1, sets.size())) {
            other.read(name(), found);
        }
        return new Content(definition, found.list());
    }

    /** The findings in this one file. */
    public List<Diagnostic> problems() throws FileFailure {
        return read().diagnostics().stream()
                .filter(problem -> problem.span().path().equals(path))
                .toList();
    }
}
