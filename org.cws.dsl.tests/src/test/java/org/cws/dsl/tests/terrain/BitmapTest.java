package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lines are read while the rest is decoded, and those of an interlaced bitmap are whole only at the end. */
class BitmapTest {
    @Test
    void itGivesTheSameMapAsAPlainOne(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(408, 700, BufferedImage.TYPE_3BYTE_BGR);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, x + y < 500 ? 0xA4AF6A : 0x848E51);
            }
        }
        String plain = audit(image, ImageWriteParam.MODE_DISABLED, folder);
        assertTrue(plain.replace(" ", "").contains("\"level\":1"), plain);
        assertEquals(plain, audit(image, ImageWriteParam.MODE_DEFAULT, folder));
    }

    @Test
    void aBitmapThatIsExportedAgainMeanwhileIsRefused(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("map.png");
        ImageIO.write(new BufferedImage(3, 3, BufferedImage.TYPE_3BYTE_BGR), "png", file.toFile());
        Bitmap opened = Bitmap.open(file);
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_3BYTE_BGR), "png", file.toFile());
        assertThrows(FileFailure.class, opened::decode);
    }

    private static String audit(BufferedImage image, int interlacing, Path folder) throws IOException {
        Path file = folder.resolve("map.png");
        Files.deleteIfExists(file);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(interlacing);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        String terrain =
                Checkout.EXAMPLES.resolve("flashpoint/central-europe.cws").toString();
        return Run.in(folder, "audit", terrain, "map.png", "--format", "json")
                .succeeded()
                .out();
    }
}
