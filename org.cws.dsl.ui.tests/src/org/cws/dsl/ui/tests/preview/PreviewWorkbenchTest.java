package org.cws.dsl.ui.tests.preview;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.preview.PreviewView;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;

/** Opens the Preview view beside the example scenarios, and works its mouse. */
abstract class PreviewWorkbenchTest extends WorkbenchTest {
    final IWorkbenchPage page = Ui.page();
    PreviewView view;

    @BeforeEach
    void openTheExamples() throws Exception {
        for (String name : List.of("map.cws", "rosters.cws", "1861.cws", "1862.cws")) {
            write(name, Files.readString(Path.of(System.getProperty("cws.root"), "examples", "civil-war", name)));
        }
        view = (PreviewView) page.showView(PreviewView.ID);
    }

    ITextEditor show(String file, String definition) throws Exception {
        ITextEditor editor = (ITextEditor) IDE.openEditor(page, project.getFile(file));
        Ui.until(definition, () -> shows(definition));
        // The first picture may be of the saved file, with one of the editor's text to follow.
        Ui.settle();
        return editor;
    }

    boolean shows(String definition) {
        return view.state().page().map(Page::name).filter(definition::equals).isPresent();
    }

    List<ArrangedPage.Hit> marks(String tipPart) {
        return view.canvas().sheet().pictures().stream()
                .flatMap(placed -> placed.picture().marks().stream().map(mark -> new ArrangedPage.Hit(placed, mark)))
                .filter(hit -> hit.mark().tip().contains(tipPart))
                .toList();
    }

    Point city(String label) {
        ArrangedPage.Hit hit = marks(label + " (city").get(0);
        return hit.placed().toSheet(hit.mark().handle().orElseThrow().at());
    }

    void mouse(int type, Point at) {
        mouse(type, at, SWT.NONE);
    }

    void mouse(int type, Point at, int keys) {
        Event event = new Event();
        event.stateMask = keys;
        event.x = (int) Math.round(at.x());
        event.y = (int) Math.round(at.y());
        event.button = type == SWT.MouseMove ? 0 : 1;
        view.canvas().notifyListeners(type, event);
    }

    /** Far beyond the map's top left corner, where the position does not depend on the window's size. */
    void dragToCorner(String label) {
        mouse(SWT.MouseDown, city(label));
        mouse(SWT.MouseMove, city(label).plus(-20, -20));
        mouse(SWT.MouseMove, new Point(0, 0));
        mouse(SWT.MouseUp, new Point(0, 0));
    }

    ITextEditor active() {
        return (ITextEditor) page.getActiveEditor();
    }

    static String text(ITextEditor editor) {
        return Editors.documentOf(editor).get();
    }

    static void type(ITextEditor editor, String old, String replacement) throws BadLocationException {
        Editors.documentOf(editor).replace(text(editor).indexOf(old), old.length(), replacement);
    }

    List<Button> tools() {
        return Ui.all(view.canvas().getParent(), Button.class);
    }

    Button tool(String title) {
        return tools().stream()
                .filter(button -> button.getText().equals(title))
                .findFirst()
                .orElseThrow();
    }

    void switchTool(String title, boolean on) {
        tool(title).setSelection(on);
        tool(title).notifyListeners(SWT.Selection, new Event());
    }
}
