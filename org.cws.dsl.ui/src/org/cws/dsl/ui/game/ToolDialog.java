package org.cws.dsl.ui.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.ui.SourceFiles;
import org.cws.dsl.ui.wizards.FormDialog;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Asks for a tool's definition, and for the few values that the tool adds as rows. */
final class ToolDialog extends FormDialog {
    private final List<Consumer<Composite>> rows = new ArrayList<>();
    private final List<Runnable> followers = new ArrayList<>();
    private final List<Text> required = new ArrayList<>();
    private DefinitionChoice definition;
    private Control first;

    ToolDialog(Shell shell, String title, String explanation, Candidates candidates) {
        super(shell, title, explanation);
        definition = candidates.first();
        rows.add(area -> {
            Combo choice = new Combo(labelled(area, kindOf(candidates.offered()) + ":"), SWT.READ_ONLY);
            candidates.offered().forEach(each -> choice.add(labelOf(each)));
            choice.select(0);
            choice.addListener(SWT.Selection, event -> {
                definition = candidates.offered().get(choice.getSelectionIndex());
                followers.forEach(Runnable::run);
            });
            stretch(choice, 2);
        });
    }

    /** "Scenario", or "Mod" where there are several kinds to choose from. */
    private static String kindOf(List<DefinitionChoice> offered) {
        List<String> kinds = offered.stream()
                .map(choice -> choice.format().schema().noun())
                .distinct()
                .toList();
        String kind = kinds.size() == 1 ? kinds.get(0) : "mod";
        return Character.toUpperCase(kind.charAt(0)) + kind.substring(1);
    }

    DefinitionChoice definition() {
        return definition;
    }

    /** A row for a path, which must not stay empty. Its suggestion follows the definition until the user changes it. */
    Supplier<String> addPath(
            String label, Function<DefinitionChoice, String> suggestion, Function<Shell, String> browser) {
        AtomicReference<String> value = new AtomicReference<>("");
        rows.add(area -> {
            Text field = new Text(labelled(area, label), SWT.BORDER);
            stretch(field, 1);
            PathField.addButton(field, "&Browse...", () -> browser.apply(getShell()));
            required.add(field);
            field.addModifyListener(event -> {
                value.set(field.getText());
                updateButton();
            });
            AtomicReference<String> suggested = new AtomicReference<>("");
            followers.add(() -> {
                if (field.getText().equals(suggested.getAndSet(suggestion.apply(definition)))) {
                    field.setText(suggested.get());
                }
            });
            first = first == null ? field : first;
        });
        return value::get;
    }

    IntSupplier addNumber(String label, int usual, int most) {
        AtomicInteger value = new AtomicInteger(usual);
        rows.add(area -> {
            Spinner field = new Spinner(labelled(area, label), SWT.BORDER);
            field.setValues(usual, 1, most, 0, 1, 10);
            field.addModifyListener(event -> value.set(field.getSelection()));
            GridDataFactory.swtDefaults().span(2, 1).applyTo(field);
        });
        return value::get;
    }

    /**
     * A row for a second definition: one of a list that follows the first, or a path that is typed or browsed for. It
     * starts empty if it is optional.
     */
    Supplier<Baseline> addBaseline(
            String label, boolean optional, Function<DefinitionChoice, List<DefinitionChoice>> listed) {
        AtomicReference<Baseline> value = new AtomicReference<>();
        rows.add(area -> {
            Combo field = new Combo(labelled(area, label), SWT.DROP_DOWN);
            stretch(field, 1);
            Composite buttons = new Composite(area, SWT.NONE);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(buttons);
            PathField.addButton(buttons, "F&older...", () -> new DirectoryDialog(getShell()).open(), field::setText);
            PathField.addButton(buttons, "F&ile...", () -> new FileDialog(getShell()).open(), field::setText);
            field.addModifyListener(event -> value.set(new Baseline(
                    listed.apply(definition).stream()
                            .filter(each -> labelOf(each).equals(field.getText()))
                            .findFirst(),
                    field.getText())));
            followers.add(() -> {
                field.setItems(listed.apply(definition).stream()
                        .map(ToolDialog::labelOf)
                        .toArray(String[]::new));
                field.setText(field.getItemCount() > 0 && !optional ? field.getItem(0) : "");
            });
            value.set(new Baseline(Optional.empty(), ""));
            first = first == null ? field : first;
        });
        return value::get;
    }

    private static String labelOf(DefinitionChoice choice) {
        return choice.title() + " - "
                + SourceFiles.fileAt(choice.file())
                        .map(file -> file.getProjectRelativePath().toString())
                        .orElse(choice.file().toString());
    }

    @Override
    protected void createRows(Composite area) {
        rows.forEach(row -> row.accept(area));
        followers.forEach(Runnable::run);
        Optional.ofNullable(first).ifPresent(Control::setFocus);
    }

    @Override
    protected boolean isFilledIn() {
        return required.stream().noneMatch(field -> field.getText().isBlank());
    }
}
