package org.cws.dsl.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;

/**
 * Works out the ledger of a backup that has none. Release 0.1.0 kept a hidden copy of each installed file instead,
 * called a note here, and did not record a restore.
 */
final class InferredLedger {
    private static final String NOTE = ".installed";

    private InferredLedger() {}

    static Ledger of(Backup backup) throws FileFailure {
        Ledger ledger = new Ledger();
        // The release drafted its notes before it changed the game, and moved them into place last.
        boolean killed = GameFiles.entries(backup.folder()).stream()
                .anyMatch(file -> file.getFileName().toString().contains(NOTE + "."));
        for (Path copy : copiesIn(backup.folder(), Set.of(Backup.CHANGED, Backup.EARLIER, Backup.REPLACED))) {
            String name = GameFiles.nameOf(backup.folder(), copy);
            String original = digestOf(copy);
            if (name.endsWith(Backup.ABSENT)) {
                name = name.substring(0, name.length() - Backup.ABSENT.length());
                original = Ledger.ABSENT;
            }
            Path note = backup.folder().resolve("." + FileNames.folded(name) + NOTE);
            ledger.put(new Ledger.Entry(
                    name, original, List.of(Files.exists(note) ? digestOf(note) : Ledger.UNKNOWN), killed));
        }
        boolean hasCopies = !ledger.entries().isEmpty();
        for (Path note : notes(backup)) {
            String name = GameFiles.nameOf(
                    backup.game(),
                    GameFiles.locate(backup.game(), FileNames.stem(note).substring(1)));
            if (ledger.find(name).isEmpty()) {
                ledger.put(new Ledger.Entry(name, Ledger.UNKNOWN, List.of(digestOf(note)), killed));
            }
        }
        return looksRestored(backup.game(), ledger, hasCopies) ? new Ledger() : ledger;
    }

    /** The notes, which a ledger replaces. */
    static List<Path> notes(Backup backup) throws FileFailure {
        return GameFiles.entries(backup.folder()).stream()
                .filter(file -> file.getFileName().toString().startsWith(".")
                        && file.getFileName().toString().endsWith(NOTE))
                .toList();
    }

    /** No file may hold a mod, and one that a mod had replaced must be back. In doubt, the mod counts as installed. */
    private static boolean looksRestored(Path game, Ledger ledger, boolean hasCopies) throws FileFailure {
        boolean originalIsBack = false;
        for (Ledger.Entry entry : ledger.entries()) {
            String present = digestOf(GameFiles.locate(game, entry.name()));
            if (present.equals(entry.original())) {
                originalIsBack |= !entry.installed().contains(present);
            } else if (entry.unfinished()
                    || entry.installed().contains(present)
                    || entry.installed().contains(Ledger.UNKNOWN)) {
                return false;
            }
        }
        return originalIsBack || !hasCopies;
    }

    private static List<Path> copiesIn(Path folder, Set<String> otherFolders) throws FileFailure {
        List<Path> copies = new ArrayList<>();
        for (Path entry : GameFiles.entries(folder)) {
            String name = entry.getFileName().toString();
            if (!name.startsWith(".")
                    && !otherFolders.contains(name)
                    && FileNames.flaw(name).isEmpty()) {
                copies.addAll(Files.isDirectory(entry) ? copiesIn(entry, Set.of()) : List.of(entry));
            }
        }
        return copies;
    }

    private static String digestOf(Path file) throws FileFailure {
        return Ledger.digest(GameFiles.read(file));
    }
}
