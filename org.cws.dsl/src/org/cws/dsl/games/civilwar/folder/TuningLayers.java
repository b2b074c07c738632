package org.cws.dsl.games.civilwar.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.NotepadNames;

/** Knows which scenario a TUNING.DAT belongs to. As in the game, its place alone decides. */
public final class TuningLayers {
    private TuningLayers() {}

    /** The files that count for the scenario in a folder: the one that the game's scenarios share, then its own. */
    public static List<Path> of(Path folder) throws FileFailure {
        List<Path> layers = new ArrayList<>();
        if (ScenarioFolders.holding(folder).isPresent()) {
            in(folder.getParent()).ifPresent(layers::add);
        }
        in(folder).ifPresent(layers::add);
        return layers;
    }

    public static boolean isBesideAScenario(Path file) throws FileFailure {
        return !ScenarioFolders.ownFiles(file.getParent()).isEmpty() && Files.exists(file);
    }

    /** A scenario finds its tuning by itself. So a TUNING.DAT that is named without its scenario stands for that. */
    public static List<Path> withoutTuning(List<Path> files) throws FileFailure {
        List<Path> data = new ArrayList<>(
                files.stream().filter(file -> !TuningSchema.isFile(file)).toList());
        for (Path file : files) {
            if (TuningSchema.isFile(file)
                    && isBesideAScenario(file)
                    && data.stream().noneMatch(other -> other.getParent().equals(file.getParent()))) {
                data.add(ScenarioFolders.ownFiles(file.getParent()).get(0));
            }
        }
        return data;
    }

    /** Linux can have two spellings side by side, and the game then reads the one in upper case. */
    private static Optional<Path> in(Path folder) throws FileFailure {
        return NotepadNames.withoutCopies(GameFiles.entries(folder)).stream()
                .filter(file -> TuningSchema.isFile(file) && Files.isRegularFile(file))
                .min(Comparator.comparing(file ->
                        !TuningSchema.FILE_NAME.equals(file.getFileName().toString())));
    }
}
