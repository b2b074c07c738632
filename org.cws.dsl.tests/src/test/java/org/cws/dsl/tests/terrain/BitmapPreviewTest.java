package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Viewpoint;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The audit of a bitmap in the preview of a terrain set. */
class BitmapPreviewTest {
    private final Workspace workspace = new Workspace(Formats.LANGUAGE);
    private final LivePreview preview = new LivePreview(workspace);

    @TempDir
    private Path folder;

    private Path source;
    private Path bitmap;
    private String text;

    @BeforeEach
    void chooseABitmap() throws IOException {
        text = Files.readString(Path.of(DrawnBitmap.SET));
        source = Files.writeString(folder.resolve("a.cws"), text);
        bitmap = new DrawnBitmap(3, 3).ground(DrawnBitmap.WOODS, 202).write(folder.resolve("map.png"));
        preview.showBitmap(Optional.of(bitmap));
    }

    private Page typed(String old, String replacement) {
        workspace.edit(source, text.replace(old, replacement));
        return preview.at(source, text.indexOf("hex Woods")).page().orElseThrow();
    }

    private static Mark middleHex(Page page) {
        Picture map = page.panels().get(0).picture();
        Point centre = DrawnBitmap.centre(202);
        return map.markAt(new Point(map.width() / 2, map.height() * centre.y() / 224))
                .orElseThrow();
    }

    @Test
    void aHexTellsItsValuesAndLeadsToItsRows() {
        Mark hex = middleHex(typed("", ""));
        assertEquals("""
                Hex 202: level 0, 0 m
                Heavy Woods 100%
                Estimated: visibility 10, cover 60, mobility 20, height 20 m""", hex.tip());
        assertTrue(hex.source().orElseThrow().touches(text.indexOf("Heavy Woods")));
        assertEquals(
                List.of("Go to hex 'Heavy Woods'", "Go to hex 'Mixed'", "Go to elevation 'Elevation 1'"),
                hex.menu().orElseThrow().apply(new Point(0, 0)).stream()
                        .map(MenuEntry::title)
                        .toList());
    }

    @Test
    void itFollowsAValueAndAColourAsTheyAreTyped() {
        typed("", "");
        assertTrue(middleHex(typed("cover 60", "cover 33")).tip().contains("cover 33"));
        assertTrue(middleHex(typed("#2C3917", "#2C9917")).tip().contains("Mixed 100%"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#2C3917|rgb(300, 0, 0)",
                "#2C3917|rgb(9..1, 0..0, 0..0)",
                "#2C3917|#C1A98D",
                "color #2C3917|''",
                "color otherwise|color #010101",
                "weight 4|weight -4",
                "#A4AF6A|rgb(300, 0, 0)"
            })
    void aSetWithErrorsIsStillDrawn(String old, String replacement) {
        Page page = typed(old, replacement);
        for (Panel.Layer layer : page.panels().get(0).layers()) {
            Box whole = new Box(0, 0, layer.picture().width(), layer.picture().height());
            layer.picture().scene().orElseThrow().pixels(whole, 30, 40);
            layer.picture().scene().orElseThrow().shapes(whole, 1);
            layer.key().get();
        }
        assertTrue(middleHex(page).tip().startsWith("Hex 202"));
    }

    @Test
    void aNewExportReplacesThePictureAndADamagedOneLeavesNone() throws IOException {
        Page first = typed("", "");
        assertFalse(preview.isBitmapOutdated());
        assertSame(first, preview.at(source, 0).page().orElseThrow());
        new DrawnBitmap(3, 3).level(1, 202).write(bitmap);
        assertTrue(preview.isBitmapOutdated());
        assertTrue(middleHex(preview.at(source, 0).page().orElseThrow()).tip().startsWith("Hex 202: level 1, 50 m"));
        Files.write(bitmap, Arrays.copyOf(Files.readAllBytes(bitmap), 60));
        LivePreview.State damaged = preview.at(source, 0);
        assertTrue(damaged.notice().endsWith("the image is damaged or incomplete"));
        assertTrue(damaged.page().orElseThrow().panels().stream().noneMatch(Panel::isZoomable));
    }

    @Test
    void aFindingGoesToItsPlace() throws IOException {
        new DrawnBitmap(30, 20).level(2, 2515).write(bitmap);
        Page page = typed("", "");
        Viewpoint view = page.panels().get(1).picture().marks().stream()
                .flatMap(mark -> mark.steering().stream())
                .findFirst()
                .orElseThrow()
                .apply(Viewpoint.WHOLE);
        ArrangedPage sheet = ArrangedPage.of(page, 800, "").seenFrom(view);
        String tip = sheet.hit(sheet.frame().orElseThrow().box().centre())
                .orElseThrow()
                .mark()
                .tip();
        assertTrue(view.zoom() > 2 && tip.endsWith("No vehicle can drive from the rest of the map to hex 2515."), tip);
    }
}
