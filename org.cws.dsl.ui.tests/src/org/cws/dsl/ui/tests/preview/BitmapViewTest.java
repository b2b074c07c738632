package org.cws.dsl.ui.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A terrain set's bitmap in the Preview view. */
class BitmapViewTest extends PreviewWorkbenchTest {
    private static final int FIRST_LEVEL = 0xA4AF6A;
    private static final int SECOND_LEVEL = 0x848E51;

    @TempDir
    private Path exports;

    private ITextEditor editor;

    @BeforeEach
    void showABitmap() throws Exception {
        write(
                "terrain.cws",
                Files.readString(
                        Path.of(System.getProperty("cws.root"), "examples", "flashpoint", "central-europe.cws")));
        editor = show("terrain.cws", "CentralEurope");
        export(FIRST_LEVEL, 400);
        Settings.store().setValue(Settings.BITMAP, exports.resolve("map.png").toString());
        Ui.until("the map", () -> view.canvas().sheet().frame().isPresent());
        view.canvas().getVerticalBar().setSelection(0);
        marks("Show the whole map").forEach(this::click);
        marks("Show the layer Bitmap").forEach(this::click);
    }

    @AfterEach
    void putItAway() {
        switchTool("Map bitmap", false);
    }

    /** Seven columns, so that the middle is that of hex 403. SWT saves a width that is no multiple of 4 with wrong colours. */
    private void export(int colour, int height) {
        ImageData pixels = new ImageData(408, height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int at = 0; at < 408 * height; at++) {
            pixels.setPixel(at % 408, at / 408, colour);
        }
        ImageLoader png = new ImageLoader();
        png.data = new ImageData[] {pixels};
        png.save(exports.resolve("map.png").toString(), SWT.IMAGE_PNG);
    }

    private Point middle() {
        return view.canvas().sheet().frame().map(frame -> frame.box().centre()).orElse(new Point(0, 0));
    }

    private String tip() {
        return view.canvas().sheet().hit(middle()).map(hit -> hit.mark().tip()).orElse("");
    }

    private void click(ArrangedPage.Hit button) {
        Point at = button.placed()
                .toSheet(((Shape.Rectangle) button.mark().shapes().get(0)).box().centre());
        mouse(SWT.MouseDown, at);
        mouse(SWT.MouseUp, at);
    }

    private RGB painted() {
        Image image = new Image(view.canvas().getDisplay(), 1600, 1200);
        GC gc = new GC(image);
        Event paint = new Event();
        paint.gc = gc;
        view.canvas().notifyListeners(SWT.Paint, paint);
        gc.dispose();
        ImageData pixels = image.getImageData();
        image.dispose();
        // Inside hex 101, which is in sight in the smallest view.
        Point at = view.canvas().sheet().zoomable().orElseThrow().toSheet(new Point(30, 50));
        return pixels.palette.getRGB(pixels.getPixel((int) at.x(), (int) at.y()));
    }

    @Test
    void itFollowsTheTypingAndANewExport() throws Exception {
        assertTrue(tip().startsWith("Hex 403: level 0, 0 m"), tip());
        type(editor, "base 0 m", "base 75 m");
        Ui.until("the new base", () -> tip().contains("level 0, 75 m"));
        export(SECOND_LEVEL, 401);
        Ui.until("the new export", () -> tip().contains("level 1, 125 m"));
        switchTool("Map bitmap", false);
        Ui.until("the map to go", () -> view.canvas().sheet().frame().isEmpty());
        Settings.store().setValue(Settings.BITMAP, exports.resolve("map.png").toString());
        Ui.until("the button", () -> tool("Map bitmap").getSelection());
    }

    @Test
    void aBitmapThatIsChosenComesIntoSight() throws Exception {
        switchTool("Map bitmap", false);
        Ui.until("the map to go", () -> view.canvas().sheet().frame().isEmpty());
        view.canvas().getVerticalBar().setSelection(300);
        assertEquals(300, view.canvas().getVerticalBar().getSelection());
        Settings.store().setValue(Settings.BITMAP, exports.resolve("map.png").toString());
        Ui.until("the map", () -> view.canvas().sheet().frame().isPresent());
        assertEquals(0, view.canvas().getVerticalBar().getSelection());
    }

    @Test
    void aLayerTintsTheBitmap() {
        assertEquals(new RGB(0xA4, 0xAF, 0x6A), painted());
        click(marks("Show the layer Roads").get(0));
        assertTrue(painted().blue > 0xD0, painted().toString());
    }

    @Test
    void theWheelZoomsADragPansAndTypingKeepsThePlace() throws Exception {
        Event wheel = new Event();
        wheel.x = (int) middle().x();
        wheel.y = (int) middle().y();
        wheel.stateMask = SWT.MOD1;
        wheel.count = 1;
        for (int turn = 0; turn < 3; turn++) {
            view.canvas().notifyListeners(SWT.MouseVerticalWheel, wheel);
        }
        assertTrue(tip().startsWith("Hex 403"), tip());
        double hex = 64
                / 400.0
                * 1.25
                * 1.25
                * 1.25
                * view.canvas().sheet().frame().orElseThrow().box().height();
        mouse(SWT.MouseDown, middle());
        mouse(SWT.MouseMove, middle().plus(0, hex));
        mouse(SWT.MouseUp, middle().plus(0, hex));
        type(editor, "base 0 m", "base 75 m");
        Ui.until("the hex above", () -> tip().startsWith("Hex 402: level 0, 75 m"));
    }

    @Test
    void aDoubleClickOpensTheRowOfTheMainGround() {
        mouse(SWT.MouseDown, middle());
        mouse(SWT.MouseDoubleClick, middle());
        mouse(SWT.MouseUp, middle());
        assertEquals("Mixed", ((ITextSelection) editor.getSelectionProvider().getSelection()).getText());
    }
}
