package org.cws.dsl.games.flashpoint.audit;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;

/** Draws a bitmap in pale grays with its patches marked, at four bits a pixel so that a large one fits into memory. */
final class MarkedBitmap {
    private static final int BITS = 4;
    private static final int GRAYS = 14;
    private static final int MARKED = GRAYS;
    private static final int BLACK = GRAYS + 1;
    private static final int DARKEST = 151;
    private static final int GRAY_STEP = 8;
    private static final int MAGENTA = 0xFF00FF;

    private MarkedBitmap() {}

    static byte[] png(Pixels bitmap, SolidPixels solid, List<Patch> framed, String comment) {
        int[] palette = new int[1 << BITS];
        Arrays.setAll(
                palette,
                index -> index < GRAYS ? Rgb.gray(DARKEST + index * GRAY_STEP).packed() : 0);
        palette[MARKED] = MAGENTA;
        BufferedImage image = new BufferedImage(
                bitmap.width(),
                bitmap.height(),
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(BITS, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
        int[] pixels = new int[bitmap.width()];
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < pixels.length; x++) {
                Rgb colour = Rgb.unpacked(bitmap.colour(x, y));
                pixels[x] = solid.contains(x, y)
                        ? MARKED
                        : (colour.red() + colour.green() + colour.blue()) * GRAYS / (Rgb.CHANNELS * Rgb.BRIGHTEST + 1);
            }
            image.getRaster().setPixels(0, y, pixels.length, 1, pixels);
        }
        new PatchOutlines(image.getRaster(), BLACK, GRAYS - 1).draw(framed);
        return encoded(image, comment);
    }

    private static byte[] encoded(BufferedImage image, String comment) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
            metadata.mergeTree(IIOMetadataFormatImpl.standardMetadataFormatName, commentTree(comment));
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static IIOMetadataNode commentTree(String comment) {
        IIOMetadataNode entry = new IIOMetadataNode("TextEntry");
        entry.setAttribute("keyword", "Comment");
        entry.setAttribute("value", comment);
        IIOMetadataNode root = new IIOMetadataNode(IIOMetadataFormatImpl.standardMetadataFormatName);
        root.appendChild(new IIOMetadataNode("Text")).appendChild(entry);
        return root;
    }
}
