package org.cws.dsl.cli;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Runs the commonest commands in one process, so that the launcher can archive the classes that they load. */
public final class ClassDataTraining {
    private static final int BITMAP_SIDE = 400;

    private ClassDataTraining() {}

    /** Takes the folder of the examples, and a folder to build them into. */
    public static void main(String[] arguments) throws IOException {
        String examples = arguments[0];
        Main.runFirst("check", examples);
        Main.run(Console.system(), "build", examples, "-o", arguments[1]);

        File bitmap = new File(arguments[1], "map.png");
        ImageIO.write(new BufferedImage(BITMAP_SIDE, BITMAP_SIDE, BufferedImage.TYPE_3BYTE_BGR), "png", bitmap);
        String terrain = new File(examples, "flashpoint/central-europe.cws").getPath();
        Main.run(Console.system(), "audit", terrain, bitmap.getPath(), "-o", bitmap + ".html", "--format", "json");
        Main.run(Console.system(), "audit", terrain, bitmap.getPath());
    }
}
