package org.cws.dsl.install;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.EarlierOutput;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OptionalFile;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.OutputFolder;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.text.MoreLists;

/**
 * A definition's files as a build has written them. Its folder may turn out to be a game's, and then they went in as
 * an install's do.
 *
 * @param files those of the definition, without the record of them
 * @param written the names of all that it wrote
 * @param installation present if the folder was taken for a game's
 */
public record BuildOutput(
        Path folder, List<OutputFile> files, Set<String> written, Optional<Installation> installation) {
    /** This folder is ours by its name, and so needs no record of what was built. */
    private static final String USUAL_OUTPUT = "generated";

    /**
     * Writes a valid definition into its folder.
     *
     * @param generated tells, by its name, a file that an earlier build is known to have written
     */
    public static BuildOutput write(
            Compiled<?> definition, Path folder, Predicate<String> generated, Overwriting overwriting)
            throws FileFailure {
        List<OutputFile> files = definition.files();
        return OutputFolder.open(folder, output -> {
            List<String> stale = staleFiles(definition, folder, files);
            if (isGame(folder)) {
                return new BuildOutput(folder, files, Set.of(), Optional.of(new ModdedGame(folder).put(files, stale)));
            }
            Map<String, Optional<byte[]>> contents = new LinkedHashMap<>();
            files.forEach(file -> contents.put(file.name(), Optional.of(file.bytes())));
            stale.forEach(name -> contents.put(name, Optional.empty()));
            Optional<BuildRecord> record = folder.getParent().endsWith(USUAL_OUTPUT)
                    ? Optional.empty()
                    : Optional.of(new BuildRecord(folder, definition.title()));
            EarlierOutput earlier = new EarlierOutput(
                    "known to come from a build of " + definition.title(),
                    file -> isBuilt(definition, record, generated, GameFiles.nameOf(folder, file), file));
            overwriting.permit(lostFiles(folder, contents, earlier), earlier);
            record.map(before -> before.with(files))
                    .ifPresent(file -> contents.put(file.name(), Optional.of(file.bytes())));
            output.change(contents);
            stale.forEach(contents::remove);
            return new BuildOutput(folder, files, contents.keySet(), Optional.empty());
        });
    }

    /** Without a record the folder is ours, but for a file that only some definitions have, which the user may have added. */
    private static boolean isBuilt(
            Compiled<?> definition, Optional<BuildRecord> record, Predicate<String> generated, String name, Path file)
            throws FileFailure {
        if (generated.test(name)) {
            return true;
        } else if (record.isPresent()) {
            return GameFiles.read(file)
                    .filter(content -> record.get().lists(name, content))
                    .isPresent();
        }
        for (OptionalFile optional : definition.format().optionalFiles()) {
            if (optional.name().equalsIgnoreCase(name)) {
                return GameFiles.read(file).filter(optional::isGenerated).isPresent();
            }
        }
        return true;
    }

    /** A file whose name differs only in its letter case is the same one to the game. */
    private static List<Path> lostFiles(Path folder, Map<String, Optional<byte[]>> contents, EarlierOutput earlier)
            throws FileFailure {
        List<Path> lost = new ArrayList<>();
        if (folder.toFile().exists()) {
            for (Map.Entry<String, Optional<byte[]>> content : contents.entrySet()) {
                Path exact = folder.resolve(content.getKey());
                Path file = exact.toFile().exists() ? exact : GameFiles.locate(folder, content.getKey());
                if (Overwriting.wouldLose(file, content.getValue(), earlier)) {
                    lost.add(file);
                }
            }
        }
        return lost;
    }

    /** What an earlier build has generated and this one does not. A file of that name that the user wrote stays. */
    private static List<String> staleFiles(Compiled<?> definition, Path folder, List<OutputFile> files)
            throws FileFailure {
        List<String> stale = new ArrayList<>();
        for (OptionalFile optional : definition.format().optionalFiles()) {
            if (files.stream().noneMatch(file -> file.name().equals(optional.name()))
                    && GameFiles.read(folder.resolve(optional.name()))
                            .filter(optional::isGenerated)
                            .isPresent()) {
                stale.add(optional.name());
            }
        }
        return stale;
    }

    /** What the user must hear of a folder that was taken for a game's. */
    public List<String> warnings() {
        if (installation.isEmpty()) {
            return List.of();
        }
        String kept = folder.getFileName() + " looks like a game's folder, so the files that it had are kept in "
                + folder.getParent().relativize(installation.get().backup())
                + "; restoring the game ('cws restore') brings them back";
        return MoreLists.concat(List.of(kept), installation.get().warnings());
    }

    /** Whether a folder holds a program, or the backup of an install. */
    public static boolean isGame(Path folder) throws FileFailure {
        return GameFiles.entries(folder).stream()
                .anyMatch(entry -> FileNames.hasExtension(entry, "exe")
                        || Backup.FOLDER.equalsIgnoreCase(entry.getFileName().toString()));
    }
}
