package org.cws.dsl.ui.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Wording;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Helps with a text field that holds a path. */
public final class PathField {
    private PathField() {}

    /** Adds a button whose dialog fills the field, unless it returns null. */
    public static void addButton(Text field, String label, Supplier<String> dialog) {
        addButton(field.getParent(), label, dialog, field::setText);
    }

    public static void addButton(Composite parent, String label, Supplier<String> dialog, Consumer<String> field) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        button.addListener(
                SWT.Selection, event -> Optional.ofNullable(dialog.get()).ifPresent(field));
    }

    /** Windows puts quotes around a path that is copied from its explorer. */
    public static Path parse(String text) throws FileFailure {
        try {
            return Workspace.key(Path.of(text.strip().replaceAll("^\"(.*)\"$", "$1")));
        } catch (InvalidPathException cause) {
            throw new FileFailure(Wording.quoted(text) + " is not a path: " + cause.getReason());
        }
    }
}
