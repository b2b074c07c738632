package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Pack;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.game.ToolJob;
import org.cws.dsl.ui.preview.PlaytestView;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GameMenuTest extends WorkbenchTest {
    /** Stands in for DOSBox: it leaves a mark, and runs for as long as that is there. */
    private static final String EMULATOR = """
            #!/bin/sh
            rm READY.TMP
            echo $$ > "$0.new"
            mv "$0.new" "$0.running"
            while [ -f "$0.running" ]; do sleep 0.1; done
            """;

    @TempDir
    Path folder;

    private static Ui.Step saying(String words) {
        return dialog -> {
            assertTrue(Ui.words(dialog).contains(words), Ui.words(dialog));
            Ui.press(dialog, "OK");
        };
    }

    private static Ui.Step naming(Path path, String button) {
        return dialog -> {
            Ui.fields(dialog).get(0).setText(path.toString());
            Ui.press(dialog, button);
        };
    }

    private static Job[] jobs() {
        return Job.getJobManager().find(ToolJob.class);
    }

    /** Open With keeps the page away from the browser. */
    private void expectPage(String name) throws Exception {
        IDE.setDefaultEditor(write("reports/" + name, ""), EditorsUI.DEFAULT_TEXT_EDITOR_ID);
    }

    private String shown(String name) throws Exception {
        Ui.untilEquals(name, () -> Ui.page().getActiveEditor().getTitle());
        return read("reports/" + name);
    }

    private Path game() throws IOException {
        Path game = Files.createDirectories(folder.resolve("game"));
        Files.writeString(game.resolve("CWS.EXE"), "MZ" + " ".repeat(100) + "v1.57");
        Path emulator = Files.writeString(folder.resolve("dosbox"), EMULATOR);
        assertTrue(emulator.toFile().setExecutable(true));
        Settings.store().setValue(Settings.DOSBOX, emulator.toString());
        Settings.store().setValue(Settings.PLAY_COPIES, folder.resolve("copies").toString());
        return game;
    }

    private ProcessHandle emulator() throws Exception {
        Path mark = folder.resolve("dosbox.running");
        Ui.until("the emulator runs", () -> Files.exists(mark));
        return ProcessHandle.of(Long.parseLong(Files.readString(mark).strip())).orElseThrow();
    }

    private static void cancel(ProcessHandle emulator) throws Exception {
        Job.getJobManager().cancel(ToolJob.class);
        Ui.until("the game ends", () -> jobs().length == 0 && !emulator.isAlive());
    }

    @Test
    void reportTakesTheDefinitionAtTheCaret() throws Exception {
        expectPage("Late.html");
        open("base.cws", BASE + "scenario Late extends Base { }").after("Late ext");
        Ui.command("report");
        assertTrue(shown("Late.html").contains("<title>Late"));
        assertEquals(List.of("Late.html"), filesIn("reports"));
    }

    @Test
    void compareOffersTheParentOrTakesAGamesFolder() throws Throwable {
        expectPage("Variant-against-Base.html");
        Editing variant = openVariant();
        Ui.answering(() -> Ui.command("compareWith"), dialog -> {
            assertEquals(
                    "scenario Base - base.cws",
                    Ui.all(dialog, Combo.class).get(1).getText());
            Ui.press(dialog, "Compare");
        });
        assertTrue(shown("Variant-against-Base.html").contains("Variant against Base"));
        write("reports/Variant-against-Base.html", "");
        variant.after("cash");
        Ui.answering(() -> Ui.command("compareWith"), dialog -> {
            Ui.all(dialog, Combo.class)
                    .get(1)
                    .setText(pathOf(project.getFolder("generated/Base")).toString());
            Ui.press(dialog, "Compare");
        });
        assertTrue(shown("Variant-against-Base.html").contains("Variant against Base"));
    }

    @Test
    void auditWritesOnePageAndLeavesNoOlderPicture() throws Throwable {
        expectPage("valley-audit.html");
        write("reports/valley-audit.png", "(Made with CWS DSL: valley.png against terrain Hills.)");
        write("reports/valley-audit.txt", "My own notes");
        open("terrain.cws", Formats.named("terrain").orElseThrow().starter("Hills"));
        ImageData pixels = new ImageData(20, 20, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int at = 0; at < 400; at++) {
            pixels.setPixel(at % 20, at / 20, 0xC11A7E);
        }
        ImageLoader png = new ImageLoader();
        png.data = new ImageData[] {pixels};
        png.save(folder.resolve("valley.png").toString(), SWT.IMAGE_PNG);
        Settings.store().setValue(Settings.BITMAP, folder.resolve("shown.png").toString());
        Ui.answering(() -> Ui.command("audit"), dialog -> {
            assertEquals(
                    folder.resolve("shown.png").toString(),
                    Ui.fields(dialog).get(0).getText());
            assertTrue(Ui.words(dialog).contains("Terrain set:"), Ui.words(dialog));
            naming(folder.resolve("valley.png"), "Audit").accept(dialog);
        });
        assertTrue(shown("valley-audit.html").contains("a patch of 400 pixels"));
        Settings.store().setToDefault(Settings.BITMAP);
        assertEquals(List.of("valley-audit.html", "valley-audit.txt"), filesIn("reports"));
    }

    @Test
    void aToolSaysWhatItTakes() throws Throwable {
        Ui.answering(() -> Ui.command("play"), saying("a scenario"));
        openVariant();
        Ui.answering(() -> Ui.command("audit"), saying("Audit takes a terrain set, and there is none in My Mod."));
    }

    @Test
    void packWritesAZipIntoTheProjectUnlessThereAreErrors() throws Throwable {
        Editing variant = openVariant();
        Ui.answering(() -> Ui.command("pack"), dialog -> Ui.press(dialog, "Pack"), saying("with 2 .cws files"));
        assertTrue(project.getFile("Variant.zip").exists());
        assertEquals(
                "Variant", Pack.read(pathOf(project.getFile("Variant.zip"))).definition());
        variant.replace("Washington", "Nowhere");
        variant.save();
        Ui.answering(() -> Ui.command("pack"), naming(folder.resolve("flawed.zip"), "Pack"), saying("unknown-name"));
        assertFalse(Files.exists(folder.resolve("flawed.zip")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void playAsksForTheGameOnceAndCancellingEndsIt() throws Throwable {
        Path game = game();
        openVariant();
        Ui.answering(() -> Ui.command("play"), naming(folder, "Play"), saying("holds no CWS.EXE"));
        Ui.answering(() -> Ui.command("play"), naming(game, "Play"));
        emulator();
        assertEquals(
                read("generated/Variant/CWS.INI"),
                Files.readString(
                        SourceFinder.entries(folder.resolve("copies")).get(0).resolve("CWS.INI")));
        Ui.answering(() -> Ui.command("play"), saying("Playing scenario Variant is under way already."));
        Files.delete(folder.resolve("dosbox.running"));
        Ui.until("the player has left", () -> jobs().length == 0);
        Ui.command("play");
        cancel(emulator());
        assertEquals(List.of(game.resolve("CWS.EXE")), SourceFinder.entries(game));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void playtestCanBeCancelledAndSaysWhereToNameDosBox() throws Throwable {
        Path game = game();
        openVariant();
        Ui.answering(() -> Ui.command("playtest"), dialog -> {
            Ui.all(dialog, Spinner.class).get(0).setSelection(1);
            naming(game, "Playtest").accept(dialog);
        });
        cancel(emulator());
        Settings.store().setValue(Settings.DOSBOX, folder.resolve("absent").toString());
        Ui.answering(() -> Ui.command("playtest"), dialog -> Ui.press(dialog, "Playtest"), saying("CWS > Playing"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void playtestSaysWhatTheDosGameIgnores() throws Throwable {
        Path game = game();
        Files.writeString(folder.resolve("dosbox"), "#!/bin/sh\nrm READY.TMP\necho 'Update for' > OUTPUT.TXT\n");
        open("base.cws", BASE + "scenario Tuned extends Base { tuning { cost_fort 350 } }")
                .after("Tuned ext");
        Ui.answering(
                () -> Ui.command("playtest"),
                naming(game, "Playtest"),
                saying("so the scenario plays without its change to cost_fort."));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void playtestShowsItsStoryAgainstABaseAndSavesIt() throws Throwable {
        Path game = game();
        // Each board has the owners of the cities, and nothing else.
        Files.writeString(folder.resolve("dosbox"), """
                #!/bin/sh
                rm READY.TMP
                for board in opening turn; do
                    for owner in 0 $(cut -d, -f5 CITIES.GRD); do printf "\\\\$owner\\\\0"; done
                    head -c 328 /dev/zero
                done > BOARDS.BIN
                printf 'press any key for May events\\nInput your decisions now for Union\\n' > OUTPUT.TXT
                """);
        expectPage("Variant-playtest.html");
        openVariant();
        Ui.answering(
                () -> Ui.command("playtest"),
                dialog -> {
                    Combo against = Ui.all(dialog, Combo.class).get(1);
                    assertEquals("", against.getText());
                    against.setText(against.getItem(0));
                    Ui.all(dialog, Spinner.class).get(0).setSelection(8);
                    Ui.all(dialog, Spinner.class).get(1).setSelection(1);
                    naming(game, "Playtest").accept(dialog);
                },
                saying("Played 16 games"));
        PlaytestView view = (PlaytestView) Ui.page().findView(PlaytestView.ID);
        try {
            assertTrue(view.canvas().sheet().pictures().stream()
                    .flatMap(placed -> placed.picture().marks().stream())
                    .anyMatch(mark -> mark.tip().endsWith("never fell")));
            ((ActionContributionItem) view.getViewSite()
                            .getActionBars()
                            .getToolBarManager()
                            .getItems()[0])
                    .getAction()
                    .run();
            assertTrue(shown("Variant-playtest.html").contains("All together, 8 games: no shift."));
        } finally {
            Ui.page().hideView(view);
        }
    }
}
