package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;

/** Which definition the Game menu's dialogs offer first. */
class PreselectionTest extends WorkbenchTest {
    private static void assertPreselected(String label, String... commands) throws Throwable {
        for (String command : commands) {
            Ui.answering(() -> Ui.command(command), dialog -> {
                assertEquals(label, Ui.all(dialog, Combo.class).get(0).getText(), command);
                Ui.press(dialog, "Cancel");
            });
        }
    }

    private Editing openEventsAndTwoScenarios() throws Exception {
        String events = Formats.named("events").orElseThrow().starter("Quiet");
        return open("all.cws", events + BASE + "\n// The later one.\nscenario Late extends Base { }\n");
    }

    @Test
    void theToolsPreselectTheDefinitionAtTheCaretOrBelowItsComment() throws Throwable {
        Editing all = openEventsAndTwoScenarios();
        for (String place : List.of("Late ext", "The later")) {
            all.after(place);
            assertPreselected("scenario Late - all.cws", "install", "pack", "compareWith", "playtest");
        }
        all.after("events Qu");
        assertPreselected("events Quiet - all.cws", "install");
    }

    @Test
    void eventsAreOfferedTheFolderThatTheScenarioWentInto() throws Throwable {
        openEventsAndTwoScenarios().after("events Qu");
        Settings.store().setValue(Settings.gameFolderKey("scenario"), "Games");
        Ui.answering(() -> Ui.command("install"), dialog -> {
            assertEquals("Games", Ui.fields(dialog).get(0).getText());
            Ui.press(dialog, "Cancel");
        });
    }

    @Test
    void anUnsavedFileIsSavedFirstAfterAPlainQuestion() throws Throwable {
        openEventsAndTwoScenarios().replace("Late ext", "Later ext");
        Ui.answering(
                () -> Ui.command("install"),
                question -> {
                    assertTrue(Ui.words(question).contains("Save 'all.cws'?"), Ui.words(question));
                    Ui.press(question, "Save");
                },
                dialog -> Ui.press(dialog, "Cancel"));
        assertTrue(read("all.cws").contains("Later ext"));
    }

    @Test
    void theCaretCountsWhileItsFileIsSelectedInTheExplorer() throws Throwable {
        openEventsAndTwoScenarios().after("Late ext");
        ((ISetSelectionTarget) Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER))
                .selectReveal(new StructuredSelection(project.getFile("all.cws")));
        Ui.settle();
        assertPreselected("scenario Late - all.cws", "install");
    }
}
