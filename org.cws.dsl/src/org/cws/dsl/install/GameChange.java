package org.cws.dsl.install;

import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.SafeOutput;

/**
 * One install or restore, in three steps: the backup gets its copies and a ledger that calls the files unfinished, the
 * game's files change, and the ledger is closed. So a kill at any moment loses nothing, and shows.
 */
final class GameChange {
    private final Backup backup;
    private final SafeOutput.Mover mover;
    private final Map<Path, Optional<byte[]>> copies = new LinkedHashMap<>();
    private final Map<Path, Optional<byte[]>> contents = new LinkedHashMap<>();
    private final List<Path> files = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    GameChange(Backup backup, SafeOutput.Mover mover) {
        this.backup = backup;
        this.mover = mover;
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    void keepAsOriginal(String name, Optional<byte[]> content) throws FileFailure {
        copies.putAll(backup.keep(name, content));
    }

    /** Keeps the files of a mod's folder together, if the planned contents change any, and says whose they were. */
    void keepReplaced(String folder, String owner) throws FileFailure {
        Path place = backup.freePlace(Backup.REPLACED, folder);
        Path own = GameFiles.locate(backup.game(), folder);
        Map<Path, Optional<byte[]>> kept = new LinkedHashMap<>();
        boolean differs = false;
        for (Map.Entry<Path, Optional<byte[]>> content : contents.entrySet()) {
            Path file = content.getKey();
            if (own.equals(file.getParent()) && Files.isRegularFile(file)) {
                kept.put(place.resolve(file.getFileName()), GameFiles.read(file));
                differs |= !GameFiles.holds(file, content.getValue());
            }
        }
        if (differs) {
            copies.putAll(kept);
            warn("this replaces " + owner + " in " + folder + "; its files are kept in "
                    + backup.game().relativize(place));
        }
    }

    /**
     * Plans a file's new content. What it holds now is rescued, if neither the ledger nor the content explains it.
     *
     * @param spelling a path that ends in the file's name, in the letter case that it is to have
     */
    void set(Ledger.Entry entry, Optional<byte[]> content, String spelling) throws FileFailure {
        Path file = GameFiles.locate(backup.game(), entry.name());
        Optional<byte[]> present = GameFiles.read(file);
        if (present.isPresent() && !entry.explains(Ledger.digest(present)) && !GameFiles.holds(file, content)) {
            Path rescue = backup.freePlace(Backup.CHANGED, entry.name());
            copies.put(rescue, present);
            warn(entry.name()
                    + " had been changed by play, by hand or by an update of the game; that version is kept as "
                    + backup.game().relativize(rescue));
        }
        // Where letter case does not count, the name that is there serves as well.
        Path spelt = file.resolveSibling(Path.of(spelling).getFileName());
        Path target = content.isPresent() && !Files.exists(spelt) ? spelt : file;
        if (!target.equals(file)) {
            contents.put(file, Optional.empty());
        }
        contents.put(target, content);
        files.add(target);
    }

    /** Changes all of the game's files or none. */
    void begin(Ledger unfinished) throws FileFailure {
        copies.put(backup.ledgerFile(), Optional.of(unfinished.bytes()));
        Map<Path, Optional<byte[]>> backupBefore = present(copies.keySet());
        Map<Path, Optional<byte[]>> gameBefore = present(contents.keySet());
        Set<Path> created = new TreeSet<>();
        copies.keySet().forEach(file -> created.addAll(GameFiles.missingFolders(file)));
        contents.keySet().forEach(file -> created.addAll(GameFiles.missingFolders(file)));
        try {
            SafeOutput.change(copies, mover);
            SafeOutput.change(contents, mover);
        } catch (FileFailure failure) {
            for (Map.Entry<Path, Optional<byte[]>> file : gameBefore.entrySet()) {
                if (!GameFiles.holds(file.getKey(), file.getValue())) {
                    throw new FileFailure(failure.getMessage() + "; " + Installation.REMEDY);
                }
            }
            SafeOutput.change(backupBefore, mover);
            removeEmpty(created);
            throw new FileFailure(failure.getMessage() + "; the game's files are as they were");
        }
        List<Path> leftovers = new ArrayList<>(InferredLedger.notes(backup));
        for (Path file : contents.keySet()) {
            leftovers.addAll(GameFiles.draftsOf(file));
        }
        leftovers.forEach(file -> file.toFile().delete());
    }

    Installation end(Ledger finished, List<String> notes) throws FileFailure {
        SafeOutput.change(Map.of(backup.ledgerFile(), Optional.of(finished.bytes())), mover);
        return new Installation(List.copyOf(files), backup.folder(), notes, List.copyOf(warnings));
    }

    /** Removes the inner folders first. One that holds anything stays. */
    static void removeEmpty(Set<Path> folders) {
        folders.stream()
                .sorted(Comparator.reverseOrder())
                .filter(folder -> Files.isDirectory(folder) && !Files.isSymbolicLink(folder))
                .forEach(folder -> folder.toFile().delete());
    }

    /** In reverse, which is the order for putting them back. */
    private static Map<Path, Optional<byte[]>> present(Set<Path> files) throws FileFailure {
        Map<Path, Optional<byte[]>> present = new LinkedHashMap<>();
        for (Path file : Lists.reverse(List.copyOf(files))) {
            present.put(file, GameFiles.read(file));
        }
        return present;
    }
}
