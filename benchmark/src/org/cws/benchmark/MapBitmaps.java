package org.cws.benchmark;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.cws.dsl.games.flashpoint.audit.HexGrid;

/** The terrain set and the bitmaps that audits are timed on. */
record MapBitmaps(Inputs inputs) {
    private static final int LARGE_SIDE = 7950;

    Path terrain() {
        return inputs.checkout().resolve("examples/flashpoint/central-europe.cws");
    }

    Path nordheim() {
        return inputs.checkout().resolveSibling("shared/data/terrain/Nordheim.png");
    }

    /** Nordheim side by side with itself, on the grid, up to nearly the limit of 64 million pixels. */
    Path large() throws IOException {
        Path file = Files.createDirectories(inputs.folder()).resolve("large.png");
        if (!Files.exists(file)) {
            BufferedImage tile = ImageIO.read(nordheim().toFile());
            HexGrid grid = HexGrid.of(tile.getWidth(), tile.getHeight());
            BufferedImage large = new BufferedImage(LARGE_SIDE, LARGE_SIDE, BufferedImage.TYPE_4BYTE_ABGR);
            Graphics2D pen = large.createGraphics();
            for (int y = 0; y < LARGE_SIDE; y += grid.rows() * HexGrid.HEIGHT) {
                for (double x = 0; x < LARGE_SIDE; x += grid.columns() * HexGrid.PITCH) {
                    pen.drawImage(tile, (int) Math.round(x), y, null);
                }
            }
            ImageIO.write(large, "png", file.toFile());
        }
        return file;
    }
}
