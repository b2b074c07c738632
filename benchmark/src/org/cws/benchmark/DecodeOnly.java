package org.cws.benchmark;

import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Decodes a PNG and does nothing else, as the measure for an audit. */
public final class DecodeOnly {
    private DecodeOnly() {}

    public static void main(String[] arguments) throws IOException {
        System.out.println(ImageIO.read(new File(arguments[0])).getWidth());
    }
}
