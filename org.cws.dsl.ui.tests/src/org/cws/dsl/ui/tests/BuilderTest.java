package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.editor.SourceEditor;
import org.cws.dsl.ui.project.Nature;
import org.cws.dsl.ui.project.ProjectSetup;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuilderTest extends WorkbenchTest {
    private static final List<String> GAME_FILES = List.of("CITIES.GRD", "CWS.CFG", "CWS.INI", "CWSLEAD.DAT");

    @Test
    void savingGeneratesTheAffectedDefinitionsOnly() throws Exception {
        Editing editing = openVariant();
        assertEquals(GAME_FILES, filesIn("generated/Variant"));
        assertTrue(project.getFile("generated/Variant/CWS.INI").isDerived());
        String before = read("generated/Variant/CWS.INI");
        write("generated/Base/CWS.INI", "would be overwritten");

        editing.replace("cash 300", "cash 432");
        editing.save();
        assertEquals(before.replace("300", "432"), read("generated/Variant/CWS.INI"));
        assertEquals("would be overwritten", read("generated/Base/CWS.INI"));
    }

    @Test
    void aClosedDependantIsRevalidatedAndKeepsItsLastGoodFiles() throws Exception {
        write("base.cws", BASE);
        write("variant.cws", VARIANT);
        write("base.cws", BASE.replace("scenario Base", "scenario Other"));
        assertEquals(List.of("variant.cws:3 unknown-name"), problems(project));
        assertEquals(GAME_FILES, filesIn("generated/Variant"));
        write("base.cws", BASE);
        assertEquals(List.of(), problems(project));
    }

    @Test
    void aVariantIsMarkedForWhatItBreaksInItsBase() throws Exception {
        write("base.cws", BASE);
        IFile variant = write(
                "variant.cws",
                VARIANT.replace("    union {", "    map { city Philadelphia { remove port } }\n    union {"));
        assertNotEquals(List.of(), problems(project.getFile("base.cws")));
        Editing editing = new Editing(variant);
        assertTrue(
                editing.marked(".warning").contains("Variant"),
                editing.marked(".warning").toString());
        assertEquals(editing.marked(".warning").size(), markers(variant).size());
    }

    @Test
    void aDependantInAnotherProjectIsRevalidated() throws Exception {
        IProject other = workspace.getRoot().getProject("Other");
        ProjectSetup.open(other, null, null);
        write("variant.cws", VARIANT.replace("base.cws", "../Other/base.cws"));
        assertEquals(List.of("variant.cws:1 missing-file"), problems(project));
        write(other.getFile("base.cws"), BASE.getBytes(StandardCharsets.UTF_8));
        assertEquals(List.of(), problems(project));
        write(
                other.getFile("base.cws"),
                BASE.replace("scenario Base", "scenario Other").getBytes(StandardCharsets.UTF_8));
        assertEquals(List.of("variant.cws:3 unknown-name"), problems(project));
    }

    @Test
    void staleOutputsAreRemovedAndNothingElse() throws Exception {
        IFile source = write("base.cws", BASE);
        write("generated/Base/notes.txt", "mine");
        project.getFile("generated/Base/CWS.INI")
                .copy(project.getFile("generated/Base/KEPT.INI").getFullPath(), true, null);
        write("base.cws", BASE.replace("scenario Base", "scenario Other"));
        assertEquals(List.of("KEPT.INI", "notes.txt"), filesIn("generated/Base"));
        assertEquals(GAME_FILES, filesIn("generated/Other"));

        source.delete(true, null);
        Ui.settle();
        assertFalse(project.getFolder("generated/Other").exists());
        assertEquals(List.of("Base/KEPT.INI", "Base/notes.txt"), filesIn("generated"));
    }

    @Test
    void aSourceLeadsToItsGeneratedFiles() throws Exception {
        openVariant();
        Ui.command("showGenerated");
        assertEquals(
                new StructuredSelection(project.getFolder("generated/Variant")).toList(),
                ((IStructuredSelection) Ui.page().getSelection()).toList());
    }

    @Test
    void deletedOutputsComeBack() throws Exception {
        write("base.cws", BASE);
        project.getFolder("generated").delete(true, null);
        Ui.settle();
        assertEquals(GAME_FILES, filesIn("generated/Base"));
    }

    @Test
    void cleanRemovesOutputsAndMarkersAndACancelledBuildIsMadeUpFor() throws Exception {
        write("base.cws", BASE);
        write("broken.cws", "use \"nowhere.cws\"\n");
        write("generated/readme.txt", "mine");
        setAutoBuilding(false);
        try {
            project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
            assertEquals(List.of("readme.txt"), filesIn("generated"));
            assertEquals(List.of(), problems(project));

            IProgressMonitor impatient = new NullProgressMonitor() {
                @Override
                public void subTask(String name) {
                    setCanceled(isCanceled() || name.contains("base.cws"));
                }
            };
            assertThrows(
                    OperationCanceledException.class,
                    () -> project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, impatient));
            assertEquals(List.of(), problems(project));

            project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
            assertEquals(GAME_FILES, filesIn("generated/Base"));
            assertEquals(List.of("broken.cws:1 missing-file"), problems(project));
        } finally {
            setAutoBuilding(true);
        }
    }

    @Test
    void anOutputThatCannotBeWrittenIsAProblemUntilItCan() throws Exception {
        IFile obstacle = write("generated", "a file where the folder should be");
        write("base.cws", BASE);
        assertEquals(1, markers(project).size());
        assertTrue(
                markers(project).get(0).getAttribute(IMarker.MESSAGE, "").startsWith("scenario Base is not built: "));
        obstacle.delete(true, null);
        Ui.settle();
        assertEquals(List.of(), problems(project));
        assertEquals(GAME_FILES, filesIn("generated/Base"));
    }

    @Test
    void theGamesHighScoresAreNoSource() throws Exception {
        IFile scores = write("HISCORE.CWS", "\"Grant\",1200\r\n");
        assertEquals(List.of(), problems(project));
        assertNotEquals(Editors.ID, IDE.openEditor(Ui.page(), scores).getSite().getId());
    }

    @Test
    void theNatureIsOfferedOnceWhenASourceIsOpened() throws Throwable {
        Nature.set(project, false);
        IFile source = write("base.cws", BASE);
        assertEquals(List.of(), filesIn("generated"));
        Ui.answering(() -> new Editing(source), dialog -> Ui.press(dialog, "Yes"));
        Ui.untilEquals(GAME_FILES, () -> filesIn("generated/Base"));

        Nature.set(project, false);
        open("broken.cws", "map {");
        assertEquals(List.of(), problems(project));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void theEditorReadsWhatTheCompilerReadsAndSavesUtf8(String charset, boolean marked) throws Exception {
        String text = "// Orléans\r\nuse \"nowhere.cws\"\r\n";
        String mark = marked ? "\uFEFF" : "";
        IFile file = write(project.getFile("old.cws"), (mark + text).getBytes(charset));
        Editing editing = new Editing(file);
        assertEquals(text, editing.text());
        assertEquals(text.indexOf('"'), markers(file).get(0).getAttribute(IMarker.CHAR_START));
        editing.replace("nowhere", "Łódź");
        editing.save();
        assertEquals(text.replace("nowhere", "Łódź"), read("old.cws").replace("\uFEFF", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "Orléans, windows-1252, Save as UTF-8, UTF-8",
        "Łąka, windows-1250, Cancel, ",
        "Ťažká, windows-1250, OK, "
    })
    void theEditorSavesAnAssumedEncodingOnlyWithConsent(String word, String charset, String answer, String savedAs)
            throws Throwable {
        String text = "// old " + word + "\n";
        IFile file = write(project.getFile("old.cws"), text.getBytes(charset));
        Editing editing = new Editing(file);
        editing.replace("old", "new");
        Ui.answering(editing::save, dialog -> Ui.press(dialog, answer));
        assertArrayEquals(
                savedAs == null
                        ? text.getBytes(charset)
                        : text.replace("old", "new").getBytes(savedAs),
                Files.readAllBytes(pathOf(file)));
    }

    @Test
    void aSourceOutsideTheWorkspaceIsCheckedToo(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("base.cws"), BASE);
        Files.writeString(folder.resolve("variant.cws"), VARIANT.replace("Washington", "Washingtn"));
        IEditorPart editor = IDE.openEditorOnFileStore(
                Ui.page(), EFS.getStore(folder.resolve("variant.cws").toUri()));
        Editing editing = new Editing((SourceEditor) editor);
        Ui.untilEquals(List.of("Washingtn"), () -> editing.marked(".error"));
    }

    private void setAutoBuilding(boolean on) throws CoreException {
        IWorkspaceDescription description = workspace.getDescription();
        description.setAutoBuilding(on);
        workspace.setDescription(description);
    }
}
