package org.cws.dsl.ui.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.tools.draw.ArrangedPage;
import org.cws.dsl.tools.draw.Colour;
import org.cws.dsl.tools.draw.Page;
import org.cws.dsl.tools.draw.Point;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.preview.PreviewView;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PreviewViewTest extends WorkbenchTest {
    private final IWorkbenchPage page = Ui.page();
    private PreviewView view;

    @BeforeEach
    void openTheExamples() throws Exception {
        for (String name : List.of("map.cws", "rosters.cws", "1861.cws", "1862.cws")) {
            write(name, Files.readString(Path.of(System.getProperty("cws.root"), "examples", "civil-war", name)));
        }
        view = (PreviewView) page.showView(PreviewView.ID);
    }

    private ITextEditor show(String file, String definition) throws Exception {
        ITextEditor editor = (ITextEditor) IDE.openEditor(page, project.getFile(file));
        Ui.until(definition, () -> shows(definition));
        // The first picture may be of the saved file, with one of the editor's text to follow.
        Ui.settle();
        return editor;
    }

    private boolean shows(String definition) {
        return view.state().page().map(Page::name).filter(definition::equals).isPresent();
    }

    private List<ArrangedPage.Hit> marks(String tipPart) {
        return view.canvas().sheet().pictures().stream()
                .flatMap(placed -> placed.picture().marks().stream().map(mark -> new ArrangedPage.Hit(placed, mark)))
                .filter(hit -> hit.mark().tip().contains(tipPart))
                .toList();
    }

    private Point city(String label) {
        ArrangedPage.Hit hit = marks(label + " (city").get(0);
        return hit.placed().toSheet(hit.mark().handle().orElseThrow().at());
    }

    private void mouse(int type, Point at) {
        Event event = new Event();
        event.x = (int) Math.round(at.x());
        event.y = (int) Math.round(at.y());
        event.button = type == SWT.MouseMove ? 0 : 1;
        view.canvas().notifyListeners(type, event);
    }

    /** Far beyond the map's top left corner, where the position does not depend on the window's size. */
    private void dragToCorner(String label) {
        mouse(SWT.MouseDown, city(label));
        mouse(SWT.MouseMove, city(label).plus(-20, -20));
        mouse(SWT.MouseMove, new Point(0, 0));
        mouse(SWT.MouseUp, new Point(0, 0));
    }

    private ITextEditor active() {
        return (ITextEditor) page.getActiveEditor();
    }

    private static String text(ITextEditor editor) {
        return Editors.documentOf(editor).get();
    }

    private static void type(ITextEditor editor, String old, String replacement) throws BadLocationException {
        Editors.documentOf(editor).replace(text(editor).indexOf(old), old.length(), replacement);
    }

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

    @Test
    void aClickOpensTheSource() throws Exception {
        show("1861.cws", "Sumter");
        mouse(SWT.MouseDown, city("Richmond"));
        mouse(SWT.MouseUp, city("Richmond"));

        ITextSelection selection =
                (ITextSelection) active().getSelectionProvider().getSelection();
        assertEquals("map.cws", active().getTitle());
        assertEquals(text(active()).indexOf("Richmond at 474"), selection.getOffset());
        assertEquals("Richmond", selection.getText());
        assertFalse(active().isDirty());
    }

    @Test
    void aDragRewritesThePositionAsOneUndoableEdit() throws Exception {
        show("1861.cws", "Sumter");
        Point columbia = city("Columbia");
        mouse(SWT.MouseDown, city("Atlanta"));
        mouse(SWT.MouseMove, columbia.plus(-30, 0));
        mouse(SWT.MouseMove, columbia);
        mouse(SWT.MouseUp, columbia);

        String moved = text(active());
        assertTrue(moved.matches("(?s).*city Atlanta at 3(4[7-9]|5[0-3]), 2(7[7-9]|8[0-3]) \\{.*"), moved);
        Ui.until("the city to move", () -> city("Atlanta").distance(columbia) < 3);
        assertTrue(shows("Sumter"));

        active().getAdapter(ITextOperationTarget.class).doOperation(ITextOperationTarget.UNDO);
        assertEquals(moved.replaceFirst("Atlanta at \\d+, \\d+", "Atlanta at 265, 290"), text(active()));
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
        IAction fullSize = ((ActionContributionItem)
                        view.getViewSite().getActionBars().getToolBarManager().getItems()[0])
                .getAction();
        fullSize.setChecked(true);
        fullSize.run();
        assertTrue(marks("Richmond (city").get(0).placed().scale() > 0.99);
        view.canvas().getHorizontalBar().setSelection(100);
        view.canvas().getVerticalBar().setSelection(100);
        Point at = city("Richmond")
                .plus(
                        -view.canvas().getHorizontalBar().getSelection(),
                        -view.canvas().getVerticalBar().getSelection());
        mouse(SWT.MouseDown, at);
        mouse(SWT.MouseUp, at);
        fullSize.setChecked(false);
        fullSize.run();
        view.canvas().getVerticalBar().setSelection(0);

        assertEquals(
                "Richmond", ((ITextSelection) active().getSelectionProvider().getSelection()).getText());
    }

    @Test
    void escapeCancelsADrag() throws Exception {
        ITextEditor editor = show("1862.cws", "Spring1862");
        mouse(SWT.MouseDown, city("Nashville"));
        mouse(SWT.MouseMove, city("Memphis"));
        Event escape = new Event();
        escape.keyCode = SWT.ESC;
        view.canvas().notifyListeners(SWT.KeyDown, escape);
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
