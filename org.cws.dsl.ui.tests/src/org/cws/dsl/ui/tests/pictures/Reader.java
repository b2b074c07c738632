package org.cws.dsl.ui.tests.pictures;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.editor.SourceEditor;
import org.cws.dsl.ui.project.ExamplesProject;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Menus;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;

/** Does what a guide says. It fails on a menu, button or field that the guide does not name, or the workbench lacks. */
final class Reader {
    private final String guide;
    private final String text;

    Reader(String guide) throws IOException {
        this.guide = guide;
        text = Files.readString(Path.of(System.getenv("CWS_CHECKOUT"), "docs", "guides", guide + ".md"));
    }

    static IProject project(String name) {
        return ResourcesPlugin.getWorkspace().getRoot().getProject(name);
    }

    static IProject examples() {
        return project(ExamplesProject.PROJECT);
    }

    static Path pathOf(IResource resource) {
        return SourceFiles.pathOf(resource).orElseThrow();
    }

    /** On Linux a Windows path is a plain name, so a link of that name lets a dialog show it. */
    static String asOnWindows(String name, Path folder) throws IOException {
        Files.deleteIfExists(Path.of(name));
        return Files.createSymbolicLink(Path.of(name), folder).toString();
    }

    /** The text of the guide's block of this number, from 0. */
    String block(int number) {
        return Pattern.compile("(?ms)^( *)```\\w+\n(.*?)^ *```")
                .matcher(text)
                .results()
                .map(block -> block.group(2).indent(-block.group(1).length()))
                .toList()
                .get(number);
    }

    String bold(String name) {
        return written("**", name);
    }

    String code(String words) {
        return written("`", words);
    }

    private String written(String mark, String words) {
        assertTrue(text.replaceAll("\\s+", " ").contains(mark + words + mark), guide + " does not say " + words);
        return words;
    }

    void choose(String path, Ui.Step... dialogs) throws Throwable {
        Ui.answering(() -> Menus.choose(Menus.bar(), bold(path)), dialogs);
    }

    Ui.Step pressing(String button) {
        return dialog -> Ui.press(dialog, bold(button));
    }

    /** The field after the label that begins so. */
    <T extends Control> T field(Shell dialog, String label, Class<T> type) {
        List<Control> controls = Ui.all(dialog, Control.class);
        return controls.stream()
                .dropWhile(control -> !(control instanceof Label words
                        && words.getText().replace("&", "").matches(Pattern.quote(label) + "(,.*)?:")))
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No field " + label + " in " + Ui.words(dialog)));
    }

    void pick(Combo list, String start) {
        list.select(IntStream.range(0, list.getItemCount())
                .filter(item -> list.getItem(item).startsWith(start + " "))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + start + " in " + List.of(list.getItems()))));
        list.notifyListeners(SWT.Selection, new Event());
    }

    /** Imports a file or folder. The last step comes before Finish. */
    Editing importData(String from, String project, String name, Ui.Step last) throws Throwable {
        choose("File > Import Game Data", wizard -> {
            field(wizard, "From", Text.class).setText(from);
            field(wizard, bold("Into project"), Combo.class).setText(project);
            field(wizard, bold("Name"), Text.class).setText(name);
            Ui.until("the files are found", Ui.button(wizard, "Finish")::isEnabled);
            last.accept(wizard);
            Ui.press(wizard, bold("Finish"));
        });
        return editing(name);
    }

    /** Makes a variant of the base that the dialog offers. The last step comes before Finish. */
    Editing newFile(IResource clicked, String name, Ui.Step last) throws Throwable {
        Viewer explorer = (Viewer)
                Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER).getSite().getSelectionProvider();
        Ui.settle();
        explorer.setSelection(new StructuredSelection(clicked), true);
        Ui.answering(() -> Menus.choose(explorer.getControl().getMenu(), bold("New > CWS File")), wizard -> {
            Ui.fields(wizard).get(1).setText(code(name));
            last.accept(wizard);
            Ui.press(wizard, bold("Finish"));
        });
        return editing(name);
    }

    Editing newVariantOfExample(String base, String name) throws Throwable {
        return newFile(
                examples(), name, wizard -> pick(Ui.all(wizard, Combo.class).get(0), code(base)));
    }

    /** Puts a block of the guide in place of a file's text. */
    void write(Editing editing, int block) throws Exception {
        editing.replace(editing.text(), block(block));
        editing.after("extends");
        Ui.settle();
    }

    static Editing editing(String name) throws Exception {
        Ui.untilEquals(name + ".cws", () -> Optional.ofNullable(Ui.page().getActiveEditor())
                .map(IEditorPart::getTitle)
                .orElse(""));
        return new Editing((SourceEditor) Ui.page().getActiveEditor());
    }
}
