package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.cws.dsl.text.Wording;

/** Writes files so that each is whole at every moment, either old or new. */
public final class SafeOutput {
    private SafeOutput() {}

    /** Writes a definition's files into its folder, and returns their paths. */
    public static List<Path> write(Path folder, List<OutputFile> files) throws FileFailure {
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        for (OutputFile file : files) {
            for (String step : file.name().split("/", -1)) {
                Optional<String> flaw = FileNames.flaw(step);
                if (flaw.isPresent()) {
                    throw new FileFailure("cannot write " + Wording.quoted(file.name()) + " in " + folder
                            + ": its name " + flaw.get());
                }
            }
            contents.put(folder.resolve(file.name()), file.bytes());
        }
        write(contents);
        return List.copyOf(contents.keySet());
    }

    public static void write(Path file, byte[] bytes) throws FileFailure {
        write(Map.of(file, bytes));
    }

    /** Writes all beside their places first, so that a full disk changes none. Files that are right already stay untouched. */
    public static void write(Map<Path, byte[]> contents) throws FileFailure {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        Path current = null;
        try {
            for (Map.Entry<Path, byte[]> content : contents.entrySet()) {
                // A link keeps leading to its file.
                current = Files.isSymbolicLink(content.getKey())
                        ? content.getKey().toRealPath()
                        : content.getKey();
                if (!holds(current, content.getValue())) {
                    Path draft = draftFor(current);
                    drafts.put(current, draft);
                    Files.write(draft, content.getValue(), StandardOpenOption.CREATE_NEW);
                    keepPermissions(current, draft);
                }
            }
            for (Path target : List.copyOf(drafts.keySet())) {
                current = target;
                Files.move(drafts.get(target), target, StandardCopyOption.ATOMIC_MOVE);
                drafts.remove(target);
            }
        } catch (IOException cause) {
            throw new FileFailure("write", current, cause);
        } finally {
            drafts.values().forEach(draft -> draft.toFile().delete());
        }
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        return file.toFile().isFile()
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(old, PosixFileAttributeView.class);
        if (posix != null
                && old.toFile().exists()
                && !posix.readAttributes().permissions().equals(Files.getPosixFilePermissions(draft))) {
            Files.setPosixFilePermissions(draft, posix.readAttributes().permissions());
        }
    }

    /** An administrator may write anything, but the mark still says what the user wants. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE);
    }

    private static Path draftFor(Path target) throws IOException {
        if (target.toFile().isDirectory()) {
            throw new FileSystemException(target.toString(), null, "a folder has that name");
        } else if (target.toFile().exists() && isReadOnly(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path folder = target.toAbsolutePath().getParent();
        if (!folder.toFile().isDirectory()) {
            Files.createDirectories(folder);
        }
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return folder.resolve("." + target.getFileName() + "." + unique + ".tmp");
    }
}
