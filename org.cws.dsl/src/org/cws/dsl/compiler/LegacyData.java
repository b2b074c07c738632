package org.cws.dsl.compiler;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.Pack;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Wording;

/** Finds and reads the games' own files, and packs. */
public record LegacyData(Language language) {
    /** The files that make one definition: a game's own, or a pack. */
    public sealed interface FileSet permits LegacyFileSet, PackedDefinition {
        Format<?> format();

        List<Path> files();

        /** The folder of the game that they belong to. */
        Optional<Path> game();

        /** The files by their paths within that folder, or else by their names. */
        default List<String> fileNames() {
            return files().stream()
                    .map(file ->
                            GameFiles.nameOf(game().filter(file::startsWith).orElse(file.getParent()), file))
                    .toList();
        }

        /** The same files, with their text in the encoding that the user names. */
        FileSet in(Optional<Charset> named);

        /** The definition's name, if its game or its pack has one for it. */
        Optional<String> ownName() throws FileFailure;

        /** That name or else, after one of its files, the file's if it is alone and its folder's if there are several. */
        default String name(Path file) throws FileFailure {
            boolean several = files().size() > 1 && file.getNameCount() > 1;
            return ownName().orElse(DefinitionNames.forFile(several ? file.getParent() : file));
        }

        /** Reads the files and applies the format's rules. */
        Optional<Compiled<?>> read(String name, Diagnostics diagnostics) throws FileFailure;

        /** Also names every encoding that is assumed, since a source fixes the letters for good. */
        default Optional<Compiled<?>> readForImport(String name, Diagnostics diagnostics) throws FileFailure {
            return read(name, diagnostics);
        }

        /** The definition that a pack carries beside its own. */
        default Optional<PackedDefinition> companion() throws FileFailure {
            return Optional.empty();
        }
    }

    /** Whether a file is legacy data or a pack by its name. */
    public boolean accepts(Path file) {
        return Pack.isPack(file) || readers().anyMatch(reader -> reader.accepts(file));
    }

    /** What can be read, in words. */
    public String kinds() {
        Stream<String> legacy = readers().map(LegacyReader::describe);
        return Wording.anyOf(Stream.concat(legacy, Stream.of("a pack")).toList());
    }

    private Stream<LegacyReader<?>> readers() {
        return language.formats().stream().flatMap(format -> format.reader().stream());
    }

    /** The sets among the files, and directly in the folders. */
    public List<FileSet> setsIn(List<Path> paths) throws FileFailure {
        List<FileSet> sets = new ArrayList<>();
        List<Path> keys = paths.stream().map(Workspace::key).distinct().toList();
        for (Format<?> format : language.formats()) {
            if (format.reader().isEmpty()) {
                continue;
            }
            LegacyReader<?> reader = format.reader().get();
            List<Path> named = new ArrayList<>();
            for (Path path : keys) {
                if (Files.isDirectory(path)) {
                    sets.addAll(grouped(format, reader.filesIn(path)));
                } else if (reader.accepts(path)) {
                    named.add(path);
                }
            }
            sets.addAll(grouped(format, named));
        }
        for (Path file : keys.stream().filter(Pack::isPack).toList()) {
            sets.add(new PackedDefinition(Pack.read(file), file, language));
        }
        return sets;
    }

    /** The same, and the events that packs carry beside their scenarios. */
    public List<FileSet> withCompanionsIn(List<Path> paths) throws FileFailure {
        List<FileSet> sets = new ArrayList<>();
        for (FileSet set : setsIn(paths)) {
            sets.add(set);
            set.companion().ifPresent(sets::add);
        }
        return sets;
    }

    private static List<FileSet> grouped(Format<?> format, List<Path> files) throws FileFailure {
        LegacyReader<?> reader = format.reader().orElseThrow();
        return MoreLists.mapped(
                reader.group(files),
                set -> new LegacyFileSet<>(format, set, Optional.of(reader.gameOf(set)), Optional.empty()));
    }
}
