package org.cws.dsl.ui.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Viewpoint;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.preview.PictureChoice;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.properties.IPropertySheetEntry;
import org.eclipse.ui.views.properties.PropertySheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The map's gestures, from the mouse to the editor's text. */
class MapEditingTest extends PreviewWorkbenchTest {
    private static final String HEAD = "use \"1861.cws\"\n\nscenario Mine extends Sumter {\n";

    private ITextEditor editor;

    @BeforeEach
    void openAVariant() throws Exception {
        write("mine.cws", HEAD + "}\n");
        editor = show("mine.cws", "Mine");
        page.activate(view);
    }

    private void assertBody(String body) throws Exception {
        assertEquals(HEAD + body.indent(4).replace("    \n", "\n") + "}\n", text(editor));
        awaitThePicture();
    }

    private void awaitThePicture() throws Exception {
        Ui.untilEquals(text(editor), () -> view.state()
                .target()
                .map(target -> target.declaration().source().text().content())
                .orElse(""));
    }

    private Point tag(String tipPart) {
        ArrangedPage.Hit hit = marks(tipPart).get(0);
        return hit.placed().toSheet(hit.mark().handle().orElseThrow().at().plus(6, 7));
    }

    private void drag(Point from, Point to) {
        mouse(SWT.MouseDown, from);
        mouse(SWT.MouseMove, from.towards(to, 0.5));
        mouse(SWT.MouseMove, to);
        mouse(SWT.MouseUp, to);
    }

    private Menu menuAt(Point at) {
        Event event = new Event();
        org.eclipse.swt.graphics.Point onScreen =
                view.canvas().toDisplay((int) Math.round(at.x()), (int) Math.round(at.y()));
        event.x = onScreen.x;
        event.y = onScreen.y;
        view.canvas().notifyListeners(SWT.MenuDetect, event);
        return view.canvas().getMenu();
    }

    private void choose(Point at, String... titles) {
        Menu menu = menuAt(at);
        for (String title : titles) {
            MenuItem item = Arrays.stream(menu.getItems())
                    .filter(any -> any.getEnabled() && any.getText().startsWith(title))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no entry " + title));
            menu = item.getMenu();
            item.notifyListeners(SWT.Selection, new Event());
        }
    }

    private void runInTheView(ActionFactory command) {
        view.getViewSite()
                .getActionBars()
                .getGlobalActionHandler(command.getId())
                .run();
    }

    @Test
    void aCitysMenuSetsItsValues() throws Exception {
        choose(city("Paducah"), "Owner", "Union");
        awaitThePicture();
        choose(city("Paducah"), "Port");
        awaitThePicture();
        choose(city("Paducah"), "Income", "8");
        awaitThePicture();
        choose(city("Paducah"), "Union Capital");
        assertBody(
                "map {\n    city Paducah { owner union  income 8  port }\n}" + "\n\nunion {\n    capital Paducah\n}");
        assertEquals(1, page.getEditorReferences().length);
    }

    @Test
    void aRoadIsDrawnByDraggingAndCutByItsMenu() throws Exception {
        drag(city("Kanawha"), city("Knoxville"));
        assertBody("map {\n    city Kanawha { add link Knoxville }\n}");
        choose(city("Kanawha").towards(city("Knoxville"), 0.5), "Cut");
        assertEquals(HEAD + "}\n", text(editor));
    }

    @Test
    void aFurtherRoadSelectsTheCityThatItLeadsTo() throws Exception {
        drag(city("Kanawha"), city("Knoxville"));
        awaitThePicture();
        drag(city("Kanawha"), city("Lexington"));
        assertEquals(
                "Lexington", ((ITextSelection) editor.getSelectionProvider().getSelection()).getText());
    }

    @Test
    void aMenuPutsTheTipAway() {
        mouse(SWT.MouseMove, city("Paducah"));
        assertTrue(view.canvas().getToolTipText().startsWith("Paducah"));
        menuAt(city("Paducah"));
        assertNull(view.canvas().getToolTipText());
    }

    @Test
    void aCityIsRemovedByItsMenuAndAnotherTakesItsPlace() throws Throwable {
        Point place = city("Kanawha").plus(10, 10);
        choose(city("Kanawha"), "Remove");
        assertBody("map {\n    remove city Kanawha\n}");
        Ui.answering(() -> choose(place, "New City..."), dialog -> {
            assertEquals("New City", dialog.getText());
            Ui.fields(dialog).get(0).setText("Gauley");
            Ui.press(dialog, "OK");
        });
        assertTrue(text(editor).contains("city Gauley instead of Kanawha at "), text(editor));
    }

    @Test
    void armiesAndFleetsAreAddedMovedAndRemoved() throws Exception {
        choose(city("Pittsburgh"), "New Union Army", "Grant");
        awaitThePicture();
        drag(tag("Grant: "), city("Columbus"));
        awaitThePicture();
        drag(tag("Rebel fleet"), city("Savannah"));
        awaitThePicture();
        choose(tag("Union fleet"), "Remove");
        assertBody("""
                union {
                    army Grant at Columbus { 20_000 men  supply 5 }
                    remove fleet
                }

                rebel {
                    fleet at Savannah
                }""");
    }

    @Test
    void aNewCityAsksForItsNameAndIsUndoneInOneStepFromTheView() throws Throwable {
        Point free = city("Columbia").towards(city("Knoxville"), 0.3);
        Ui.answering(() -> choose(free, "New City Instead Of", "Rebel", "Memphis"), dialog -> {
            Ui.fields(dialog).get(0).setText("Chancellorsville");
            assertFalse(Ui.button(dialog, "OK").isEnabled());
            Ui.fields(dialog).get(0).setText("Camden");
            Ui.press(dialog, "OK");
        });
        String changed = text(editor);
        assertTrue(
                changed.contains("city Camden instead of Memphis at ") && changed.contains("remove army Polk"),
                changed);
        assertSame(view, page.getActivePart());

        runInTheView(ActionFactory.UNDO);
        assertEquals(HEAD + "}\n", text(editor));
        runInTheView(ActionFactory.REDO);
        assertEquals(changed, text(editor));
    }

    private void click(Point at, int keys) {
        mouse(SWT.MouseDown, at, keys);
        mouse(SWT.MouseUp, at, keys);
    }

    @Test
    void citiesAreSelectedWithCtrlAndChangedInOneEdit() throws Exception {
        click(city("Atlanta"), SWT.NONE);
        click(city("Paducah"), SWT.MOD1);
        choose(city("Paducah"), "Fort", "2");
        assertBody("map {\n    city Atlanta { fort 2 }\n    city Paducah { fort 2 }\n}");
        assertEquals(2, view.canvas().highlights().size());
        runInTheView(ActionFactory.UNDO);
        assertEquals(HEAD + "}\n", text(editor));
    }

    @Test
    void citiesInABoxMoveTogether() throws Exception {
        Point corner = city("Atlanta").plus(-3, 3);
        mouse(SWT.MouseDown, corner, SWT.SHIFT);
        mouse(SWT.MouseMove, city("Columbia").plus(3, -3), SWT.SHIFT);
        mouse(SWT.MouseUp, city("Columbia").plus(3, -3), SWT.SHIFT);
        drag(city("Atlanta"), new Point(0, 0));
        assertBody("map {\n    city Atlanta at 21, 29\n    city Columbia at 106, 19\n}");
    }

    @Test
    void aZoomedMapIsPulledAndStaysSoAfterAnEdit() throws Exception {
        double apart = city("Atlanta").distance(city("Columbia"));
        Event plus = new Event();
        plus.character = '+';
        view.canvas().notifyListeners(SWT.KeyDown, plus);
        assertEquals(apart * Viewpoint.STEP, city("Atlanta").distance(city("Columbia")), 0.01);
        Point before = city("Atlanta");
        Point ground = before.towards(city("Columbia"), 0.5);
        drag(ground, ground.plus(-20, 0));
        choose(city("Atlanta"), "Fort", "2");
        assertBody("map {\n    city Atlanta { fort 2 }\n}");
        assertEquals(0, before.plus(-20, 0).distance(city("Atlanta")), 1);
    }

    @Test
    void thePropertiesViewChangesTheSelection() throws Exception {
        click(city("Atlanta"), SWT.NONE);
        click(city("Paducah"), SWT.MOD1);
        choose(city("Paducah"), "Properties");
        PropertySheet sheet = (PropertySheet) page.showView(IPageLayout.ID_PROP_SHEET);
        Tree tree = (Tree) sheet.getCurrentPage().getControl();
        assertEquals("city Atlanta, Paducah", tree.getItem(0).getText());
        TreeItem income = tree.getItem(0).getItem(1);
        assertEquals("income (various)", income.getText(0) + " " + income.getText(1));
        IPropertySheetEntry entry = (IPropertySheetEntry) income.getData();
        entry.getEditor(tree).setValue("12");
        entry.applyEditorValue();
        assertBody("map {\n    city Atlanta { income 12 }\n    city Paducah { income 12 }\n}");
        assertEquals("12", tree.getItem(0).getItem(1).getText(1));
        page.hideView(sheet);
    }

    @Test
    void aPictureLiesUnderTheMapUntilItIsSwitchedOff() throws Exception {
        Path picture = Path.of(System.getProperty("cws.root"), "docs", "images", "map.png");
        PictureChoice.remember(Editors.pathOf(editor).orElseThrow(), Optional.of(picture));
        Ui.until("the picture", this::showsAPicture);
        assertTrue(tool("Trace a picture").getSelection());
        switchTool("Trace a picture", false);
        Ui.until("the plain map", () -> !showsAPicture());
    }

    private boolean showsAPicture() {
        return view.canvas().sheet().zoomable().orElseThrow().picture().scene().isPresent();
    }

    @Test
    void brokenTextOffersNoMenu() throws Exception {
        type(editor, "Sumter {", "Sumter { begins {");
        Ui.until("the notice", () -> !view.state().current());
        assertNull(menuAt(city("Paducah")));
    }

    @Test
    void theCityUnderTheCaretIsHighlighted() throws Exception {
        ITextEditor base = show("1861.cws", "Sumter");
        base.selectAndReveal(text(base).indexOf("Memphis"), 0);
        Ui.untilEquals(List.of(city("Memphis")), () -> view.canvas().highlights().stream()
                .map(ring -> ring.placed().toSheet(((Shape.Circle) ring.shapes().get(0)).centre()))
                .toList());
        base.selectAndReveal(text(base).indexOf("victory"), 0);
        Ui.untilEquals(List.of(), () -> view.canvas().highlights());
    }

    @Test
    void aSwitchShowsTheGamesLabels() {
        switchTool("Names as in game", true);
        List<String> letters = marks("St Louis (city").get(0).mark().shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(shape -> ((Shape.Text) shape).text())
                .toList();
        switchTool("Names as in game", false);
        assertEquals(List.of("S", "T", "L", "O", "U", "I", "S"), letters);
    }

    @Test
    void eachButtonHasAnIconAndATipAndShowsOnlyWhereItHasAJob() throws Exception {
        Ui.untilEquals(
                List.of("Full size", "Trace a picture", "Names as in game"),
                () -> tools().stream().map(Button::getText).toList());
        show("map.cws", "Mine");
        Ui.untilEquals(4, () -> tools().size());
        assertTrue(tools().stream()
                .allMatch(tool ->
                        tool.getImage() != null && !tool.getToolTipText().isEmpty()));
    }

    @Test
    void aMapIsChangedOnlyWhenItIsShownAlone() throws Exception {
        ITextEditor map = show("map.cws", "Mine");
        choose(city("Paducah"), "Fort", "1");
        assertBody("map {\n    city Paducah { fort 1 }\n}");
        assertFalse(map.isDirty());

        show("map.cws", "Mine");
        Ui.untilEquals(4, () -> tools().size());
        switchTool("This part only", true);
        show("map.cws", "DividedStates");
        choose(city("Paducah"), "Fort", "2");
        switchTool("This part only", false);
        assertTrue(text(map).contains("owner neutral  income 4  fort 2\n        links FortDonelson"));
    }
}
