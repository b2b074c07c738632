package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import org.cws.dsl.ui.preview.PlaytestView;
import org.cws.dsl.ui.preview.PreviewView;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Menus;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorRegistry;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

/** A scenario's lists go to a spreadsheet and come back, by the menus and by the clipboard. */
class SpreadsheetTest extends WorkbenchTest {
    private static Ui.Step saying(String words) {
        return dialog -> {
            assertTrue(Ui.words(dialog).contains(words), Ui.words(dialog));
            Ui.press(dialog, "OK");
        };
    }

    private static Ui.Step importing(IFile sheet) {
        return dialog -> {
            Ui.fields(dialog).get(0).setText(pathOf(sheet).toString());
            Ui.press(dialog, "Import");
        };
    }

    @Test
    void anExportComesBackAsAVariantWithoutChanges() throws Throwable {
        open("base.cws", BASE);
        Ui.answering(
                () -> Menus.choose(Menus.bar(), "Game > Export Spreadsheet"),
                dialog -> Ui.press(dialog, "Export"),
                saying("Base.xlsx"));
        IFile workbook = project.getFile("Base.xlsx");
        assertTrue(workbook.exists());
        assertEquals(
                IEditorRegistry.SYSTEM_EXTERNAL_EDITOR_ID,
                IDE.getEditorDescriptor(workbook, true, false).getId());
        Ui.answering(
                () -> Menus.choose(Menus.bar(), "Game > Import Spreadsheet"), dialog -> Ui.press(dialog, "Import"));
        Ui.untilEquals("BaseVariant.cws", () -> Ui.page().getActiveEditor().getTitle());
        assertEquals(
                "use \"base.cws\" scenario BaseVariant extends Base { }",
                read("BaseVariant.cws").replaceAll("\\s+", " ").strip());
    }

    @Test
    void aMistakeIsShownFirstAtItsCellAndTheNextTryNeedsNoRetyping() throws Throwable {
        IFile sheet = write("cities.csv", "name,income\nCiudad Rodrigo,4\nAtlanta,much\n");
        open("base.cws", BASE);
        Ui.answering(() -> Ui.command("importSheet"), importing(sheet), dialog -> {
            String words = Ui.words(dialog);
            assertTrue(words.matches("(?s).*error: [^\n]*'much'[^\n]*\n    cities.csv, cell B3.*info: .*"), words);
            Ui.press(dialog, "OK");
        });
        assertFalse(project.getFile("BaseVariant.cws").exists());
        Files.writeString(pathOf(sheet), "name,income\nAtlanta,11\n");
        Ui.answering(() -> Ui.command("importSheet"), dialog -> Ui.press(dialog, "Import"));
        Ui.untilEquals("BaseVariant.cws", () -> Ui.page().getActiveEditor().getTitle());
        assertTrue(read("BaseVariant.cws").contains("income 11"));
    }

    @Test
    void theImportedScenarioIsNotHiddenBehindTheLastPlaytest() throws Throwable {
        IFile sheet = write("cities.csv", "name,income\nAtlanta,11\n");
        IViewPart preview = Ui.page().showView(PreviewView.ID);
        IViewPart playtest = Ui.page().showView(PlaytestView.ID);
        try {
            open("base.cws", BASE);
            Ui.answering(() -> Ui.command("importSheet"), importing(sheet));
            Ui.until("the Preview is in front", () -> Ui.page().isPartVisible(preview));
        } finally {
            Ui.page().hideView(playtest);
        }
    }

    @Test
    void pastedCellsBecomeStatements() throws Exception {
        Editing roster = open("roster.cws", "roster Officers {\n    \n}\n").after("{\n    ");
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        clipboard.setContents(
                new Object[] {"name\trating\nWaller\t5\nEssex\t4\n"}, new Transfer[] {TextTransfer.getInstance()});
        roster.editor().viewer().doOperation(ITextOperationTarget.PASTE);
        clipboard.dispose();
        assertEquals("roster Officers {\n    Waller 5\n    Essex 4\n}\n", roster.text());
    }
}
