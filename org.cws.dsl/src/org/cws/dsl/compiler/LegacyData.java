package org.cws.dsl.compiler;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Finds and reads the games' own files. */
public final class LegacyData {
    /**
     * The files that make one definition.
     *
     * @param game the folder of the game that they belong to
     * @param encoding that of the text files, if the user names one
     */
    public record FileSet(Format<?> format, List<Path> files, Path game, Optional<Charset> encoding) {

        public FileSet in(Optional<Charset> named) {
            return new FileSet(format, files, game, named);
        }

        /** Its own name, if it is one of several that a game has. */
        public Optional<String> ownName() throws FileFailure {
            return format.reader()
                    .orElseThrow()
                    .heading(files, encoding)
                    .map(heading -> DefinitionNames.forText(heading.name()));
        }

        /** Reads the files and applies the format's rules. Text in the game's own code page is no flaw. */
        public Optional<Compiled<?>> read(String name, Diagnostics diagnostics) throws FileFailure {
            Diagnostics found = new Diagnostics();
            Optional<Compiled<?>> definition = readForImport(name, found);
            boolean asTheGame = format.reader().orElseThrow().assumesGamesCodePage();
            found.list().stream()
                    .filter(flaw -> !asTheGame || flaw.code() != SavingCodes.ASSUMED_ENCODING)
                    .forEach(diagnostics::add);
            return definition;
        }

        /** Names every encoding that is assumed, since a source fixes the letters for good. */
        Optional<Compiled<?>> readForImport(String name, Diagnostics diagnostics) throws FileFailure {
            return LegacyData.read(format, files, encoding, name, diagnostics);
        }
    }

    private final List<Format<?>> formats;

    public LegacyData(Language language) {
        this.formats = language.formats();
    }

    /** Whether a file is legacy data by its name. */
    public boolean accepts(Path file) {
        return formats.stream().flatMap(format -> format.reader().stream()).anyMatch(reader -> reader.accepts(file));
    }

    /** What can be read, in words. */
    public String kinds() {
        return Wording.anyOf(formats.stream()
                .flatMap(format -> format.reader().stream())
                .map(LegacyReader::describe)
                .toList());
    }

    /** The sets among the files, and directly in the folders. */
    public List<FileSet> setsIn(List<Path> paths) throws FileFailure {
        List<FileSet> sets = new ArrayList<>();
        for (Format<?> format : formats) {
            if (format.reader().isEmpty()) {
                continue;
            }
            LegacyReader<?> reader = format.reader().get();
            List<Path> named = new ArrayList<>();
            for (Path path : paths.stream().map(Workspace::key).distinct().toList()) {
                if (Files.isDirectory(path)) {
                    sets.addAll(grouped(format, reader.filesIn(path)));
                } else if (reader.accepts(path)) {
                    named.add(path);
                }
            }
            sets.addAll(grouped(format, named));
        }
        return sets;
    }

    private static List<FileSet> grouped(Format<?> format, List<Path> files) throws FileFailure {
        LegacyReader<?> reader = format.reader().orElseThrow();
        List<FileSet> sets = new ArrayList<>();
        for (List<Path> set : reader.group(files)) {
            sets.add(new FileSet(format, set, reader.gameOf(set), Optional.empty()));
        }
        return sets;
    }

    private static <D> Optional<Compiled<?>> read(
            Format<D> format, List<Path> files, Optional<Charset> encoding, String name, Diagnostics diagnostics)
            throws FileFailure {
        Diagnostics found = new Diagnostics();
        Optional<D> definition = format.reader().orElseThrow().read(files, encoding, found);
        Set<Span> misread = found.list().stream()
                .filter(flaw -> flaw.isError() && flaw.details().repair().isEmpty())
                .map(Diagnostic::span)
                .collect(Collectors.toSet());
        Diagnostics broken = new Diagnostics();
        definition.ifPresent(value -> format.check(value, broken));
        found.addAll(broken.list().stream()
                .filter(flaw -> !misread.contains(flaw.span()))
                .toList());
        diagnostics.addAll(found.list());
        boolean valid = found.list().stream()
                .noneMatch(flaw -> flaw.isError() && flaw.details().repair().isEmpty());
        boolean lost = found.list().stream().anyMatch(flaw -> flaw.code() == SavingCodes.UNDECODABLE_TEXT);
        Optional<String> label =
                format.reader().orElseThrow().heading(files, encoding).flatMap(LegacyReader.Heading::label);
        return definition
                .filter(value -> !lost)
                .map(value -> new Compiled<>(format, name, label, Span.wholeFile(files.get(0)), value, valid));
    }
}
