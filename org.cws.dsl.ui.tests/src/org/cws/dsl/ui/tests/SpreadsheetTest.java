package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
        assertTrue(project.getFile("Base.xlsx").exists());
        Ui.answering(
                () -> Menus.choose(Menus.bar(), "Game > Import Spreadsheet"), dialog -> Ui.press(dialog, "Import"));
        Ui.untilEquals("BaseVariant.cws", () -> Ui.page().getActiveEditor().getTitle());
        assertEquals(
                "use \"base.cws\" scenario BaseVariant extends Base { }",
                read("BaseVariant.cws").replaceAll("\\s+", " ").strip());
    }

    @Test
    void aMistakeIsShownAtItsCell() throws Throwable {
        IFile sheet = write("cities.csv", "name,income\nAtlanta,much\n");
        open("base.cws", BASE);
        Ui.answering(() -> Ui.command("importSheet"), importing(sheet), saying("cell B2"));
        assertFalse(project.getFile("BaseVariant.cws").exists());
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
