package org.cws.dsl.games.flashpoint.audit;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.games.flashpoint.png.PngHeader;
import org.cws.dsl.games.flashpoint.png.PngLines;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;

/** A PNG file within the limits. */
public record Bitmap(Path file, PngHeader header) {
    /** Reads no more than the declared size. */
    public static Bitmap open(Path file) throws FileFailure {
        byte[] start = GameFiles.start(file, PngHeader.BYTES);
        if (!PngHeader.isSigned(start)) {
            throw new FileFailure(
                    file + " is not a PNG image; export the map as PNG, since other formats change its colours");
        }
        PngHeader header = PngHeader.of(start).orElseThrow(() -> damaged(file));
        long width = header.width();
        long height = header.height();
        if (Math.max(width, height) > MapLimits.BITMAP_SIDE || width * height > MapLimits.BITMAP_PIXELS) {
            throw new FileFailure(file + " is " + width + " x " + height + " pixels, and the limit is "
                    + MapLimits.BITMAP_PIXELS + " pixels, or " + MapLimits.BITMAP_SIDE + " on a side");
        }
        return new Bitmap(file, header);
    }

    public int width() {
        return (int) header.width();
    }

    public int height() {
        return (int) header.height();
    }

    private static FileFailure damaged(Path file) {
        return new FileFailure("cannot read " + file + ": the image is damaged or incomplete");
    }

    /** A decoding that is under way. */
    @FunctionalInterface
    public interface Decoding {
        Pixels await() throws FileFailure;
    }

    /** Decodes it in another thread, while this one reads the terrain set. */
    public Decoding startDecoding() {
        FutureTask<Pixels> task = new FutureTask<>(this::decode);
        Thread thread = new Thread(task, "Decoding " + file.getFileName());
        thread.setDaemon(true);
        thread.start();
        return () -> {
            try {
                return Uninterruptibles.getUninterruptibly(task);
            } catch (ExecutionException failed) {
                Throwables.throwIfInstanceOf(failed.getCause(), FileFailure.class);
                throw new IllegalStateException(failed.getCause());
            }
        };
    }

    byte[] bytes() throws FileFailure {
        return GameFiles.read(file).orElseThrow(() -> damaged(file));
    }

    public Pixels decode() throws FileFailure {
        try (PngLines lines = new PngLines(file, header)) {
            return new Pixels(this, lines);
        } catch (IOException damage) {
            throw damaged(file);
        } catch (OutOfMemoryError exhausted) {
            throw new FileFailure("cannot read " + file + ": the image does not fit into memory");
        }
    }
}
