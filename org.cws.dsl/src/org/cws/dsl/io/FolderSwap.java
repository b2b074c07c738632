package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * Changes several files of a folder at one stroke, so that a kill never leaves some old and some new: a new folder is
 * filled beside it, and takes its place. The caller holds the {@link BuildLock}.
 */
final class FolderSwap {
    private final Path folder;
    private final Path fresh;
    private final Path old;

    /** The folder is no link. */
    FolderSwap(Path folder) {
        this.folder = folder;
        this.fresh = folder.resolveSibling("." + folder.getFileName() + ".cws-new");
        this.old = folder.resolveSibling("." + folder.getFileName() + ".cws-old");
    }

    /** Clears up after a kill. Only one between the two renames leaves both folders, and then the old one comes back. */
    void recover() throws FileFailure {
        try {
            if (fresh.toFile().exists()) {
                if (old.toFile().exists()) {
                    LockedFileRetry.retry(() -> Files.move(old, folder));
                }
                FileUtils.deleteQuietly(fresh.toFile());
            } else if (old.toFile().exists()) {
                FileUtils.deleteQuietly(old.toFile());
            }
        } catch (IOException cause) {
            throw new FileFailure("an interrupted build has left the files of " + folder + " in " + old
                    + ", and they cannot be moved back; take what you need from there, and delete that folder");
        }
    }

    /**
     * Gives each file its content, or leaves it out where there is none. The folder's other files come along.
     *
     * @param subfolders those that hold output; with any other, the folder is the user's place of work, and stays put
     * @return false, with nothing changed, if it cannot be done, as when Windows has a file in the folder open
     */
    boolean change(Map<Path, Optional<byte[]>> contents, Set<Path> subfolders) throws FileFailure {
        boolean exists = folder.toFile().exists();
        if (old.toFile().exists() || exists && !folder.toFile().isDirectory()) {
            return false;
        }
        try {
            if (exists) {
                carryOver(folder, contents.keySet(), subfolders);
            }
            for (Map.Entry<Path, Optional<byte[]>> content : contents.entrySet()) {
                if (content.getValue().isPresent()) {
                    write(content.getKey(), content.getValue().get());
                }
            }
            if (exists) {
                Files.move(folder, old, StandardCopyOption.ATOMIC_MOVE);
            }
            Files.move(fresh, folder, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException impossible) {
            return false;
        } finally {
            recover();
        }
    }

    /** A second name for a file costs no copy, and keeps its time and permissions. */
    private void carryOver(Path from, Set<Path> changed, Set<Path> subfolders) throws IOException, FileFailure {
        Files.copy(from, inFresh(from), StandardCopyOption.COPY_ATTRIBUTES);
        for (Path entry : SourceFinder.entries(from)) {
            BasicFileAttributes kind =
                    Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (kind.isDirectory() && !kind.isOther() && subfolders.contains(entry)) {
                carryOver(entry, changed, subfolders);
            } else if (!kind.isRegularFile()) {
                throw new FileSystemException(entry.toString());
            } else if (!changed.contains(entry)) {
                Files.createLink(inFresh(entry), entry);
            }
        }
    }

    private void write(Path file, byte[] content) throws IOException {
        Path draft = inFresh(file);
        if (!draft.getParent().toFile().isDirectory()) {
            Files.createDirectories(draft.getParent());
        }
        Files.write(draft, content, StandardOpenOption.CREATE_NEW);
        SafeOutput.keepPermissions(file, draft);
    }

    private Path inFresh(Path path) {
        return fresh.resolve(folder.relativize(path));
    }
}
