package org.cws.dsl.games.flashpoint.png;

import com.google.common.io.Closer;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.input.ReadAheadInputStream;

/** The lines of a PNG file from the top down. Another thread inflates those that come next. */
public final class PngLines implements Closeable {
    private static final int BUFFER = 1 << 16;
    private static final int AHEAD = 1 << 20;

    /** The pixels that a pass holds: the first, and the steps to the next. */
    private record Lattice(int left, int top, int across, int down) {
        int width(PngHeader header) {
            return ((int) header.width() - left + across - 1) / across;
        }

        int height(PngHeader header) {
            return width(header) == 0 ? 0 : ((int) header.height() - top + down - 1) / down;
        }
    }

    private static final List<Lattice> PLAIN = List.of(new Lattice(0, 0, 1, 1));
    private static final List<Lattice> INTERLACED = List.of(
            new Lattice(0, 0, 8, 8),
            new Lattice(4, 0, 8, 8),
            new Lattice(0, 4, 4, 8),
            new Lattice(2, 0, 4, 4),
            new Lattice(0, 2, 2, 4),
            new Lattice(1, 0, 2, 2),
            new Lattice(0, 1, 1, 2));

    private final Path file;
    private final PngHeader header;
    private final List<Lattice> lattices;
    private final List<PngPass> passes = new ArrayList<>();
    private final Closer streams = Closer.create();
    private final int[] woven;
    private int y;

    /** The caller has read the header, and has seen that its size is within reason. */
    public PngLines(Path file, PngHeader header) {
        this.file = file;
        this.header = header;
        lattices = header.interlaced() ? INTERLACED : PLAIN;
        woven = new int[(int) header.width()];
    }

    /** As 0xRRGGBBAA, in an array that the next call uses again. */
    public int[] next() throws IOException {
        if (y == 0) {
            openPasses();
        }
        int[] line = header.interlaced() ? weave() : passes.get(0).nextLine();
        y++;
        return line;
    }

    /** Each reads the file for itself, so that none of them has to be kept until the last arrives. */
    private void openPasses() throws IOException {
        long before = 0;
        for (Lattice lattice : lattices) {
            passes.add(open(lattice.width(header), before));
            before += (1L + header.bytes(lattice.width(header))) * lattice.height(header);
        }
    }

    private PngPass open(int width, long before) throws IOException {
        DataInputStream in =
                streams.register(new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER)));
        if (!PngHeader.of(in.readNBytes(PngHeader.BYTES)).equals(Optional.of(header))) {
            throw new IOException("the file has changed");
        }
        PngChunks chunks = new PngChunks(in);
        Inflater inflater = new Inflater();
        streams.register(inflater::end);
        InputStream inflated = new InflaterInputStream(chunks, inflater, BUFFER);
        inflated.skipNBytes(before);
        InputStream ahead = streams.register(ReadAheadInputStream.builder()
                .setInputStream(inflated)
                .setBufferSize(AHEAD)
                .get());
        return new PngPass(header, new PngColours(header, chunks), new DataInputStream(ahead), width);
    }

    private int[] weave() throws IOException {
        for (int pass = 0; pass < lattices.size(); pass++) {
            Lattice lattice = lattices.get(pass);
            if (y % lattice.down == lattice.top && lattice.width(header) > 0) {
                int[] part = passes.get(pass).nextLine();
                for (int i = 0; i < part.length; i++) {
                    woven[lattice.left + i * lattice.across] = part[i];
                }
            }
        }
        return woven;
    }

    @Override
    public void close() throws IOException {
        streams.close();
    }
}
