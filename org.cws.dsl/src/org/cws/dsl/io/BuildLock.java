package org.cws.dsl.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets one build at a time work on a folder. Windows renames no folder with an open file, so the lock is one byte of an
 * empty file among the user's temporary ones. The system frees it when a process is killed.
 */
final class BuildLock {
    private static final Path FILE = Path.of(
            System.getProperty("java.io.tmpdir"),
            "cws-build-" + Integer.toHexString(System.getProperty("user.name").hashCode()) + ".lock");
    private static final int LONGEST_EXIT_SECONDS = 5;

    /** The system's locks belong to a whole process, so its threads take turns first. */
    private static final Lock THREADS = new ReentrantLock(true);

    private BuildLock() {}

    static <T> T holding(Path folder, FolderLock.Work<T, FileFailure> work) throws FileFailure {
        THREADS.lock();
        try (FileChannel channel = FileChannel.open(FILE, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock(FileNames.folded(folder.toString()).hashCode() & Integer.MAX_VALUE, 1, false);
            return work.run();
        } catch (IOException cause) {
            throw new FileFailure("lock", FILE, cause);
        } finally {
            THREADS.unlock();
        }
    }

    /** Waits for the work under way, and lets no more begin. */
    static void close() {
        try {
            THREADS.tryLock(LONGEST_EXIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
