package org.cws.dsl.games.flashpoint.audit;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ForkJoinTask;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/** Hands the lines of an image to other cores in bands, while the rest is still being decoded. */
final class DecodedBands implements IIOReadUpdateListener {
    /** So many lines share a colour table and a thread. */
    private static final int BAND = 256;

    /** Takes the lines from one up to another. Several threads may each call it with their own. */
    @FunctionalInterface
    interface Receiver {
        void accept(BufferedImage image, int from, int to);
    }

    private final Receiver receiver;
    private final Deque<ForkJoinTask<?>> tasks = new ArrayDeque<>();
    private int handed;

    private DecodedBands(Receiver receiver) {
        this.receiver = receiver;
    }

    /** Returns once every line has been received. */
    static void read(ImageReader reader, ImageReadParam region, Receiver receiver) throws IOException {
        DecodedBands bands = new DecodedBands(receiver);
        reader.removeAllIIOReadUpdateListeners();
        reader.addIIOReadUpdateListener(bands);
        BufferedImage image = reader.read(0, region);
        while (bands.handed < image.getHeight()) {
            bands.handNext(image);
        }
        bands.tasks.forEach(ForkJoinTask::join);
    }

    private void handNext(BufferedImage image) {
        int from = handed;
        int to = Math.min(image.getHeight(), from + BAND);
        // The latest first, which this thread can take for itself.
        tasks.push(ForkJoinTask.adapt(() -> receiver.accept(image, from, to)).fork());
        handed = to;
    }

    /** The passes of an interlaced image leave out pixels, so its lines wait for the end. */
    @Override
    public void imageUpdate(
            ImageReader source,
            BufferedImage image,
            int x,
            int y,
            int width,
            int height,
            int stepX,
            int stepY,
            int[] bands) {
        if (stepX == 1 && stepY == 1 && y + height >= handed + BAND) {
            handNext(image);
        }
    }

    @Override
    public void passStarted(
            ImageReader source,
            BufferedImage image,
            int pass,
            int first,
            int last,
            int x,
            int y,
            int stepX,
            int stepY,
            int[] bands) {}

    @Override
    public void passComplete(ImageReader source, BufferedImage image) {}

    @Override
    public void thumbnailPassStarted(
            ImageReader source,
            BufferedImage image,
            int pass,
            int first,
            int last,
            int x,
            int y,
            int stepX,
            int stepY,
            int[] bands) {}

    @Override
    public void thumbnailUpdate(
            ImageReader source,
            BufferedImage image,
            int x,
            int y,
            int width,
            int height,
            int stepX,
            int stepY,
            int[] bands) {}

    @Override
    public void thumbnailPassComplete(ImageReader source, BufferedImage image) {}
}
