package org.cws.dsl.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;

/**
 * The originals of a game's files, in a folder of plain copies that anyone can put back by hand.
 * A file that the game did not have is noted by an empty NAME.absent. A hidden copy of what was last installed tells
 * which files have been changed since, and those go to the folder "changed" before they are replaced.
 */
final class Backup {
    static final String FOLDER = "cws-originals";
    private static final String ABSENT = ".absent";
    private static final String CHANGED = "changed";

    private final Path game;
    private final Path folder;

    Backup(Path game) throws FileFailure {
        this.game = game;
        this.folder = GameFiles.locate(game, FOLDER);
    }

    Path folder() {
        return folder;
    }

    /** A first install that fails leaves no trace. */
    void dropIfEmpty() throws FileFailure {
        if (Files.isDirectory(folder) && SourceFinder.entries(folder).isEmpty()) {
            GameFiles.delete(folder);
        }
    }

    /** The copies that are still to be made of some of the game's files. What is kept once is never replaced. */
    Map<Path, Optional<byte[]>> missingCopies(Collection<Path> files) throws FileFailure {
        Map<Path, Optional<byte[]>> copies = new LinkedHashMap<>();
        for (Path file : files) {
            String name = file.getFileName().toString();
            if (!Files.exists(GameFiles.locate(folder, name))
                    && !Files.exists(GameFiles.locate(folder, name + ABSENT))) {
                Optional<byte[]> original = GameFiles.read(file);
                copies.put(
                        folder.resolve(original.isPresent() ? name : name + ABSENT),
                        Optional.of(original.orElse(new byte[0])));
            }
        }
        return copies;
    }

    /** The notes of what is about to be installed. */
    Map<Path, Optional<byte[]>> notes(Map<Path, Optional<byte[]>> contents) {
        Map<Path, Optional<byte[]>> notes = new LinkedHashMap<>();
        contents.forEach((file, content) -> notes.put(noteOf(file), content));
        return notes;
    }

    /** New copies of the files that are about to be replaced, and that hold what is kept nowhere else. */
    Map<Path, Optional<byte[]>> rescues(Map<Path, Optional<byte[]>> contents) throws FileFailure {
        Map<Path, Optional<byte[]>> originals = originals();
        Map<Path, Optional<byte[]>> rescues = new LinkedHashMap<>();
        for (Path file : contents.keySet()) {
            Optional<byte[]> present = originals.containsKey(file) ? GameFiles.read(file) : Optional.empty();
            if (present.isPresent()
                    && Stream.of(originals.get(file), contents.get(file), GameFiles.read(noteOf(file)))
                            .flatMap(Optional::stream)
                            .noneMatch(known -> Arrays.equals(known, present.get()))) {
                rescues.put(
                        IntStream.iterate(1, number -> number + 1)
                                .mapToObj(number -> folder.resolve(CHANGED).resolve(file.getFileName() + "." + number))
                                .filter(copy -> !Files.exists(copy))
                                .findFirst()
                                .orElseThrow(),
                        present);
            }
        }
        return rescues;
    }

    private Path noteOf(Path file) {
        return folder.resolve("." + FileNames.folded(file.getFileName().toString()) + ".installed");
    }

    /** Each of the game's files that has been replaced, and what it held at first. */
    Map<Path, Optional<byte[]>> originals() throws FileFailure {
        Map<Path, Optional<byte[]>> originals = new LinkedHashMap<>();
        for (Path copy : Files.isDirectory(folder) ? SourceFinder.entries(folder) : List.<Path>of()) {
            String name = copy.getFileName().toString();
            if (name.endsWith(ABSENT) && !name.startsWith(".")) {
                originals.put(GameFiles.locate(game, FileNames.stem(copy)), Optional.empty());
            } else if (!name.startsWith(".") && Files.isRegularFile(copy)) {
                originals.put(GameFiles.locate(game, name), GameFiles.read(copy));
            }
        }
        return originals;
    }
}
