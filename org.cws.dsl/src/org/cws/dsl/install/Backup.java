package org.cws.dsl.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.spi.TargetGame;

/**
 * The originals of a game's files, in a folder of plain copies that anyone can put back by hand. Each copy has the path
 * that its file has in the game, and a file that the game did not have is noted by an empty NAME.absent.
 */
record Backup(Path game, Path folder) {
    static final String FOLDER = "cws-originals";
    static final String ABSENT = ".absent";
    /** Holds the versions that were neither an original nor a mod when they were replaced. */
    static final String CHANGED = "changed";
    /** Holds the originals of installs that have been undone, once the game has newer ones. */
    static final String EARLIER = "earlier";

    /** Holds the folders of mods that another of the same name has replaced. */
    static final String REPLACED = "replaced";

    private static final String LEDGER = ".ledger";

    Backup(Path game) throws FileFailure {
        this(game, GameFiles.locate(game, FOLDER));
    }

    Path ledgerFile() {
        return folder.resolve(LEDGER);
    }

    Ledger ledger() throws FileFailure {
        Optional<byte[]> stored = Files.isDirectory(folder) ? GameFiles.read(ledgerFile()) : Optional.empty();
        return stored.isPresent() ? Ledger.parse(ledgerFile(), stored.get()) : InferredLedger.of(this);
    }

    /** The game as the rules of a format see it. A file whose original is lost is taken as it is. */
    TargetGame target() throws FileFailure {
        Ledger ledger = ledger();
        return new TargetGame(game, ledger::isAdded, name -> {
            boolean isKept = ledger.find(name).isPresent() && Files.isRegularFile(copyOf(name));
            return ledger.isAdded(name)
                    ? Optional.empty()
                    : GameFiles.read(isKept ? copyOf(name) : GameFiles.locate(game, name));
        });
    }

    /** Says where the versions are that installs and restores have set aside. */
    List<String> whereVersionsAre() {
        List<String> notes = new ArrayList<>();
        if (Files.isDirectory(folder.resolve(CHANGED))) {
            notes.add("Files that were changed while a mod was in are kept in "
                    + game.relativize(folder.resolve(CHANGED)) + ", in the game's folder.");
        }
        if (Files.isDirectory(folder.resolve(REPLACED))) {
            notes.add("Mods that another one replaced are kept in " + game.relativize(folder.resolve(REPLACED))
                    + ", in the game's folder.");
        }
        return notes;
    }

    Path copyOf(String name) throws FileFailure {
        return GameFiles.locate(folder, name);
    }

    /** Whether it is known what a file held at first. */
    boolean hasOriginal(Ledger.Entry entry) throws FileFailure {
        return Ledger.ABSENT.equals(entry.original())
                || Files.isRegularFile(copyOf(entry.name()))
                || Ledger.UNKNOWN.equals(entry.original()) && Files.exists(copyOf(entry.name() + ABSENT));
    }

    /** The changes that make this content a file's original. The copy that it replaces is not lost. */
    Map<Path, Optional<byte[]>> keep(String name, Optional<byte[]> original) throws FileFailure {
        Map<Path, Optional<byte[]>> changes = new LinkedHashMap<>();
        Path copy = copyOf(name);
        if (Files.exists(copy) && !GameFiles.holds(copy, original)) {
            changes.put(freePlace(EARLIER, name), GameFiles.read(copy));
        }
        changes.put(copy, original);
        changes.put(copyOf(name + ABSENT), original.isPresent() ? Optional.empty() : Optional.of(new byte[0]));
        return changes;
    }

    /** NAME.1 in a subfolder, or the next number that is free. */
    Path freePlace(String subfolder, String name) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve(subfolder).resolve(name + "." + number))
                .filter(copy -> !Files.exists(copy))
                .findFirst()
                .orElseThrow();
    }
}
