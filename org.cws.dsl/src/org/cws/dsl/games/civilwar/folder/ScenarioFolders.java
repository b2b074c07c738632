package org.cws.dsl.games.civilwar.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.text.MoreLists;

/**
 * A game of version 1.7, which keeps each scenario in a folder of its own below {@code scenarios}, and lists them there.
 * All that is known of this layout was read from the game's source; that version was not run.
 */
public record ScenarioFolders(Path game) {
    public static final String SCENARIOS = "scenarios";
    public static final String LIST = SCENARIOS + "/" + ScenarioList.FILE_NAME;

    /** Nothing for the earlier layout. No file holds a version, so the list is what tells the two apart. */
    public static Optional<ScenarioFolders> at(Path game) throws FileFailure {
        return Files.isRegularFile(GameFiles.locate(game, LIST))
                ? Optional.of(new ScenarioFolders(game))
                : Optional.empty();
    }

    /** The game whose {@code scenarios} folder holds this file or folder directly. */
    public static Optional<ScenarioFolders> holding(Path entry) throws FileFailure {
        Path parent = entry.getParent();
        return parent != null && SCENARIOS.equalsIgnoreCase(String.valueOf(parent.getFileName()))
                ? at(parent.getParent())
                : Optional.empty();
    }

    public Path listFile() throws FileFailure {
        return GameFiles.locate(game, LIST);
    }

    Path settingsFile() throws FileFailure {
        return GameFiles.locate(game, GameFile.CFG.standardName());
    }

    /** The folders that hold some of a scenario's files, listed or not. */
    List<Path> folders() throws FileFailure {
        List<Path> folders = new ArrayList<>();
        for (Path entry : GameFiles.entries(listFile().getParent())) {
            if (!ownFiles(entry).isEmpty()) {
                folders.add(entry);
            }
        }
        return folders;
    }

    /** The folder of a name. Letter case counts only where it tells two apart. */
    public Optional<Path> folder(String name) throws FileFailure {
        return folders().stream()
                .filter(folder -> folder.getFileName().toString().equalsIgnoreCase(name))
                .min(Comparator.comparing(
                        folder -> !folder.getFileName().toString().equals(name)));
    }

    /** What the game reads for each listed scenario. The list goes with the first, or stands alone if there is none. */
    public List<List<Path>> listedSets(ScenarioList list) throws FileFailure {
        Set<Path> folders = new LinkedHashSet<>();
        for (ScenarioList.Listing listing : list.played()) {
            folder(listing.folder().value()).ifPresent(folders::add);
        }
        List<List<Path>> sets = new ArrayList<>(MoreLists.mapped(List.copyOf(folders), this::filesOf));
        List<Path> first = new ArrayList<>(sets.isEmpty() ? List.of() : sets.remove(0));
        first.add(listFile());
        sets.add(0, first);
        return sets;
    }

    /** What the game reads for the scenario in a folder: its own files, and then the shared ones. */
    public List<Path> filesOf(Path folder) throws FileFailure {
        return Stream.concat(
                        ownFiles(folder).stream(), Stream.of(settingsFile()).filter(Files::isRegularFile))
                .toList();
    }

    /** The files of a scenario's own that lie directly in a folder. */
    public static List<Path> ownFiles(Path folder) throws FileFailure {
        return NotepadNames.withoutCopies(GameFiles.entries(folder)).stream()
                .filter(file -> GameFile.isStandard(file) && GameFile.of(file).orElseThrow() != GameFile.CFG)
                .toList();
    }
}
