package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.preferences.Palette;
import org.cws.dsl.ui.project.Markers;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.Test;

class PreferencesTest extends WorkbenchTest {
    private static final String APPLY = "Apply and Close";

    @Test
    void whatADialogRemembersOutlastsARestart() throws IOException {
        Settings.store().setValue(Settings.GAME_FOLDER, "Games");
        Path saved = pathOf(workspace.getRoot())
                .resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings/" + Settings.PLUGIN + ".prefs");
        assertTrue(Files.readAllLines(saved).contains("gameFolder=Games"));
    }

    @Test
    void anotherOutputFolderTakesThePlaceOfTheOld() throws Throwable {
        write("base.cws", BASE);
        Ui.answering(() -> openPage("preferences"), dialog -> {
            Text folder = last(Ui.fields(dialog));
            folder.setText("../elsewhere");
            folder.notifyListeners(SWT.KeyUp, new Event());
            assertFalse(Ui.button(dialog, APPLY).isEnabled());
            folder.setText("out/games");
            folder.notifyListeners(SWT.KeyUp, new Event());
            Ui.press(dialog, APPLY);
        });
        Ui.settle();
        assertTrue(project.getFile("out/games/Base/CWS.INI").exists());
        assertFalse(project.getFolder("generated").exists());
    }

    @Test
    void aProjectHasAnOutputFolderOfItsOwn() throws Throwable {
        write("base.cws", BASE);
        Ui.answering(
                () -> PreferencesUtil.createPropertyDialogOn(null, project, "org.cws.dsl.ui.properties", null, null)
                        .open(),
                dialog -> {
                    last(Ui.fields(dialog)).setText("own");
                    Ui.press(dialog, APPLY);
                });
        Ui.settle();
        assertTrue(project.getFile("own/Base/CWS.INI").exists());
    }

    @Test
    void aStoredChoiceDoesNotHideWhatIsNowAnError() throws Exception {
        String key = Settings.SEVERITY + "ambiguous-number";
        Settings.store().setValue(key, Settings.IGNORE);
        try {
            write("base.cws", BASE);
            Editing editing = open("variant.cws", VARIANT.replace("cash 300", "cash 1.000"));
            assertEquals(List.of("1.000"), editing.marked(".error"));
            assertEquals(List.of("variant.cws:6 ambiguous-number"), problems(project));
        } finally {
            Settings.store().setToDefault(key);
        }
    }

    @Test
    void aWarningIsShownAsPreferredInTheEditorAndTheProblemsView() throws Throwable {
        Editing editing = open("base.cws", BASE.replace("\"Phila\"", "\"Zhila\""));
        IMarker warning = markers(project).stream()
                .filter(marker -> marker.getAttribute(IMarker.SEVERITY, -1) == IMarker.SEVERITY_WARNING)
                .findFirst()
                .orElseThrow();
        String code = warning.getAttribute(Markers.CODE, "");
        assertEquals(List.of(), editing.marked(".error"));

        choose(code, "error");
        assertNotEquals(List.of(), editing.marked(".error"));
        assertEquals(
                IMarker.SEVERITY_ERROR,
                project.findMaxProblemSeverity(Markers.PROBLEM, true, IResource.DEPTH_INFINITE));

        choose(code, "ignore");
        assertEquals(List.of(), editing.marked(".error"));
        assertEquals(
                List.of(),
                problems(project).stream()
                        .filter(problem -> problem.endsWith(code))
                        .toList());
    }

    @Test
    void theColoursGoBackToTheirDefaults() throws Throwable {
        String key = Palette.DARK.key(Style.COMMENT);
        Settings.store().setValue(key, "1,2,3");
        Ui.answering(() -> openPage("colours"), dialog -> {
            Ui.press(dialog, "Restore Defaults");
            Ui.press(dialog, APPLY);
        });
        assertEquals(Settings.store().getDefaultString(key), Settings.store().getString(key));
    }

    private static void choose(String code, String severity) throws Throwable {
        Ui.answering(() -> openPage("severities"), dialog -> {
            Label label = Ui.all(dialog, Label.class).stream()
                    .filter(each -> each.getText().equals(code))
                    .findFirst()
                    .orElseThrow();
            List<Control> row = List.of(label.getParent().getChildren());
            ((Combo) row.get(row.indexOf(label) + 1)).setText(severity);
            Ui.press(dialog, APPLY);
        });
        Ui.settle();
    }

    private static void openPage(String name) {
        PreferencesUtil.createPreferenceDialogOn(null, "org.cws.dsl.ui." + name, null, null)
                .open();
    }

    private static Text last(List<Text> fields) {
        return fields.get(fields.size() - 1);
    }
}
