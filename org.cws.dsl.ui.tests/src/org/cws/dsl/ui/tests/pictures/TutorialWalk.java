package org.cws.dsl.ui.tests.pictures;

import java.util.List;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.core.resources.IFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;

/** Follows tutorial.md. */
final class TutorialWalk {
    static final String PROJECT = "My Game";

    private TutorialWalk() {}

    /** Our example stands in for the game, whose data is not ours to show. */
    static void follow(Reader reader) throws Throwable {
        IFolder built = Reader.examples().getFolder("generated/Sumter");
        Ui.until("the examples are built", built::exists);
        Ui.settle();
        reader.importData(
                Reader.asOnWindows("C:\\Games\\CWS", Reader.pathOf(built)),
                reader.code(PROJECT),
                reader.code("Standard"),
                wizard -> Camera.take("import", wizard));
        Editing variant = reader.newFile(Reader.project(PROJECT), "EarlyGrant", wizard -> {
            Rectangle top = Camera.onScreen(wizard);
            Rectangle base = Camera.onScreen(Ui.all(wizard, Combo.class).get(0));
            top.height = base.y + base.height + 3 - top.y;
            Camera.take("new-file", top);
        });
        reader.write(variant, 0);

        Camera.enlarged(variant.editor(), Camera.WIDEST, () -> {
            completeNames(reader, variant);
            mendMistake(reader, variant);
        });
        Drawing.preview().takeMapAround("early-grant", "Paducah", 260, () -> {});
    }

    private static void completeNames(Reader reader, Editing variant) throws Exception {
        variant.after("    union {").type("\narmy ");
        awaitList(variant, "Grant");
        variant.type(reader.code("Gr"));
        awaitList(variant, "Grant");
        variant.type("\n" + reader.code(" at") + " ");
        awaitList(variant, "Paducah");
        Camera.takeWithList("editor", variant);
        variant.type(reader.code("Pad"));
        awaitList(variant, "Paducah");
        variant.type("\n" + reader.block(1).strip().substring("army Grant at Paducah".length()));
    }

    private static void mendMistake(Reader reader, Editing variant) throws Exception {
        variant.replace("at Paducah", "at " + reader.code("Paduca"));
        Ui.untilEquals(List.of("Paduca"), () -> variant.marked(".error"));
        variant.after("at Paduca");
        Ui.command(ITextEditorActionDefinitionIds.QUICK_ASSIST);
        awaitList(variant, reader.bold("Change to Paducah"));
        Camera.takeWithList("quick-fix", variant);
        variant.type("\n").save();
    }

    private static void awaitList(Editing editing, String entry) throws Exception {
        Ui.until(entry + " is listed", () -> editing.labels().contains(entry));
        Camera.pause();
    }
}
