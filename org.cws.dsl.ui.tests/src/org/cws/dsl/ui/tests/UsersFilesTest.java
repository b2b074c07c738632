package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.game.ToolJob;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

/** Neither the builder nor a tool replaces a file of the user's unasked. */
class UsersFilesTest extends WorkbenchTest {
    @Test
    void theBuilderLeavesAHandMadeScenarioUntilItIsGone() throws Exception {
        Settings.of(project).put(Settings.OUTPUT_FOLDER, "mods");
        IFile own = write("mods/Base/CWS.INI", "made by hand");
        write("base.cws", BASE);
        assertEquals("made by hand", read("mods/Base/CWS.INI"));
        String said = markers(project).get(0).getAttribute(IMarker.MESSAGE, "");
        assertTrue(said.contains("exists already, and is not known to come from a build of scenario Base"), said);

        own.delete(true, null);
        Ui.settle();
        write("base.cws", BASE.replace("Phila", "Philo"));
        assertEquals(List.of(), problems(project));
        assertTrue(read("mods/Base/CITIES.GRD").contains("Philo"));

        project.getFile("base.cws").delete(true, null);
        Ui.settle();
        assertEquals(List.of(), filesIn("mods"));
    }

    @Test
    void aReportAsksBeforeItReplacesAHandWrittenPage() throws Throwable {
        IDE.setDefaultEditor(write("reports/Base.html", "made by hand"), EditorsUI.DEFAULT_TEXT_EDITOR_ID);
        open("base.cws", BASE).after("scenario Ba");
        answerReport("No");
        assertEquals("made by hand", read("reports/Base.html"));
        answerReport("Yes");
        Ui.untilEquals("Base.html", () -> Ui.page().getActiveEditor().getTitle());
        assertTrue(read("reports/Base.html").contains("<title>Base"));
    }

    private static void answerReport(String answer) throws Throwable {
        Ui.answering(() -> Ui.command("report"), dialog -> {
            assertTrue(Ui.words(dialog).contains("Base.html exists already"), Ui.words(dialog));
            Ui.press(dialog, answer);
        });
        Ui.until("the job ends", () -> Job.getJobManager().find(ToolJob.class).length == 0);
    }
}
