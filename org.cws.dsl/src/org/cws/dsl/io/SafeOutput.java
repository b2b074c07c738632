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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.cws.dsl.text.Wording;

/** Writes files so that each is whole at every moment, and so that a failure leaves all of them as they were. */
public final class SafeOutput {
    /** Puts a finished draft in a file's place. */
    @FunctionalInterface
    public interface Mover {
        Mover ATOMIC = (draft, target) -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);

        Path move(Path draft, Path target) throws IOException;
    }

    /** A file, what it held, and the draft that replaces it; without a draft it is deleted. */
    private record Step(Path file, Optional<byte[]> before, Optional<Path> draft) {}

    private final Mover mover;
    private final List<Path> drafts = new ArrayList<>();

    private SafeOutput(Mover mover) {
        this.mover = mover;
    }

    /** Writes a definition's files into its folder, and returns their paths. */
    public static List<Path> write(Path folder, List<OutputFile> files) throws FileFailure {

        Map<Path, Optional<byte[]>> contents = new LinkedHashMap<>();
        for (OutputFile file : files) {
            requireInside(folder, file.name());
            contents.put(folder.resolve(file.name()), Optional.of(file.bytes()));
        }
        change(contents, Mover.ATOMIC);
        return List.copyOf(contents.keySet());
    }

    public static void write(Path file, byte[] bytes) throws FileFailure {
        change(Map.of(file, Optional.of(bytes)), Mover.ATOMIC);
    }

    /** Refuses a name, with / between folders, that leads out of the folder or does not work on every system. */
    public static void requireInside(Path folder, String name) throws FileFailure {
        Optional<String> flaw = FileNames.flawOfPath(name);
        if (flaw.isPresent()) {
            throw new FileFailure(
                    "cannot write " + Wording.quoted(name) + " in " + folder + ": its name " + flaw.get());
        }
    }

    /**
     * Gives each file its content, in order, or deletes it where there is none. All are drafted beside their places
     * first, so that a full disk changes none. Files that are right already stay untouched.
     */
    public static void change(Map<Path, Optional<byte[]>> contents, Mover mover) throws FileFailure {
        SafeOutput output = new SafeOutput(mover);
        try {
            List<Step> steps = new ArrayList<>();
            for (Map.Entry<Path, Optional<byte[]>> content : contents.entrySet()) {
                output.prepare(content.getKey(), content.getValue()).ifPresent(steps::add);
            }
            output.takeAll(steps);
        } finally {
            output.drafts.forEach(draft -> draft.toFile().delete());
        }
    }

    /** Whether a file is what a killed write has left of another. */
    public static boolean isDraftOf(Path draft, Path file) {
        return draft.getFileName()
                .toString()
                .matches(Pattern.quote("." + file.getFileName() + ".") + "\\p{XDigit}+\\.tmp");
    }

    /** Whether a file has another content than this. It fails if so, and the file must not be changed. */
    static boolean needsChange(Path path, Optional<byte[]> content) throws FileFailure {
        return plan(path, content).isPresent();
    }

    private Optional<Step> prepare(Path path, Optional<byte[]> content) throws FileFailure {
        Optional<Step> planned = plan(path, content);
        if (planned.isEmpty()) {
            return planned;
        }
        Path file = planned.get().file();
        try {
            return Optional.of(new Step(file, planned.get().before(), draft(file, content)));
        } catch (IOException cause) {
            throw FileFailure.ofChange("write", path, cause);
        }
    }

    /** The step, as yet without its draft; nothing if the file is right already. */
    private static Optional<Step> plan(Path path, Optional<byte[]> content) throws FileFailure {
        try {
            // A link keeps leading to its file.
            Path file = content.isPresent() && Files.isSymbolicLink(path) ? path.toRealPath() : path;
            if (file.toFile().isDirectory()) {
                throw new FileSystemException(file.toString(), null, "a folder has that name");
            }
            Optional<byte[]> before = file.toFile().isFile()
                    ? Optional.of(LockedFileRetry.retry(() -> Files.readAllBytes(file)))
                    : Optional.empty();
            if (Arrays.equals(before.orElse(null), content.orElse(null))) {
                return Optional.empty();
            } else if (file.toFile().exists() && isReadOnly(file)) {
                throw new AccessDeniedException(file.toString());
            }
            return Optional.of(new Step(file, before, Optional.empty()));
        } catch (IOException cause) {
            throw FileFailure.ofChange(content.isPresent() ? "write" : "delete", path, cause);
        }
    }

    private void takeAll(List<Step> steps) throws FileFailure {
        Deque<Step> taken = new ArrayDeque<>();
        for (Step step : steps) {
            try {
                replace(step.file(), step.draft());
                taken.push(step);
            } catch (IOException cause) {
                FileFailure failure =
                        FileFailure.ofChange(step.draft().isPresent() ? "write" : "delete", step.file(), cause);
                List<String> stuck = undo(taken);
                throw stuck.isEmpty()
                        ? failure
                        : new FileFailure(
                                failure.getMessage() + "; " + Wording.allOf(stuck) + " could not be put back either");
            }
        }
    }

    /** Returns the names of the files that stay changed. */
    private List<String> undo(Deque<Step> taken) {
        List<String> stuck = new ArrayList<>();
        for (Step step : taken) {
            try {
                replace(step.file(), draft(step.file(), step.before()));
            } catch (IOException again) {
                stuck.add(step.file().getFileName().toString());
            }
        }
        return stuck;
    }

    private void replace(Path file, Optional<Path> draft) throws IOException {
        if (draft.isPresent()) {
            LockedFileRetry.retry(() -> mover.move(draft.get(), file));
            drafts.remove(draft.get());
        } else {
            LockedFileRetry.retry(() -> Files.deleteIfExists(file));
        }
    }

    private Optional<Path> draft(Path file, Optional<byte[]> content) throws IOException {
        if (content.isEmpty()) {
            return Optional.empty();
        }
        Path folder = file.toAbsolutePath().getParent();
        if (!folder.toFile().isDirectory()) {
            Files.createDirectories(folder);
        }
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path draft = folder.resolve("." + file.getFileName() + "." + unique + ".tmp");
        drafts.add(draft);
        Files.write(draft, content.get(), StandardOpenOption.CREATE_NEW);
        keepPermissions(file, draft);
        return Optional.of(draft);
    }

    static void keepPermissions(Path old, Path draft) throws IOException {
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
}
