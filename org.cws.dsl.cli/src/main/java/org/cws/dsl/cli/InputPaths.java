package org.cws.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;

/** The sources and the legacy data at some paths, for the commands that take either. */
record InputPaths(List<Path> sources, List<LegacyData.FileSet> legacy) {
    /** The verb completes "there is nothing to ... in". */
    static InputPaths find(List<Path> paths, String verb, Subcommand command) throws Failure {
        // The search for sources reports the folders that cannot be read.
        List<Path> open = paths.stream()
                .filter(path -> !Files.isDirectory(path) || Files.isReadable(path))
                .toList();
        InputPaths inputs = new InputPaths(
                command.readableSources(paths),
                Formats.LEGACY.withCompanionsIn(open).stream()
                        .filter(set -> set.files().stream().allMatch(command::opens))
                        .toList());
        for (Path path : paths) {
            boolean known = Files.isDirectory(path)
                    ? !inputs.sources.isEmpty() || !inputs.legacy.isEmpty() || command.hasSkipped()
                    : SourceFinder.isSource(path) || Formats.LEGACY.accepts(path);
            if (!known) {
                throw new UsageError("there is nothing to " + verb + " in "
                        + command.console().shown(path) + NotepadNames.hintForSource(path) + "; name a .cws file, "
                        + Formats.LEGACY.kinds());
            }
        }
        return inputs;
    }

    /** The folders of the games that the legacy data belongs to. */
    List<Path> legacyFolders() {
        return legacy.stream().flatMap(set -> set.game().stream()).distinct().toList();
    }
}
