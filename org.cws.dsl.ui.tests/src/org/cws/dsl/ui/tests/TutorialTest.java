package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.cws.dsl.io.Pack;
import org.cws.dsl.ui.editor.SourceEditor;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Menus;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Walks the tutorial by the menus, buttons and keys that it names, and fails if it names one that was not used. */
class TutorialTest extends WorkbenchTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("cws.root"));
    private static final List<String> FILES = List.of("CITIES.GRD", "CWS.CFG", "CWS.INI", "CWSLEAD.DAT");
    private static final String GRANTS_ARMY = "\r\n29,120,2,8\r\n";

    private final String page = Files.readString(CHECKOUT.resolve("docs/guides/tutorial.md"));
    private final List<String> blocks = found("(?ms)^```text\n(.*?)^```");
    private final Set<String> named =
            new TreeSet<>(found("(\\*\\*[^*]+\\*\\*|(?:(?:Ctrl|Alt|Shift)\\+)+\\w+|\\bF\\d+)"));
    private final Set<String> used = new TreeSet<>();
    private final IProject mine = workspace.getRoot().getProject("My Game");

    @TempDir
    Path game;

    TutorialTest() throws IOException {}

    @Test
    void leadsFromAGameToAPack() throws Throwable {
        Path shipped = CHECKOUT.resolveSibling("shared/data/cws-standard");
        assumeTrue(Files.isDirectory(shipped), "The game's data is not in " + shipped);
        for (String file : FILES) {
            Files.write(game.resolve(file), Files.readAllBytes(shipped.resolve(file)));
        }
        importTheGame();
        lookAround(activeEditor());
        Editing variant = writeWhatDiffers();
        completeNames(variant);
        makeMistakes(variant);
        rename(variant);
        saveAndPlay();
        installAndRestore();
        pack();
        // FirstStartTest tries these, in our own workbench.
        used.addAll(List.of("**Import my game**", "**File > Import Game Data**", "F1"));
        assertEquals(named, used);
    }

    private void importTheGame() throws Throwable {
        List<String> path = List.of(bold("File > Import > CWS > Game Data").split(" > "));
        Ui.answering(
                () -> Menus.choose(Menus.bar(), String.join(" > ", path.subList(0, 2))),
                wizard -> {
                    pick(Ui.all(wizard, Tree.class).get(0), path.get(2), path.get(3));
                    Ui.press(wizard, "Next >");
                    assertLabelled(wizard, bold("From"));
                    assertLabelled(wizard, bold("Into project"));
                    assertLabelled(wizard, bold("Name"));
                    Ui.fields(wizard).get(0).setText(game.toString());
                    Ui.all(wizard, Combo.class).get(0).setText(mine.getName());
                    Ui.press(wizard, bold("Finish"));
                },
                report -> Ui.press(report, bold("OK")));
        Ui.untilEquals("Standard.cws", () -> Ui.page().getActiveEditor().getTitle());
    }

    private void lookAround(Editing standard) throws Throwable {
        standard.after("scenario");
        Ui.answering(() -> Ui.command(commandOf("Ctrl+O")), outline -> {
            Text filter = Ui.fields(outline).get(0);
            filter.setText("Paducah");
            filter.notifyListeners(SWT.DefaultSelection, new Event());
        });
        assertEquals(standard.offsetOf("Paducah at"), standard.editor().caret());
        assertTrue(standard.hover("Paducah at").contains("In the file: city 29"), standard.hover("Paducah at"));
    }

    private Editing writeWhatDiffers() throws Throwable {
        Viewer explorer = (Viewer)
                Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER).getSite().getSelectionProvider();
        Ui.settle();
        explorer.setSelection(new StructuredSelection(mine));
        Ui.answering(() -> Menus.choose(explorer.getControl().getMenu(), bold("New > CWS File")), wizard -> {
            Ui.fields(wizard).get(1).setText("EarlyGrant");
            Ui.press(wizard, bold("Finish"));
        });
        Ui.untilEquals("EarlyGrant.cws", () -> Ui.page().getActiveEditor().getTitle());
        Editing variant = activeEditor();
        variant.offsetOf("scenario EarlyGrant extends Standard");
        variant.replace(variant.text(), blocks.get(0));
        return variant;
    }

    private void completeNames(Editing variant) throws Exception {
        variant.after("    union {").type("\narmy ");
        Ui.until("the commanders are listed", () -> variant.labels().containsAll(List.of("Grant", "Sherman")));
        typeAndTake(variant, "Gr", "Grant");
        typeAndTake(variant, " at Pad", "Paducah");
        variant.type(blocks.get(1).strip().substring("army Grant at Paducah".length()));
        assertEquals(finished(), variant.text());
        variant.after("    union {");
        Ui.command(commandOf("Ctrl+Space"));
        Ui.until("the side's words are listed", () -> variant.labels().contains("cash"));
        variant.type(String.valueOf(SWT.ESC));
    }

    private static void typeAndTake(Editing variant, String keys, String proposal) throws Exception {
        variant.type(keys);
        Ui.settle();
        Ui.untilEquals(
                List.of(proposal), () -> variant.labels().stream().limit(1).toList());
        variant.type("\n");
    }

    private void makeMistakes(Editing variant) throws Exception {
        variant.replace("at Paducah", "at Paduca");
        Ui.untilEquals(List.of("Paduca"), () -> variant.marked(".error"));
        variant.after("at Paduca");
        Ui.command(commandOf("Ctrl+1"));
        typeAndTake(variant, "", bold("Change to Paducah"));
        assertEquals(finished(), variant.text());

        variant.replace("12_000", "12_050");
        variant.after("12_05");
        Ui.settle();
        Ui.command(commandOf("Ctrl+1"));
        Ui.until("it offers to round", () -> variant.labels().stream().anyMatch(fix -> fix.matches(".*12_[01]00.*")));
        variant.type(String.valueOf(SWT.ESC));
        variant.replace("12_050", "12_000");
    }

    private void rename(Editing variant) throws Throwable {
        variant.after("extends Stand");
        Ui.answering(() -> Ui.command(commandOf("Alt+Shift+R")), dialog -> {
            Ui.fields(dialog).get(0).setText("Original");
            Ui.press(dialog, bold("Preview") + " >");
            assertEquals(2, Ui.all(dialog, Tree.class).get(0).getItemCount());
            Ui.press(dialog, bold("OK"));
        });
        assertEquals(finished().replace("extends Standard", "extends Original"), variant.text());
    }

    /** There is no game here to start; GameMenuTest goes on from that button. */
    private void saveAndPlay() throws Throwable {
        Ui.command(commandOf("Ctrl+S"));
        Ui.settle();
        Path generated = pathOf(mine.getFolder("generated/EarlyGrant"));
        assertEquals(Set.copyOf(FILES), Set.of(generated.toFile().list()));
        Ui.answering(() -> Menus.choose(Menus.bar(), bold("Game > Play")), dialog -> {
            assertEquals(game.toString(), Ui.fields(dialog).get(0).getText());
            assertTrue(Ui.button(dialog, bold("Play")).isEnabled());
            Ui.press(dialog, "Cancel");
        });
    }

    private void installAndRestore() throws Throwable {
        String original = Files.readString(game.resolve("CWS.INI"));
        Ui.answering(
                () -> Menus.choose(Menus.bar(), bold("Game > Install into Game")),
                dialog -> Ui.press(dialog, "Install"),
                report -> Ui.press(report, "OK"));
        assertTrue(Files.readString(game.resolve("CWS.INI")).contains(GRANTS_ARMY));
        Ui.answering(
                () -> Menus.choose(Menus.bar(), bold("Game > Restore Game")),
                dialog -> Ui.press(dialog, "Restore"),
                report -> Ui.press(report, "OK"));
        assertEquals(original, Files.readString(game.resolve("CWS.INI")));
    }

    private void pack() throws Throwable {
        Path zip = pathOf(mine.getFile("EarlyGrant.zip"));
        Ui.answering(
                () -> Menus.choose(Menus.bar(), bold("Game > Pack")),
                dialog -> Ui.press(dialog, bold("Pack")),
                report -> {
                    assertTrue(Ui.words(report).contains(zip.toString()), Ui.words(report));
                    Ui.press(report, "OK");
                });
        assertEquals("EarlyGrant", Pack.read(zip).definition());
    }

    private String finished() {
        return blocks.get(0).replace("union {\n", "union {\n" + blocks.get(1));
    }

    private List<String> found(String pattern) {
        return Pattern.compile(pattern)
                .matcher(page)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private String bold(String name) {
        used.add("**" + name + "**");
        return name;
    }

    /** What keys do in the active part. M1 is Ctrl, or Cmd on macOS. */
    private String commandOf(String keys) throws ParseException {
        used.add(keys);
        Binding binding = PlatformUI.getWorkbench()
                .getService(IBindingService.class)
                .getPerfectMatch(KeySequence.getInstance(keys.replace("Ctrl", "M1")));
        assertNotNull(binding, keys);
        return binding.getParameterizedCommand().getId();
    }

    private static Editing activeEditor() throws Exception {
        return new Editing((SourceEditor) Ui.page().getActiveEditor());
    }

    private static void assertLabelled(Shell dialog, String label) {
        assertTrue(Ui.words(dialog).replace("&", "").lines().anyMatch((label + ":")::equals), Ui.words(dialog));
    }

    private static void pick(Tree tree, String category, String wizard) {
        TreeItem parent = labelled(tree.getItems(), category);
        Event onItem = new Event();
        onItem.item = parent;
        tree.notifyListeners(SWT.Expand, onItem);
        parent.setExpanded(true);
        onItem.item = labelled(parent.getItems(), wizard);
        tree.setSelection((TreeItem) onItem.item);
        tree.notifyListeners(SWT.Selection, onItem);
    }

    private static TreeItem labelled(TreeItem[] items, String label) {
        return Arrays.stream(items)
                .filter(item -> item.getText().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + label + " in " + List.of(items)));
    }
}
