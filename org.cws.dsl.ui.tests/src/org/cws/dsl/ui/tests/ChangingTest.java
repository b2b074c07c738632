package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringDescriptor;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.eclipse.search.ui.ISearchResultViewPart;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangingTest extends WorkbenchTest {
    @Test
    void theUsualKeysApplyInTheEditor() throws Exception {
        Map<String, String> commands = Map.of(
                "F3",
                "openDeclaration",
                "M1+M2+G",
                "findReferences",
                "M2+M3+R",
                "rename",
                "M1+M2+F",
                "format",
                "M1+/",
                "toggleComment",
                "M1+O",
                "quickOutline",
                "M1+M2+P",
                "matchingBracket",
                "M2+M3+ARROW_UP",
                "selectEnclosing");
        open("empty.cws", "");
        IBindingService bindings = PlatformUI.getWorkbench().getService(IBindingService.class);
        for (String keys : commands.keySet()) {
            assertEquals(
                    "org.cws.dsl.ui." + commands.get(keys),
                    bindings.getPerfectMatch(KeySequence.getInstance(keys))
                            .getParameterizedCommand()
                            .getId());
        }
    }

    @Test
    void openDeclarationLeadsToAnotherFile() throws Exception {
        openVariant().after("capital Wash");
        Ui.command("openDeclaration");
        Ui.untilEquals("base.cws", () -> Ui.page().getActiveEditor().getTitle());
        Editing base = new Editing(project.getFile("base.cws"));
        assertEquals(base.offsetOf("Washington at 474"), base.editor().caret());
    }

    @Test
    void referencesAppearInTheSearchView() throws Exception {
        openVariant().after("extends Ba");
        Ui.command("findReferences");
        Ui.untilEquals(
                List.of(
                        "My Mod/base.cws:2   scenario Base {   (written here)",
                        "My Mod/variant.cws:3   scenario Variant extends Base {"),
                () ->
                        Optional.ofNullable(NewSearchUI.getSearchResultView())
                                .map(ISearchResultViewPart::getActivePage)
                                .stream()
                                .flatMap(page -> Ui.all(page.getControl(), Table.class).stream())
                                .flatMap(table -> Arrays.stream(table.getItems()))
                                .map(TableItem::getText)
                                .toList());
    }

    @Test
    void renameShowsItsChangesReachesClosedFilesAndCanBeUndone() throws Throwable {
        Editing editing = openVariant().after("extends Ba");
        Ui.answering(() -> Ui.command("rename"), dialog -> {
            Ui.fields(dialog).get(0).setText("Origin");
            Ui.press(dialog, "Preview >");
            assertEquals(
                    Set.of("base.cws", "variant.cws"),
                    Arrays.stream(Ui.all(dialog, Tree.class).get(0).getItems())
                            .map(item -> item.getText().split(" ")[0])
                            .collect(Collectors.toSet()));
            Ui.until("the preview is coloured", () -> Ui.all(dialog, StyledText.class).stream()
                    .flatMap(text -> Arrays.stream(text.getStyleRanges()))
                    .anyMatch(style -> style.fontStyle == SWT.BOLD));
            Ui.press(dialog, "OK");
        });
        Ui.settle();
        assertEquals(VARIANT.replace("extends Base", "extends Origin"), editing.text());
        assertEquals(BASE.replace("scenario Base ", "scenario Origin "), read("base.cws"));
        assertEquals(List.of(), problems(project));

        Ui.answering(() -> Ui.command(IWorkbenchCommandConstants.EDIT_UNDO), question -> Ui.press(question, "OK"));
        assertEquals(VARIANT, editing.text());
        assertEquals(BASE, read("base.cws"));
    }

    @Test
    void renameRefusesANameThatIsTaken() throws Throwable {
        Editing editing = open("base.cws", BASE).after("city Memph");
        Ui.answering(() -> Ui.command("rename"), dialog -> {
            Ui.fields(dialog).get(0).setText("Mobile");
            Ui.until("OK is refused", () -> !Ui.button(dialog, "OK").isEnabled());
            Ui.press(dialog, "Cancel");
        });
        assertEquals(BASE, editing.text());
    }

    @Test
    void formatIsOneUndoableStep() throws Exception {
        String untidy = VARIANT.replace("        cash 300", "cash    300").replace("    union", "union");
        write("base.cws", BASE);
        Editing editing = open("variant.cws", untidy);
        Ui.command("format");
        Ui.untilEquals(VARIANT, editing::text);
        editing.undo();
        assertEquals(untidy, editing.text());
    }

    @Test
    void savingFormatsIfSoPreferred() throws Exception {
        Editing editing = openVariant();
        editing.replace("cash 300", "cash    310");
        editing.save();
        assertTrue(read("variant.cws").contains("cash    310"));
        Settings.store().setValue(Settings.FORMAT_ON_SAVE, true);
        editing.replace("310", "300");
        editing.save();
        assertEquals(VARIANT, read("variant.cws"));
    }

    @Test
    void aLineIsCommentedAndUncommented() throws Exception {
        Editing editing = openVariant().after("cash");
        Ui.command("toggleComment");
        assertEquals(VARIANT.replace("cash", "// cash"), editing.text());
        Ui.command("toggleComment");
        assertEquals(VARIANT, editing.text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void typingIndentsAndClosesBrackets(String lineEnd) throws Exception {
        Settings.store().setValue(Settings.ASSIST_WHILE_TYPING, false);
        Editing editing = open("map.cws", "// New" + lineEnd).after(lineEnd);
        editing.type("map Small {\ncity A \"Aa\" {\b{ port }");
        assertEquals("// New\nmap Small {\n    city A \"Aa\" { port }\n}".replace("\n", lineEnd), editing.text());
    }

    @Test
    void theSelectionWidensAndNarrows() throws Exception {
        Editing editing = openVariant().after("cash 3");
        Ui.command("selectEnclosing");
        Ui.untilEquals("300", editing::selected);
        Ui.command("selectEnclosing");
        Ui.untilEquals("cash 300", editing::selected);
        Ui.command("restoreSelection");
        assertEquals("300", editing.selected());
    }

    @Test
    void renamingAFileUpdatesItsUsersAndItsEditor() throws Exception {
        write("variant.cws", VARIANT);
        Editing base = open("base.cws", BASE);
        RenameResourceDescriptor rename = new RenameResourceDescriptor();
        rename.setResourcePath(project.getFile("base.cws").getFullPath());
        rename.setNewName("origin.cws");
        rename.setUpdateReferences(true);
        perform(rename);
        assertEquals(VARIANT.replace("base.cws", "origin.cws"), read("variant.cws"));
        assertEquals(List.of(), problems(project));
        assertEquals(pathOf(project.getFile("origin.cws")), base.editor().path());
    }

    @Test
    void movingFilesTogetherUpdatesOnlyThePathsThatChange() throws Exception {
        write("base.cws", BASE);
        IFile variant = write("variant.cws", VARIANT);
        IFile late = write("late.cws", "use \"variant.cws\"\n");
        write("mods/other.cws", "use \"../late.cws\"\n");
        MoveResourcesDescriptor move = new MoveResourcesDescriptor();
        move.setResourcesToMove(new IResource[] {variant, late});
        move.setDestination(project.getFolder("mods"));
        move.setUpdateReferences(true);
        perform(move);
        assertEquals(VARIANT.replace("base.cws", "../base.cws"), read("mods/variant.cws"));
        assertEquals("use \"variant.cws\"\n", read("mods/late.cws"));
        assertEquals("use \"late.cws\"\n", read("mods/other.cws"));
    }

    private static void perform(RefactoringDescriptor descriptor) throws Exception {
        PerformRefactoringOperation operation = new PerformRefactoringOperation(
                descriptor.createRefactoring(new RefactoringStatus()), CheckConditionsOperation.ALL_CONDITIONS);
        ResourcesPlugin.getWorkspace().run(operation, null);
        assertTrue(
                operation.getConditionStatus().isOK(),
                operation.getConditionStatus().toString());
        Ui.settle();
    }
}
