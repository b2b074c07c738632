package org.cws.dsl.ui.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.draw.CaretHighlight;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class PreviewViewTest extends PreviewWorkbenchTest {
    @Test
    void followsTheCursorAndTheTyping() throws Exception {
        ITextEditor editor = show("1861.cws", "Sumter");
        type(editor, "cash 250", "cash 308");
        Ui.until("the new cash", () -> !marks("Opening cash, Union: 500–550").isEmpty());

        Editors.documentOf(editor).set(text(editor) + "\nscenario Later extends Sumter { begins July 1861 }\n");
        editor.selectAndReveal(text(editor).indexOf("July"), 0);
        Ui.until("the second scenario", () -> shows("Later"));
        editor.selectAndReveal(text(editor).indexOf("victory"), 0);
        Ui.until("the first again", () -> shows("Sumter"));

        page.closeAllEditors(false);
        Ui.until("an empty view", () -> view.state().page().isEmpty());
    }

    @Test
    void keepsTheLastGoodPictureAndDragsNothingWhileTheTextIsBroken() throws Exception {
        ITextEditor editor = show("1862.cws", "Spring1862");
        Page good = view.state().page().orElseThrow();
        type(editor, "begins March 1862", "begins {");
        Ui.until("the notice", () -> !view.state().current());
        assertSame(good, view.state().page().orElseThrow());

        String broken = text(editor);
        dragToCorner("Atlanta");
        assertEquals(broken, text(editor));
    }

    private void click(Point at) {
        mouse(SWT.MouseDown, at);
        mouse(SWT.MouseUp, at);
    }

    /** The events up to the second release. */
    private void pressTwice(Point at) {
        click(at);
        mouse(SWT.MouseDown, at);
        mouse(SWT.MouseDoubleClick, at);
    }

    private void key(char character) {
        Event event = new Event();
        event.character = character;
        event.keyCode = character;
        view.canvas().notifyListeners(SWT.KeyDown, event);
    }

    private void assertOnlyTheVariantMovedRichmond(ITextEditor variant) {
        assertTrue(text(variant).contains("city Richmond at 21, 19"), text(variant));
        assertEquals(1, page.getEditorReferences().length);
    }

    private ITextEditor showEmptyVariant() throws Exception {
        write("mine.cws", "use \"1861.cws\"\n\nscenario Mine extends Sumter {\n}\n");
        return show("mine.cws", "Mine");
    }

    @Test
    void aClickSelectsAnInheritedCityAndTheNextDragChangesTheVariant() throws Exception {
        ITextEditor variant = showEmptyVariant();
        click(city("Richmond"));
        Ui.settle();

        assertTrue(shows("Mine"));
        assertEquals(
                marks("Richmond (city").stream()
                        .flatMap(hit -> hit.mark().highlight().stream())
                        .map(CaretHighlight::shapes)
                        .toList(),
                view.canvas().highlights().stream()
                        .map(ArrangedPage.Overlay::shapes)
                        .toList());
        key(SWT.ESC);
        assertEquals(List.of(), view.canvas().highlights());
        dragToCorner("Richmond");
        assertOnlyTheVariantMovedRichmond(variant);
    }

    @Test
    void aDragRightAfterAClickIsNoDoubleClick() throws Exception {
        ITextEditor variant = showEmptyVariant();
        pressTwice(city("Richmond"));
        mouse(SWT.MouseMove, new Point(0, 0));
        mouse(SWT.MouseUp, new Point(0, 0));

        assertOnlyTheVariantMovedRichmond(variant);
    }

    @Test
    void enterOpensTheSourceOfWhatIsSelected() throws Exception {
        showEmptyVariant();
        click(city("Richmond"));
        key(SWT.CR);

        assertEquals("map.cws", active().getTitle());
    }

    @Test
    void aDoubleClickOpensTheSource() throws Exception {
        show("1861.cws", "Sumter");
        pressTwice(city("Richmond"));
        mouse(SWT.MouseUp, city("Richmond"));

        ITextSelection selection =
                (ITextSelection) active().getSelectionProvider().getSelection();
        assertEquals("map.cws", active().getTitle());
        assertEquals(text(active()).indexOf("Richmond at 474"), selection.getOffset());
        assertEquals("Richmond", selection.getText());
        assertFalse(active().isDirty());
    }

    @Test
    void aDragIsOneUndoableEdit() throws Exception {
        show("1862.cws", "Spring1862");
        Point target = city("Columbia").towards(city("Raleigh"), 0.5);
        mouse(SWT.MouseDown, city("Atlanta"));
        mouse(SWT.MouseMove, target.plus(-30, 0));
        mouse(SWT.MouseMove, target);
        mouse(SWT.MouseUp, target);

        String moved = text(active());
        assertTrue(moved.matches("(?s).*city Atlanta at 3(8[7-9]|9[0-3]), 24[2-8]\n.*"), moved);
        Ui.until("the city to move", () -> city("Atlanta").distance(target) < 3);

        active().getAdapter(ITextOperationTarget.class).doOperation(ITextOperationTarget.UNDO);
        assertEquals(read("1862.cws"), text(active()));
        assertFalse(active().isDirty());
        Ui.until("the city to return", () -> !marks("Atlanta (city 1) at 265, 290")
                .isEmpty());
    }

    @Test
    void aDragInAVariantChangesOnlyTheVariant() throws Exception {
        ITextEditor editor = show("1862.cws", "Spring1862");
        String before = text(editor);
        dragToCorner("Nashville");

        assertEquals(before.replace("city Nashville {", "city Nashville at 21, 19 {"), text(editor));
        assertEquals(1, page.getEditorReferences().length);
    }

    @Test
    void atFullSizeAClickFindsItsCityAfterScrolling() throws Exception {
        show("1861.cws", "Sumter");
        switchTool("Full size", true);
        assertTrue(marks("Richmond (city").get(0).placed().scale() > 0.99);
        view.canvas().getHorizontalBar().setSelection(100);
        view.canvas().getVerticalBar().setSelection(100);
        Point at = city("Richmond")
                .plus(
                        -view.canvas().getHorizontalBar().getSelection(),
                        -view.canvas().getVerticalBar().getSelection());
        pressTwice(at);
        mouse(SWT.MouseUp, at);
        switchTool("Full size", false);
        view.canvas().getVerticalBar().setSelection(0);

        assertEquals(
                "Richmond", ((ITextSelection) active().getSelectionProvider().getSelection()).getText());
    }

    @Test
    void escapeCancelsADrag() throws Exception {
        ITextEditor editor = show("1862.cws", "Spring1862");
        mouse(SWT.MouseDown, city("Nashville"));
        mouse(SWT.MouseMove, city("Memphis"));
        key(SWT.ESC);
        mouse(SWT.MouseUp, city("Memphis"));

        assertFalse(editor.isDirty());
    }

    @Test
    void paintsACityInItsOwnersColour() throws Exception {
        show("1861.cws", "Sumter");
        Image image = new Image(view.canvas().getDisplay(), 1600, 1200);
        GC gc = new GC(image);
        try {
            Event paint = new Event();
            paint.gc = gc;
            paint.setBounds(image.getBounds());
            view.canvas().notifyListeners(SWT.Paint, paint);
        } finally {
            gc.dispose();
        }
        ImageData pixels = image.getImageData();
        image.dispose();
        Point at = city("Pittsburgh");
        RGB found = pixels.palette.getRGB(pixels.getPixel((int) at.x(), (int) at.y()));
        assertEquals(Colour.BLUE, new Colour(found.red, found.green, found.blue));
    }
}
