package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A definition's folder while one build has it to itself. Its files change together, even if the build is killed. */
public final class OutputFolder {
    /** What a build does with the folder. */
    @FunctionalInterface
    public interface Use<T> {
        T of(OutputFolder folder) throws FileFailure;
    }

    private final Path named;
    private final Path real;
    private final FolderSwap swap;

    private OutputFolder(Path named) throws FileFailure {
        this.named = named;
        try {
            // A link keeps leading to its folder, which need not exist yet.
            this.real = followed(named.toAbsolutePath());
        } catch (IOException cause) {
            throw FileFailure.ofChange("write", named, cause);
        }
        this.swap = new FolderSwap(real);
    }

    /** Waits for other builds of the folder, and clears up after one that was killed. */
    public static <T> T open(Path path, Use<T> use) throws FileFailure {
        OutputFolder folder = new OutputFolder(path);
        return BuildLock.holding(folder.real, () -> {
            folder.swap.recover();
            return use.of(folder);
        });
    }

    /** For a program that is told to end: waits for the folder that is being written, and lets no other begin. */
    public static void finishWriting() {
        BuildLock.close();
    }

    /**
     * Gives each file, by its name within the folder, its content, or deletes it where there is none. Where the folder
     * cannot be swapped, the files are moved into place one after another.
     */
    public void change(Map<String, Optional<byte[]>> contents) throws FileFailure {
        Map<Path, Optional<byte[]>> changes = new LinkedHashMap<>();
        Map<Path, Optional<byte[]>> realChanges = new LinkedHashMap<>();
        Set<Path> subfolders = new HashSet<>();
        for (Map.Entry<String, Optional<byte[]>> content : contents.entrySet()) {
            SafeOutput.requireInside(named, content.getKey());
            Path file = named.resolve(content.getKey());
            subfolders.add(real.resolve(content.getKey()).getParent());
            if (SafeOutput.needsChange(file, content.getValue())) {
                changes.put(file, content.getValue());
                realChanges.put(real.resolve(content.getKey()), content.getValue());
            }
        }
        if (changes.size() < 2 || !swap.change(realChanges, subfolders)) {
            SafeOutput.change(changes, SafeOutput.Mover.ATOMIC);
        }
    }

    private static Path followed(Path path) throws IOException {
        try {
            return path.toRealPath();
        } catch (NoSuchFileException missing) {
            if (path.getParent() == null) {
                throw missing;
            }
            return followed(path.getParent()).resolve(path.getFileName());
        }
    }
}
