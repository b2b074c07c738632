package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file or folder cannot be read or written. The message names it and the cause, for the user. */
public final class FileFailure extends Failure {
    private static final long serialVersionUID = 1L;
    private static final Pattern PROGRAM_FILES = Pattern.compile("(?i)[\\\\/]Program Files( \\(\\w+\\))?[\\\\/]");

    public FileFailure(String message) {
        super(message);
    }

    /** The action is a verb, such as "read". */
    public FileFailure(String action, Path path, IOException cause) {
        super("cannot " + action + " " + path + ": " + reason(cause), cause);
    }

    /** The same for writing or deleting, which Windows denies to ordinary users under Program Files. */
    static FileFailure ofChange(String action, Path path, IOException cause) {
        if (cause instanceof AccessDeniedException
                && PROGRAM_FILES.matcher(path.toString()).find()) {
            return new FileFailure("cannot " + action + " " + path
                    + ": permission is denied, and Windows protects what is under Program Files; copy the game to a"
                    + " folder of your own, such as C:\\Games, and mod and play that copy");
        }
        // Windows calls a path below a file missing.
        boolean isBelowAFile = Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
                .anyMatch(Files::isRegularFile);
        return new FileFailure(action, path, isBelowAFile ? new NotDirectoryException(path.toString()) : cause);
    }

    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission is denied; it may be read-only, or open in another program";
        } else if (cause instanceof FileAlreadyExistsException
                || cause instanceof NotDirectoryException
                || String.valueOf(cause.getMessage()).endsWith("Not a directory")) {
            return "a file stands where a folder is needed";
        } else if (cause instanceof FileSystemLoopException) {
            return "the folder links to itself";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return reason == null || reason.isEmpty()
                ? "the system gives no reason"
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
