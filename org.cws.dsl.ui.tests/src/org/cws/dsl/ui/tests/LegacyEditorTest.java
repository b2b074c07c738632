package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.editor.LegacyEditor;
import org.cws.dsl.ui.editor.LegacyHover;
import org.cws.dsl.ui.preview.PreviewView;
import org.cws.dsl.ui.project.Nature;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.IEditorRegistry;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegacyEditorTest extends WorkbenchTest {
    private static final Charset DOS = Charset.forName("IBM437");

    /** Copies what a starter generates into the folder "game". */
    private void addGame(String kind) throws Exception {
        write("first.cws", Formats.named(kind).orElseThrow().starter("First"));
        project.getFolder("generated/First").copy(project.getFolder("game").getFullPath(), true, null);
        Ui.settle();
    }

    private LegacyEditor open(String name) throws Exception {
        LegacyEditor editor = (LegacyEditor) IDE.openEditor(Ui.page(), project.getFile(name));
        Ui.settle();
        return editor;
    }

    private static String editorOf(IFile file) throws Exception {
        return IDE.getEditorDescriptor(file, true, false).getId();
    }

    private static String hover(LegacyEditor editor, int offset) {
        LegacyHover hover = new LegacyHover(editor);
        return String.valueOf(hover.getHoverInfo2(editor.viewer(), hover.getHoverRegion(editor.viewer(), offset)));
    }

    private static List<String> underlined(LegacyEditor editor) {
        List<String> texts = new ArrayList<>();
        IAnnotationModel model = editor.viewer().getAnnotationModel();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (annotation.getType().endsWith("error")) {
                Position at = model.getPosition(annotation);
                texts.add(editor.viewer().getDocument().get().substring(at.offset, at.offset + at.length));
            }
        });
        return texts;
    }

    @Test
    void onlyAGamesFilesInOurProjectsAreTakenOver() throws Exception {
        addGame("scenario");
        IFile ours = project.getFile("game/CWS.INI");
        assertEquals(LegacyFiles.EDITOR, editorOf(ours));
        for (String name : List.of("game/php.ini", "game/save.dat", "setup.cfg")) {
            assertNotEquals(LegacyFiles.EDITOR, editorOf(write(name, "x=1")), name);
        }
        assertEquals(List.of(), problems(project));
        IDE.setDefaultEditor(ours, EditorsUI.DEFAULT_TEXT_EDITOR_ID);
        assertEquals(EditorsUI.DEFAULT_TEXT_EDITOR_ID, editorOf(ours));
        Nature.set(project, false);
        assertNotEquals(LegacyFiles.EDITOR, editorOf(project.getFile("game/CITIES.GRD")));
    }

    @Test
    void aGeneratedWorkbookIsForTheSystemsProgram() throws Exception {
        addGame("terrain");
        String workbook = filesIn("generated/First").stream()
                .filter(name -> name.contains(".xls"))
                .findFirst()
                .orElseThrow();
        assertEquals(
                IEditorRegistry.SYSTEM_EXTERNAL_EDITOR_ID, editorOf(project.getFile("generated/First/" + workbook)));
    }

    @Test
    void aMistakeIsMarkedUnderlinedAndExplainedUntilItIsMended() throws Exception {
        addGame("scenario");
        LegacyEditor editor = open("game/CITIES.GRD");
        IDocument text = editor.viewer().getDocument();
        String sound = text.get();
        int owner = sound.indexOf("\",") + 2;
        assertTrue(
                hover(editor, owner).matches("(?s)city \\w+: owner \\w+.*the owner of city 1 of 40.*"),
                hover(editor, owner));
        text.replace(owner, 1, "7");
        Ui.page().saveEditor(editor, false);
        Ui.untilEquals(List.of("CITIES.GRD:1 no-such-owner"), () -> problems(project));
        Ui.untilEquals(List.of("7"), () -> underlined(editor));
        assertTrue(hover(editor, owner).contains("[no-such-owner]"), hover(editor, owner));
        text.set(sound);
        Ui.page().saveEditor(editor, false);
        Ui.untilEquals(List.of(), () -> problems(project));
    }

    @Test
    void aFileThatIsCutShortIsMarkedAndItsValuesStillNamed() throws Exception {
        addGame("pdt");
        write("game/main.pdt", read("game/main.pdt").lines().limit(3).collect(Collectors.joining("\r\n")));
        assertEquals(List.of("main.pdt:3 missing-record"), problems(project));
        LegacyEditor editor = open("game/main.pdt");
        assertEquals(1, underlined(editor).size());
        assertEquals("the version", hover(editor, 0));
        project.getFile("game/main.pdt").move(project.getFile("game/main.old").getFullPath(), true, null);
        Ui.untilEquals(List.of(), () -> problems(project));
    }

    @Test
    void aProblemInAGamesFileOffersNoFixOfTheLanguage() throws Exception {
        addGame("scenario");
        write("game/CWS.INI", read("game/CWS.INI").replace("\r", ""));
        assertEquals(List.of("CWS.INI:1 lf-line-ends"), problems(project));
        assertFalse(IDE.getMarkerHelpRegistry().hasResolutions(markers(project).get(0)));
    }

    @ParameterizedTest
    @CsvSource({"scenario,CITIES.GRD", "tuning,TUNING.DAT", "events,EVENTS.DAT", "pdt,main.pdt"})
    void thePreviewDrawsAGamesFileButCannotChangeIt(String kind, String name) throws Exception {
        addGame(kind);
        PreviewView preview = (PreviewView) Ui.page().showView(PreviewView.ID);
        try {
            open("game/" + name);
            Ui.until("it is drawn", () -> preview.state().page().isPresent());
            assertEquals(Optional.empty(), preview.state().target());
        } finally {
            Ui.page().hideView(preview);
        }
    }

    @Test
    void aMissingPartnerIsMarkedOnTheFilesThatRemain() throws Exception {
        addGame("scenario");
        project.getFile("game/CWSLEAD.DAT").delete(true, null);
        Ui.untilEquals(List.of("CITIES.GRD:1 incomplete-game-data"), () -> problems(project));
    }

    @Test
    void savingKeepsTheGamesCodePage() throws Exception {
        addGame("scenario");
        String rest = read("game/CWSLEAD.DAT").replaceFirst("[^,]*", "");
        IFile file = write(project.getFile("game/CWSLEAD.DAT"), ("B\u00E9" + rest).getBytes(DOS));
        LegacyEditor editor = open("game/CWSLEAD.DAT");
        assertEquals("B\u00E9" + rest, editor.viewer().getDocument().get());
        editor.viewer().getDocument().replace(2, 0, "\u00FC");
        Ui.page().saveEditor(editor, false);
        assertArrayEquals(("B\u00E9\u00FC" + rest).getBytes(DOS), Files.readAllBytes(pathOf(file)));
    }

    @Test
    void aGeneratedValueLeadsToItsSourceAndFollowsIt() throws Throwable {
        Editing variant = openVariant();
        LegacyEditor editor = open("generated/Variant/CWS.INI");
        editor.selectAndReveal(editor.viewer().getDocument().get().indexOf("\n300,") + 2, 0);
        Ui.command("openSource");
        assertSame(variant.editor(), Ui.page().getActiveEditor());
        assertEquals("300", variant.selected());
        variant.replace("300", "321");
        variant.save();
        Ui.until("the editor follows", () -> editor.viewer().getDocument().get().contains("\n321,"));
    }

    @Test
    void aFileOfTheUsersOwnHasNoSource() throws Throwable {
        addGame("scenario");
        open("game/CWS.INI");
        Ui.answering(() -> Ui.command("openSource"), dialog -> {
            assertTrue(Ui.words(dialog).contains("CWS.INI was not built"), Ui.words(dialog));
            Ui.press(dialog, "OK");
        });
    }
}
