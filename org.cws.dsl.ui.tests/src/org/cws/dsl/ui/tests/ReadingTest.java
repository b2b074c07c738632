package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.preferences.Palette;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.texteditor.AbstractTextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutline;
import org.junit.jupiter.api.Test;

class ReadingTest extends WorkbenchTest {
    @Test
    void coloursFollowTheMeaningTheBackgroundAndThePreferences() throws Exception {
        Editing editing = openVariant();
        assertEquals(preferred(Palette.LIGHT, Style.KEYWORD), colourOf(editing, "scenario"));
        assertEquals(preferred(Palette.LIGHT, Style.PROPERTY), colourOf(editing, "cash"));
        assertEquals(preferred(Palette.LIGHT, Style.ELEMENT), colourOf(editing, "Washington"));

        editing.replace("cash", "// cash");
        Ui.untilEquals(preferred(Palette.LIGHT, Style.COMMENT), () -> colourOf(editing, "300"));

        RGB chosen = new RGB(1, 2, 3);
        PreferenceConverter.setValue(Settings.store(), Palette.LIGHT.key(Style.KEYWORD), chosen);
        Ui.untilEquals(chosen, () -> colourOf(editing, "scenario"));

        IPreferenceStore editors = EditorsUI.getPreferenceStore();
        try {
            PreferenceConverter.setValue(editors, AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND, new RGB(30, 30, 30));
            editors.setValue(AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND_SYSTEM_DEFAULT, false);
            Ui.untilEquals(preferred(Palette.DARK, Style.KEYWORD), () -> colourOf(editing, "scenario"));
        } finally {
            editors.setToDefault(AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND_SYSTEM_DEFAULT);
            editors.setToDefault(AbstractTextEditor.PREFERENCE_COLOR_BACKGROUND);
        }
    }

    @Test
    void aHoverSaysWhatTheFileWillHold() throws Exception {
        String hover = openVariant().hover("Washington");
        assertTrue(hover.contains("city 39"), hover);
    }

    @Test
    void aColourHasASwatch() throws Exception {
        Editing editing = open("land.cws", "terrain Land {\n    hex Sea { color #123456 }\n}\n");
        Ui.untilEquals(List.of("#"), () -> editing.marked("inlined"));
        StyledText text = editing.editor().viewer().getTextWidget();
        Ui.until("the swatch is painted", () -> pixelsOf(text).contains(new RGB(0x12, 0x34, 0x56)));
    }

    @Test
    void theOutlineFollowsTheTextAndLeadsToIt() throws Exception {
        Editing editing = open("base.cws", BASE);
        ContentOutline view =
                (ContentOutline) Ui.page().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE);
        Tree tree = (Tree) view.getCurrentPage().getControl();
        editing.replace("roster Federals", "roster Yankees");
        Ui.untilEquals(List.of("Base", "BaseMap", "Yankees", "Confederates"), () -> Arrays.stream(tree.getItems())
                .map(item -> item.getText().split(" ")[0])
                .toList());
        view.setSelection(new StructuredSelection(tree.getItem(3).getData()));
        assertEquals("Confederates", editing.selected());

        editing.after("city Memphis");
        Ui.until(
                "the outline follows the caret",
                () -> tree.getSelection()[0].getText().startsWith("Memphis"));
    }

    @Test
    void theQuickOutlineGoesToATypedName() throws Throwable {
        Editing editing = open("base.cws", BASE);
        Ui.answering(() -> Ui.command("quickOutline"), popup -> enter(popup, "vicks"));
        assertEquals(editing.offsetOf("Vicksburg at"), editing.editor().caret());
    }

    @Test
    void openElementFindsANameInAClosedFile() throws Throwable {
        openVariant();
        Ui.answering(() -> Ui.command("openElement"), popup -> enter(popup, "Longs"));
        assertEquals("base.cws", Ui.page().getActiveEditor().getTitle());
        assertEquals("Longstreet", new Editing(project.getFile("base.cws")).selected());
    }

    @Test
    void aFoldedBlockStaysFoldedWhileOneTypesElsewhere() throws Exception {
        Editing editing = openVariant();
        ProjectionViewer viewer = editing.editor().viewer();
        viewer.getProjectionAnnotationModel().collapseAll(editing.offsetOf("    union"), 1);
        assertFalse(viewer.getTextWidget().getText().contains("cash"));
        editing.replace("use", "// Note\nuse");
        Ui.settle();
        assertFalse(viewer.getTextWidget().getText().contains("cash"));
    }

    @Test
    void occurrencesOfTheNameAtTheCaretAreMarked() throws Exception {
        Editing editing = open("base.cws", BASE).after("commanders Fed");
        Ui.untilEquals(List.of("Federals", "Federals"), () -> editing.marked(".occurrence"));
    }

    @Test
    void aBracketInACommentIsNoPartner() throws Exception {
        Editing editing = open("map.cws", "map Small {\n    // }\n}\n").after("{");
        Ui.command("matchingBracket");
        assertEquals(editing.text().length() - 1, editing.editor().caret());
    }

    private static void enter(Shell popup, String name) {
        Text filter = Ui.fields(popup).get(0);
        filter.setText(name);
        filter.notifyListeners(SWT.DefaultSelection, new Event());
    }

    private static RGB preferred(Palette palette, Style style) {
        return PreferenceConverter.getColor(Settings.store(), palette.key(style));
    }

    private static RGB colourOf(Editing editing, String word) {
        StyleRange style = editing.editor().viewer().getTextWidget().getStyleRangeAtOffset(editing.offsetOf(word));
        return style == null || style.foreground == null ? null : style.foreground.getRGB();
    }

    private static Set<RGB> pixelsOf(StyledText text) {
        Image image = new Image(text.getDisplay(), 400, 100);
        GC gc = new GC(text);
        gc.copyArea(image, 0, 0);
        gc.dispose();
        ImageData data = image.getImageData();
        image.dispose();
        return IntStream.range(0, data.width * data.height)
                .mapToObj(i -> data.palette.getRGB(data.getPixel(i % data.width, i / data.width)))
                .collect(Collectors.toSet());
    }
}
