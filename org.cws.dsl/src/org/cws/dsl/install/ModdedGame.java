package org.cws.dsl.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.FolderLock;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.TargetGame;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** A game's folder with its backup: files go in, also into subfolders, and a restore undoes all of that. */
public final class ModdedGame {
    private final Path game;
    private final Backup backup;
    private final SafeOutput.Mover mover;

    public ModdedGame(Path game) throws FileFailure {
        this(game, SafeOutput.Mover.ATOMIC);
    }

    public ModdedGame(Path game, SafeOutput.Mover mover) throws FileFailure {
        this.game = game;
        this.backup = new Backup(game);
        this.mover = mover;
    }

    /** Writes all the files and deletes the obsolete ones, or changes none, after their originals are safe. */
    public Installation put(List<OutputFile> files, List<String> obsolete) throws FileFailure {
        return FolderLock.<Installation, FileFailure>during(
                game, () -> deliver(new InstallChanges(files, obsolete, List.of(), List.of()), ""));
    }

    /**
     * The same for a caller that holds the lock.
     *
     * @param owner tells the definition from others of its name, if the delivery has a folder of its own
     */
    Installation deliver(InstallChanges delivery, String owner) throws FileFailure {
        Installation done = change(delivery, owner);
        return new Installation(
                done.files().stream().filter(Files::exists).toList(), done.backup(), done.notes(), done.warnings());
    }

    private Installation change(InstallChanges delivery, String owner) throws FileFailure {
        Map<String, Optional<byte[]>> contents = new LinkedHashMap<>();
        delivery.obsolete().forEach(name -> contents.put(name, Optional.empty()));
        delivery.files().forEach(file -> contents.put(file.name(), Optional.of(file.bytes())));
        Ledger ledger = backup.ledger();
        boolean interrupted = !ledger.unfinished().isEmpty();
        GameChange change = new GameChange(backup, mover);
        delivery.warnings().forEach(change::warn);
        List<Ledger.Entry> finished = new ArrayList<>();
        for (Map.Entry<String, Optional<byte[]>> output : contents.entrySet()) {
            SafeOutput.requireInside(game, output.getKey());
            Path file = GameFiles.locate(game, output.getKey());
            String name = GameFiles.nameOf(game, file);
            Optional<byte[]> present = GameFiles.read(file);
            String held = Ledger.digest(present);
            Optional<Ledger.Entry> known = ledger.find(name);
            Ledger.Entry entry = known.orElse(new Ledger.Entry(name, held, List.of(), false));
            if (known.isEmpty()
                    || !backup.hasOriginal(entry) && entry.original().equals(held)) {
                change.keepAsOriginal(name, present);
            } else if (!backup.hasOriginal(entry)) {
                change.warn(lost(List.of(entry)) + ", so the game cannot be restored; " + recovery(List.of(entry)));
            }
            Optional<byte[]> content = output.getValue();
            change.set(entry, content, delivery.exactNames() ? output.getKey() : name);
            String written = Ledger.digest(content);
            List<String> either = Stream.concat(entry.installed().stream(), Stream.of(written))
                    .distinct()
                    .toList();
            ledger.put(new Ledger.Entry(entry.name(), entry.original(), either, true));
            finished.add(new Ledger.Entry(entry.name(), entry.original(), List.of(written), false));
            GameFiles.missingFolders(file).forEach(folder -> ledger.folders().add(GameFiles.nameOf(game, folder)));
        }
        if (delivery.ownFolder().isPresent()) {
            String folder = delivery.ownFolder().get();
            Optional<String> earlier = ledger.ownerOf(folder);
            ledger.setOwner(folder, owner);
            if (!earlier.equals(ledger.ownerOf(folder))) {
                change.keepReplaced(folder, earlier.orElse("what an earlier install put"));
            }
        }
        change.begin(ledger);
        finished.forEach(ledger::put);
        if (!ledger.unfinished().isEmpty()) {
            change.warn(mixed(ledger) + "; " + Installation.REMEDY);
        } else if (interrupted) {
            change.warn("the last install or restore was interrupted; this install has replaced all that it left");
        }
        return change.end(ledger, delivery.notes());
    }

    /**
     * Undoes every install since the last restore. If there was none, no file changes.
     *
     * @param formats these know the files in which the player's own changes stay
     */
    public Installation restore(List<GameFormat<?>> formats) throws FileFailure {
        return FolderLock.<Installation, FileFailure>during(game, () -> undo(formats));
    }

    private Installation undo(List<GameFormat<?>> formats) throws FileFailure {
        Ledger ledger = backup.ledger();
        if (ledger.entries().isEmpty()) {
            if (GameFiles.entries(backup.folder()).isEmpty()) {
                throw new FileFailure("there is nothing to restore in " + game + ": no install has left a folder "
                        + Backup.FOLDER + " there");
            }
            return new Installation(List.of(), backup.folder(), List.of(), List.of());
        }
        GameChange change = new GameChange(backup, mover);
        if (!ledger.unfinished().isEmpty()) {
            change.warn("the last install or restore was interrupted; this restore has undone all that it left");
        }
        Map<String, byte[]> shared = withoutMods(formats);
        List<String> notes = new ArrayList<>();
        List<Ledger.Entry> missing = new ArrayList<>();
        for (Ledger.Entry entry : ledger.entries()) {
            byte[] players = shared.get(FileNames.folded(entry.name()));
            if (backup.hasOriginal(entry) && players != null) {
                change.set(entry, Optional.of(players), entry.name());
                notes.add("In " + entry.name() + ", the changes that no install made stay.");
            } else if (backup.hasOriginal(entry)) {
                change.set(entry, original(entry, change), entry.name());
            } else if (!entry.original().equals(Ledger.digest(GameFiles.read(GameFiles.locate(game, entry.name()))))) {
                missing.add(entry);
            }
            ledger.put(new Ledger.Entry(entry.name(), entry.original(), entry.installed(), true));
        }
        if (!missing.isEmpty()) {
            throw new FileFailure(lost(missing) + ", so nothing is restored; " + recovery(missing));
        }
        change.begin(ledger);
        removeCreatedFolders(ledger, change);
        notes.addAll(backup.whereVersionsAre());
        return change.end(new Ledger(), List.copyOf(notes));
    }

    private Map<String, byte[]> withoutMods(List<GameFormat<?>> formats) throws FileFailure {
        TargetGame target = backup.target();
        Map<String, byte[]> contents = new HashMap<>();
        for (GameFormat<?> format : formats) {
            if (format.installRules().isPresent()) {
                format.installRules()
                        .get()
                        .withoutMods(target)
                        .forEach(file -> contents.put(FileNames.folded(file.name()), file.bytes()));
            }
        }
        return contents;
    }

    /** The finding that an install or restore was killed half way. */
    public Optional<Diagnostic> interruption() throws FileFailure {
        Ledger ledger = backup.ledger();
        if (ledger.unfinished().isEmpty()) {
            return Optional.empty();
        }
        Span first = Span.wholeFile(GameFiles.locate(game, ledger.unfinished().get(0)));
        return Optional.of(
                InstallCodes.UNFINISHED_INSTALL.at(first, mixed(ledger)).help(Installation.REMEDY));
    }

    private Optional<byte[]> original(Ledger.Entry entry, GameChange change) throws FileFailure {
        Path copy = backup.copyOf(entry.name());
        Optional<byte[]> original = Ledger.ABSENT.equals(entry.original()) ? Optional.empty() : GameFiles.read(copy);
        if (!Ledger.UNKNOWN.equals(entry.original()) && !entry.original().equals(Ledger.digest(original))) {
            change.warn(game.relativize(copy) + " is not the copy that the install made; the game has it as it is now");
        }
        return original;
    }

    private void removeCreatedFolders(Ledger ledger, GameChange change) throws FileFailure {
        Set<Path> folders = new HashSet<>();
        for (String name : ledger.folders()) {
            folders.add(GameFiles.locate(game, name));
        }
        GameChange.removeEmpty(folders);
        folders.stream()
                .filter(Files::isDirectory)
                .sorted()
                .forEach(folder -> change.warn("the folder " + game.relativize(folder)
                        + " stays, as it holds files that no install put there"));
    }

    private static String mixed(Ledger ledger) {
        return "an install or restore was interrupted, so the game may hold a mix of old and new in "
                + Wording.allOf(ledger.unfinished());
    }

    private String lost(List<Ledger.Entry> entries) {
        return backup.folder().getFileName() + " has lost the original of "
                + Wording.allOf(entries, Ledger.Entry::name);
    }

    private String recovery(List<Ledger.Entry> entries) {
        return "copy " + (entries.size() == 1 ? "it" : "them") + " there from the game's download or disc"
                + (entries.stream().anyMatch(entry -> Ledger.UNKNOWN.equals(entry.original()))
                        ? ", or put an empty NAME" + Backup.ABSENT + " there for a file that the game never had"
                        : "");
    }
}
