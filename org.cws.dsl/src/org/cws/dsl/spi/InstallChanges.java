package org.cws.dsl.spi;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.text.MoreLists;

/**
 * What an install changes in a game, and what it has to say.
 *
 * @param obsolete the files of an earlier install that must go
 * @param notes whole sentences on how to find the mod in the game
 * @param warnings what the player should know
 * @param ownFolder the folder in the game that is this definition's alone
 * @param exactNames whether the game needs the files' names in this letter case, whatever those there have
 */
public record InstallChanges(
        List<OutputFile> files,
        List<String> obsolete,
        List<String> notes,
        List<String> warnings,
        Optional<String> ownFolder,
        boolean exactNames) {
    public InstallChanges(List<OutputFile> files, List<String> obsolete, List<String> notes, List<String> warnings) {
        this(files, obsolete, notes, warnings, Optional.empty(), false);
    }

    public static InstallChanges of(List<OutputFile> files, String... warnings) {
        return new InstallChanges(files, List.of(), List.of(), List.of(warnings));
    }

    public InstallChanges and(InstallChanges more) {
        return new InstallChanges(
                MoreLists.concat(files, more.files),
                MoreLists.concat(obsolete, more.obsolete),
                MoreLists.concat(notes, more.notes),
                MoreLists.concat(warnings, more.warnings),
                ownFolder.or(more::ownFolder),
                exactNames || more.exactNames);
    }

    public InstallChanges owning(String folder) {
        return new InstallChanges(files, obsolete, notes, warnings, Optional.of(folder), exactNames);
    }

    public InstallChanges withExactNames() {
        return new InstallChanges(files, obsolete, notes, warnings, ownFolder, true);
    }
}
