package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionRelevance;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;

class ProblemsTest extends WorkbenchTest {
    private static final String QUICK_FIX = ITextEditorActionDefinitionIds.QUICK_ASSIST;
    private static final String MISSPELT = VARIANT.replace("Washington", "Washingtn");

    @Test
    void aMistakeIsUnderlinedWhileTypingAndOnlyOnceAfterSaving() throws Exception {
        Editing editing = openVariant();
        editing.replace("Washington", "Washingtn");
        Ui.untilEquals(List.of("Washingtn"), () -> editing.marked(".error"));
        assertEquals(List.of(), problems(project));

        editing.save();
        assertEquals(List.of("Washingtn"), editing.marked(".error"));
        Diagnostic expected = Compilation.run(
                        new Workspace(Formats.LANGUAGE),
                        List.of(editing.editor().path()),
                        definition -> {})
                .get(0);
        assertEquals(List.of("variant.cws:5 " + expected.code().id()), problems(project));
        assertEquals(
                expected.message() + " [" + expected.code().id() + "]",
                markers(project).get(0).getAttribute(IMarker.MESSAGE));
        assertTrue(editing.hover("Washingtn").contains("Change to Washington"), editing.hover("Washingtn"));
    }

    @Test
    void unsavedEditsCountForTheFilesThatUseThemUntilTheyAreDropped() throws Exception {
        Editing variant = openVariant();
        Editing base = new Editing(project.getFile("base.cws"));
        base.replace("scenario Base", "scenario Other");
        Ui.untilEquals(List.of("Base"), () -> variant.marked(".error"));
        Ui.page().closeEditor(base.editor(), false);
        Ui.untilEquals(List.of(), () -> variant.marked(".error"));
    }

    @Test
    void aQuickFixInTheEditorIsOneUndoableStep() throws Exception {
        write("base.cws", BASE);
        Editing editing = open("variant.cws", MISSPELT).after("capital");
        Ui.command(QUICK_FIX);
        Ui.until("the fixes are listed", () -> !editing.listed().isEmpty());
        assertTrue(editing.listWidth() >= 380, editing.listWidth() + " wide");
        editing.choose("Change to Washington");
        assertEquals(VARIANT, editing.text());
        editing.undo();
        assertEquals(MISSPELT, editing.text());
    }

    @Test
    void fixAllIsOneUndoableStep() throws Exception {
        write("base.cws", BASE);
        String second = VARIANT.substring(VARIANT.indexOf("scenario")).replaceFirst("scenario ", "scenario Second");
        String misspelt = (VARIANT + second).replace("Washington", "Washingtn");
        Editing editing = open("variant.cws", misspelt).after("capital");
        Ui.command(QUICK_FIX);
        editing.choose("Fix all 2");
        assertEquals(VARIANT + second, editing.text());
        editing.undo();
        assertEquals(misspelt, editing.text());
    }

    @Test
    void silencingComesLastInTheEditorAndInTheProblemsView() throws Exception {
        write("base.cws", BASE);
        Editing editing =
                open("variant.cws", VARIANT.replace("cash 300", "cash 1.000")).after("cash 1");
        IMarker marker = markers(project).get(0);
        List<String> expected = List.of("Change to 1_000", "Change to 1", "Add @allow(ambiguous-number)");
        assertEquals(
                expected,
                Arrays.stream(IDE.getMarkerHelpRegistry().getResolutions(marker))
                        .sorted(Comparator.comparingInt(
                                fix -> -((IMarkerResolutionRelevance) fix).getRelevanceForResolution()))
                        .map(IMarkerResolution::getLabel)
                        .toList());
        Ui.command(QUICK_FIX);
        Ui.untilEquals(expected, () -> editing.listed().stream()
                .map(ICompletionProposal::getDisplayString)
                .toList());
        editing.choose("Add @allow");
        editing.save();
        assertEquals(List.of(), problems(project));
    }

    @Test
    void aQuickFixAddsAMissingUse() throws Exception {
        write("base.cws", BASE);
        Editing editing =
                open("variant.cws", VARIANT.replace("use \"base.cws\"\n\n", "")).after("extends B");
        Ui.command(QUICK_FIX);
        editing.choose("Add use");
        assertEquals(VARIANT, editing.text());
    }

    @Test
    void aQuickFixFromTheProblemsViewMendsAClosedFile() throws Exception {
        write("base.cws", BASE);
        write("variant.cws", MISSPELT);
        fixFirstMarker();
        assertEquals(VARIANT, read("variant.cws"));
        assertEquals(List.of(), problems(project));
    }

    @Test
    void aQuickFixFromTheProblemsViewFollowsUnsavedEditsAndLeavesThemUnsaved() throws Exception {
        write("base.cws", BASE);
        Editing editing = open("variant.cws", MISSPELT);
        editing.replace("use", "// A line that moves all the rest.\nuse");
        fixFirstMarker();
        assertEquals("// A line that moves all the rest.\n" + VARIANT, editing.text());
        assertEquals(MISSPELT, read("variant.cws"));
    }

    @Test
    void aToDoCommentIsATask() throws Exception {
        IFile file = write("notes.cws", "/* TODO add Cairo */\nmap Small { }\n// No TODOs here\n");
        IMarker[] tasks = file.findMarkers(IMarker.TASK, true, IResource.DEPTH_ZERO);
        assertEquals(
                List.of("TODO add Cairo"),
                Arrays.stream(tasks)
                        .map(task -> task.getAttribute(IMarker.MESSAGE, ""))
                        .toList());
    }

    private void fixFirstMarker() throws Exception {
        IMarker marker = markers(project).get(0);
        IDE.getMarkerHelpRegistry().getResolutions(marker)[0].run(marker);
        Ui.settle();
    }
}
