package org.cws.dsl.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Lets one thread of one process at a time work in a folder. The system frees the lock of a process that is killed. */
public final class FolderLock {
    /** The file that is locked. It is there only during the work, or after a kill, and means nothing by itself. */
    public static final String FILE = ".cws-lock";

    private static final long PATIENCE_SECONDS = 30;
    private static final long PAUSE_MILLIS = 25;

    /** What is done under the lock. It must not ask for the lock again. */
    @FunctionalInterface
    public interface Work<T, F extends Failure> {
        T run() throws F, FileFailure;
    }

    private FolderLock() {}

    /** Waits for its turn. The system's locks belong to a whole process, so its threads take turns here first. */
    public static synchronized <T, F extends Failure> T during(Path folder, Work<T, F> work) throws F, FileFailure {
        Path file = folder.resolve(FILE);
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (System.nanoTime() - end < 0) {
            try (FileChannel channel = LockedFileRetry.retry(
                    () -> FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE))) {
                // Windows lets nobody read what is locked, so the lock lies beyond the file's end.
                if (channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null && isCurrent(channel)) {
                    try {
                        return work.run();
                    } finally {
                        retire(file, channel);
                    }
                }
            } catch (IOException cause) {
                throw FileFailure.ofChange("write in", folder, cause);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
        }
        throw new FileFailure(
                "another install or restore is at work in " + folder + ", so nothing is changed; try again after it");
    }

    private static boolean isCurrent(FileChannel channel) throws IOException {
        return channel.size() == 0;
    }

    /** Deletes the file, and marks it for a process that has opened it already, which must start again. */
    private static void retire(Path file, FileChannel channel) {
        try {
            Files.delete(file);
            channel.write(ByteBuffer.allocate(1));
        } catch (IOException stays) {
            // The work is done, and an empty file that stays serves the next one.
        }
    }
}
