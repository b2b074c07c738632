package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.spi.Starter;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Perspective;
import org.cws.dsl.ui.project.ExamplesProject;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.IWizardRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WizardsTest extends WorkbenchTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("cws.root"));
    private static final Map<String, String> LABELS = Map.of(
            "another-war", "another war", "events", "event table", "pdt", "parameter table", "terrain", "terrain set");

    static Stream<String> kinds() {
        return Formats.starters().stream().map(Starter::kind);
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aNewProjectOfEachKindBuilds(String kind) throws Throwable {
        project.delete(true, null);
        Ui.answering(() -> openWizard("newProject"), dialog -> {
            Ui.fields(dialog).get(0).setText("My Mod");
            Ui.press(dialog, LABELS.getOrDefault(kind, kind));
            Ui.press(dialog, "Finish");
        });
        Ui.settle();
        Starter starter = Formats.starters().get(kinds().toList().indexOf(kind));
        assertEquals(starter.text().apply("MyMod"), read("MyMod.cws"));
        assertEquals("MyMod.cws", Ui.page().getActiveEditor().getTitle());
        assertEquals(
                List.of(),
                problems(project).stream()
                        .filter(problem -> !problem.contains("side-name-kept"))
                        .toList());
        assertNotEquals(List.of(), filesIn("generated/MyMod"));
    }

    @Test
    void aNewSourceIsNamedAfterItsFile() throws Throwable {
        Ui.answering(() -> openWizard("newSource"), dialog -> {
            Text name = Ui.fields(dialog).get(1);
            name.setText("hiscore");
            assertFalse(Ui.button(dialog, "Finish").isEnabled());
            name.setText("late-war");
            Ui.press(dialog, "Finish");
        });
        Ui.settle();
        assertTrue(project.getFile("generated/LateWar/CWS.INI").exists());
        assertEquals("late-war.cws", Ui.page().getActiveEditor().getTitle());
    }

    @Test
    void aNewSourceIsAVariantIfThereIsSomethingToVary() throws Throwable {
        write("bases/first.cws", BASE);
        Ui.answering(() -> openWizard("newSource"), dialog -> {
            assertTrue(Ui.button(dialog, "a variant of").getSelection());
            Text name = Ui.fields(dialog).get(1);
            name.setText("base");
            assertTrue(Ui.words(dialog).contains("there is already a scenario Base"), Ui.words(dialog));
            name.setText("late-war");
            Ui.press(dialog, "Finish");
        });
        Ui.settle();
        assertEquals("""
                use "bases/first.cws"

                // Between the braces, say only what differs from Base.
                scenario LateWar extends Base {
                }
                """, read("late-war.cws"));
        assertEquals(read("generated/Base/CWS.INI"), read("generated/LateWar/CWS.INI"));
    }

    @Test
    void theShippedGameImportsIntoANewProject() throws Throwable {
        Path game = CHECKOUT.resolveSibling("shared/data/cws-standard");
        assumeTrue(Files.isDirectory(game), "The game's data is not in " + game);
        project.delete(true, null);
        importing("\"" + game + "\"", report -> {
            String words = Ui.words(report).strip();
            assertTrue(words.startsWith("Imported the scenario Standard, with 40 cities"), words);
            assertTrue(words.contains("CITIES.GRD"), words);
            assertFalse(words.contains("warning["), words);
            Ui.press(report, "OK");
        });
        assertEquals(
                Files.readAllLines(game.resolve("CWSLEAD.DAT")).get(0),
                read("generated/Standard/CWSLEAD.DAT").lines().findFirst().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario", "pdt", "terrain"})
    void whatWasGeneratedImportsAndGeneratesTheSame(String kind) throws Throwable {
        write("first.cws", Formats.named(kind).orElseThrow().starter("First"));
        importing(pathOf(project.getFolder("generated/First")).toString());
        assertEquals("Standard.cws", Ui.page().getActiveEditor().getTitle());
        Path data = Formats.LEGACY
                .setsIn(List.of(pathOf(project.getFolder("generated/First"))))
                .get(0)
                .files()
                .get(0);
        Path again = Formats.LEGACY
                .setsIn(List.of(pathOf(project.getFolder("generated/Standard"))))
                .get(0)
                .files()
                .get(0);
        assertArrayEquals(Files.readAllBytes(data), Files.readAllBytes(again));
    }

    @Test
    void theEditorHasTheFocusWhenTheWindowIsActiveAgainAfterAnImport() throws Throwable {
        write("base.cws", BASE);
        Ui.page().showView(IPageLayout.ID_PROBLEM_VIEW);
        importing(pathOf(project.getFolder("generated/Base")).toString());
        // Without a window manager, nothing else says so.
        Ui.page().getWorkbenchWindow().getShell().notifyListeners(SWT.Activate, new Event());
        IEditorPart editor = Ui.page().getActiveEditor();
        Ui.untilEquals(editor.getAdapter(Control.class), Display.getCurrent()::getFocusControl);
        assertEquals("Standard.cws", Ui.page().getActivePart().getTitle());
    }

    @Test
    void aSheetOfCommandersImportsAsARoster() throws Throwable {
        importing(pathOf(write("officers.csv", "name,rating\nWaller,5\n")).toString());
        assertEquals("roster StandardCommanders {\n    Waller 5\n}\n", read("Standard.cws"));
    }

    @Test
    void importOffersAPacksOwnNameUnlessOneWasTyped() throws Throwable {
        openVariant();
        Ui.answering(() -> Ui.command("pack"), dialog -> Ui.press(dialog, "Pack"), report -> Ui.press(report, "OK"));
        Ui.answering(() -> openWizard("import"), dialog -> {
            Text from = Ui.fields(dialog).get(0);
            Text name = Ui.all(dialog, Text.class).stream()
                    .filter(field -> "Standard".equals(field.getText()))
                    .findFirst()
                    .orElseThrow();
            from.setText(pathOf(project.getFile("Variant.zip")).toString());
            Ui.untilEquals("Variant", name::getText);
            name.setText("FromAnn");
            from.setText(pathOf(project.getFolder("generated/Base")).toString());
            Ui.until("it finds the game", () -> Ui.words(dialog).contains("CITIES.GRD"));
            assertEquals("FromAnn", name.getText());
            Ui.press(dialog, "Cancel");
        });
    }

    @Test
    void importDoesNotOfferTheExamplesAsItsProject() throws Throwable {
        IProject examples = workspace.getRoot().getProject(ExamplesProject.PROJECT);
        Ui.answering(() -> openWizard("import", new StructuredSelection(examples)), dialog -> {
            assertEquals("My Game", Ui.all(dialog, Combo.class).get(0).getText());
            Ui.press(dialog, "Cancel");
        });
    }

    @Test
    void importSaysWhyItCannotGoOn(@TempDir Path empty) throws Throwable {
        write("Standard.cws", BASE);
        Ui.answering(() -> openWizard("import"), dialog -> {
            Ui.fields(dialog).get(0).setText(empty.toString());
            Ui.until("it finds nothing", () -> Ui.words(dialog).contains("There is nothing to import there."));
            Ui.fields(dialog)
                    .get(0)
                    .setText(pathOf(project.getFolder("generated/Base")).toString());
            Ui.until("it will not overwrite", () -> Ui.words(dialog)
                    .contains("Standard.cws is already in that project"));
            assertFalse(Ui.button(dialog, "Finish").isEnabled());
            Ui.press(dialog, "Cancel");
        });
    }

    @Test
    void importStartsInItsFirstFieldAndInstallOffersItsFolder() throws Throwable {
        write("base.cws", BASE);
        String game = pathOf(project.getFolder("generated/Base")).toString();
        Ui.answering(() -> openWizard("import"), dialog -> {
            Ui.untilEquals(Ui.fields(dialog).get(0), dialog.getDisplay()::getFocusControl);
            Ui.fields(dialog).get(0).setText(game);
            Ui.until("it finds the game", Ui.button(dialog, "Finish")::isEnabled);
            Ui.press(dialog, "Finish");
        });
        Ui.settle();
        Ui.answering(() -> Ui.command("install"), dialog -> {
            assertEquals(game, Ui.fields(dialog).get(0).getText());
            Ui.press(dialog, "Cancel");
        });
    }

    private static Ui.Step installingInto(Path game) {
        return dialog -> {
            Ui.fields(dialog).get(0).setText(game.toString());
            Ui.press(dialog, "Install");
        };
    }

    @Test
    void aDefinitionIsInstalledAndTheGameRestored(@TempDir Path game) throws Throwable {
        openVariant();
        for (String file : filesIn("generated/Base")) {
            Files.copy(pathOf(project.getFile("generated/Base/" + file)), game.resolve(file));
        }
        Ui.answering(() -> Ui.command("install"), installingInto(game), report -> {
            assertTrue(Ui.words(report).contains("Installed scenario Variant: 4 files."), Ui.words(report));
            assertTrue(Ui.words(report).toLowerCase(Locale.ROOT).contains("saved"), Ui.words(report));
            Ui.press(report, "OK");
        });
        assertEquals(read("generated/Variant/CWS.INI"), Files.readString(game.resolve("CWS.INI")));

        Ui.answering(
                () -> Ui.command("restore"), dialog -> Ui.press(dialog, "Restore"), report -> Ui.press(report, "OK"));
        assertEquals(read("generated/Base/CWS.INI"), Files.readString(game.resolve("CWS.INI")));
    }

    /** Lays what the scenario Base generates out as version 1.7 does, under each of some names. */
    private void layOutAsLaterGame(Path game, List<String> names) throws Exception {
        write("quiet.cws", Formats.named("events").orElseThrow().starter("Quiet"));
        Path base = pathOf(project.getFolder("generated/Base"));
        Files.copy(base.resolve("CWS.CFG"), game.resolve("CWS.CFG"));
        for (String name : names) {
            Path folder = Files.createDirectories(game.resolve("scenarios/" + name));
            for (String file : List.of("CWS.INI", "CITIES.GRD", "CWSLEAD.DAT")) {
                Files.copy(base.resolve(file), folder.resolve(file));
            }
        }
        Files.copy(pathOf(project.getFile("generated/Quiet/EVENTS.DAT")), game.resolve("scenarios/EVENTS.DAT"));
        Files.write(
                game.resolve("scenarios/SCENARIOS.LST"),
                names.stream().map(name -> "\"%s\", \"%1$s\"".formatted(name)).toList());
    }

    @Test
    void aWholeLaterGameImportsAndLeavesRoomForTheFields(@TempDir Path game) throws Throwable {
        write("base.cws", BASE);
        layOutAsLaterGame(game, List.of("east", "west", "north", "south", "coast"));
        Ui.answering(() -> openWizard("import"), dialog -> {
            Ui.fields(dialog).get(0).setText(game.toString());
            Ui.until("it finds the game", () -> Ui.words(dialog).contains("scenarios/coast/CWS.INI"));
            Combo last = Ui.all(dialog, Combo.class).get(1);
            assertTrue(
                    last.getLocation().y + last.getSize().y <= last.getParent().getSize().y);
            Ui.press(dialog, "Finish");
        });
        Ui.settle();
        assertEquals(read("generated/Base/CWS.INI"), read("generated/Coast/CWS.INI"));
    }

    @Test
    void aLaterGameListsAnInstalledScenarioUntilItIsRestored(@TempDir Path game) throws Throwable {
        openVariant();
        layOutAsLaterGame(game, List.of("standard"));
        Path list = game.resolve("scenarios/SCENARIOS.LST");
        String shipped = Files.readString(list);
        Ui.answering(() -> Ui.command("install"), installingInto(game), report -> {
            assertTrue(Ui.words(report).contains("lists it as 'Variant'"), Ui.words(report));
            Ui.press(report, "OK");
        });
        assertEquals(read("generated/Variant/CWS.INI"), Files.readString(game.resolve("scenarios/Variant/CWS.INI")));
        assertNotEquals(shipped, Files.readString(list));
        Files.writeString(list, "mine, Mine\n" + Files.readString(list));
        Ui.answering(() -> Ui.command("restore"), dialog -> Ui.press(dialog, "Restore"), report -> {
            assertTrue(Ui.words(report).contains("changed while a mod was in are kept in"), Ui.words(report));
            Ui.press(report, "OK");
        });
        assertEquals("mine, Mine\n" + shipped, Files.readString(list));
        assertFalse(Files.exists(game.resolve("scenarios/Variant")));
    }

    @Test
    void aFolderWithoutAGameIsLeftAloneAfterANo(@TempDir Path empty) throws Throwable {
        openVariant();
        Ui.answering(() -> Ui.command("install"), installingInto(empty), question -> Ui.press(question, "No"));
        assertArrayEquals(new String[0], empty.toFile().list());
    }

    @Test
    void aFolderWithoutAGameIsWrittenAfterAYes(@TempDir Path empty) throws Throwable {
        openVariant();
        Ui.answering(
                () -> Ui.command("install"),
                installingInto(empty),
                question -> Ui.press(question, "Yes"),
                report -> Ui.press(report, "OK"));
        assertEquals(read("generated/Variant/CWS.INI"), Files.readString(empty.resolve("CWS.INI")));
    }

    @Test
    void aDefinitionWithErrorsIsNotInstalled(@TempDir Path game) throws Throwable {
        open("base.cws", BASE.replace("capital Washington", "capital Nowhere"));
        Ui.answering(() -> Ui.command("install"), installingInto(game), report -> {
            assertTrue(Ui.words(report).contains("capital Nowhere"), Ui.words(report));
            Ui.press(report, "OK");
        });
        assertArrayEquals(new String[0], game.toFile().list());
    }

    @Test
    void theExamplesOpenAsAProjectThatBuildsCleanly() throws Exception {
        System.setProperty("cws.examples", CHECKOUT.resolve("examples").toString());
        try {
            new ExamplesProject().earlyStartup();
        } finally {
            System.clearProperty("cws.examples");
        }
        Ui.until("a source shows", () -> Editors.pathOf(Ui.page().getActiveEditor())
                .isPresent());
        Ui.settle();
        IProject examples = workspace.getRoot().getProject(ExamplesProject.PROJECT);
        assertEquals(Perspective.ID, Ui.page().getPerspective().getId());
        assertEquals(List.of(), problems(examples));
        assertTrue(examples.getFile("generated/Sumter/CWS.INI").exists());
    }

    private void importing(String path, Ui.Step... reports) throws Throwable {
        Ui.Step wizard = dialog -> {
            Ui.fields(dialog).get(0).setText(path);
            Ui.all(dialog, Combo.class).get(0).setText(project.getName());
            Ui.press(dialog, "Finish");
        };
        Ui.answering(
                () -> openWizard("import"),
                Stream.concat(Stream.of(wizard), Stream.of(reports)).toArray(Ui.Step[]::new));
        Ui.settle();
    }

    private void openWizard(String name) throws CoreException {
        openWizard(name, project.exists() ? new StructuredSelection(project) : StructuredSelection.EMPTY);
    }

    private static void openWizard(String name, StructuredSelection selection) throws CoreException {
        IWorkbench workbench = PlatformUI.getWorkbench();
        IWizardRegistry registry =
                "import".equals(name) ? workbench.getImportWizardRegistry() : workbench.getNewWizardRegistry();
        IWorkbenchWizard wizard = registry.findWizard("org.cws.dsl.ui." + name).createWizard();
        wizard.init(workbench, selection);
        new WizardDialog(Ui.page().getWorkbenchWindow().getShell(), wizard).open();
    }
}
