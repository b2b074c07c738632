package org.cws.dsl.ui.tests.pictures;

import java.nio.file.Path;
import org.cws.dsl.draw.Box;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;

/** Follows terrain-map.md. */
final class TerrainMapWalk {
    private static final int NARROW = 460;
    private static final int LAST_ROWS = 311;

    private TerrainMapWalk() {}

    static void follow(Reader reader) throws Throwable {
        Editing gardens = reader.newVariantOfExample("terrain CentralEurope", "Gardens");
        reader.write(gardens, 0);
        gardens.save();
        Drawing preview = Drawing.preview();
        preview.take(
                "terrain",
                "Hexes",
                NARROW,
                panel -> new Box(panel.x(), panel.bottom() - LAST_ROWS, panel.width(), LAST_ROWS));

        // The button does the same, after a file dialog of the system.
        Settings.store()
                .setValue(Settings.BITMAP, Path.of("map.png").toAbsolutePath().toString());
        Ui.until(
                "the bitmap is shown", () -> preview.canvas().sheet().zoomable().isPresent());
        preview.takeMap("audit");
        preview.take("audit-list", reader.bold("Problems"));
    }
}
