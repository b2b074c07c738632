package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Waits briefly for a file that another program has open, as a virus scanner on Windows has each new one. */
final class LockedFileRetry {
    /** The pauses double up to this one, which makes 1.3 seconds in all. */
    private static final long LONGEST_PAUSE_MILLIS = 640;

    private static final long FIRST_PAUSE_MILLIS = 10;

    @FunctionalInterface
    interface Attempt<T> {
        T run() throws IOException;
    }

    private LockedFileRetry() {}

    static <T> T retry(Attempt<T> attempt) throws IOException {
        for (long pause = FIRST_PAUSE_MILLIS; ; pause *= 2) {
            try {
                return attempt.run();
            } catch (FileSystemException failure) {
                if (pause > LONGEST_PAUSE_MILLIS || !mayBeHeld(failure)) {
                    throw failure;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
            }
        }
    }

    /** Windows reports denied access, or a sharing violation, for which Java has no class of its own. */
    private static boolean mayBeHeld(FileSystemException failure) {
        return failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
    }
}
