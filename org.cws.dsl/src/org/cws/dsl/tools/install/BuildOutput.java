package org.cws.dsl.tools.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OptionalFile;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;

/**
 * A definition's files as a build has written them. Its folder may turn out to be a game's, and then they went in as
 * an install's do.
 *
 * @param installation present if the folder was taken for a game's
 */
public record BuildOutput(Path folder, List<OutputFile> files, Optional<Installation> installation) {
    private static final String USUAL_OUTPUT = "generated";

    /**
     * Writes a valid definition into its folder.
     *
     * @param generated tells, by its name, a file that an earlier build is known to have written
     */
    public static BuildOutput write(Compiled<?> definition, Path folder, Predicate<String> generated)
            throws FileFailure {
        List<OutputFile> files = definition.files();
        List<String> stale = staleFiles(definition, folder, files);
        if (isGame(folder) || mayBeGame(definition, folder, files) && replacesAny(folder, files, generated)) {
            return new BuildOutput(folder, files, Optional.of(new ModdedGame(folder).put(files, stale)));
        }
        SafeOutput.write(folder, files, stale);
        return new BuildOutput(folder, files, Optional.empty());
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
        return installation.get().warningFirst(List.of(kept)).warnings();
    }

    /** Whether a folder holds a program, or the backup of an install. */
    public static boolean isGame(Path folder) throws FileFailure {
        return GameFiles.entries(folder).stream()
                .anyMatch(entry -> FileNames.hasExtension(entry, "exe")
                        || Backup.FOLDER.equalsIgnoreCase(entry.getFileName().toString()));
    }

    /**
     * A game's data may come without its program. A needless backup costs little, so it is enough that a file would be
     * replaced in a folder that holds other things too, or that lies among the user's sources.
     */
    private static boolean mayBeGame(Compiled<?> definition, Path folder, List<OutputFile> files) throws FileFailure {
        Path output = folder.getParent();
        if (output.endsWith(USUAL_OUTPUT)) {
            return false;
        }
        Set<String> own = files.stream().map(file -> file.name().split("/")[0]).collect(Collectors.toSet());
        return definition.origin().path().startsWith(output)
                || GameFiles.entries(folder).stream()
                        .map(entry -> entry.getFileName().toString())
                        .anyMatch(name -> !name.startsWith(".") && !own.contains(name));
    }

    private static boolean replacesAny(Path folder, List<OutputFile> files, Predicate<String> generated)
            throws FileFailure {
        for (OutputFile output : files) {
            Path file = GameFiles.locate(folder, output.name());
            if (!generated.test(output.name())
                    && Files.isRegularFile(file)
                    && !GameFiles.holds(file, Optional.of(output.bytes()))) {
                return true;
            }
        }
        return false;
    }
}
