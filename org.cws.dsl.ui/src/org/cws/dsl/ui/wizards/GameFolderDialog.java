package org.cws.dsl.ui.wizards;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for a game's folder, and for the definition that goes there. It remembers a folder for each kind. */
final class GameFolderDialog extends FormDialog {
    private final List<Declaration> definitions;
    private int chosen;
    private String folder = "";

    /** Without definitions it asks for the folder only. */
    GameFolderDialog(Shell shell, String title, String explanation, List<Declaration> definitions) {
        super(shell, title, explanation);
        this.definitions = definitions;
    }

    /** The folder that files were imported from is where their variants will go. */
    static void remember(LegacyData.FileSet imported) {
        if (imported.game().isEmpty()) {
            return;
        }
        String folder = imported.game().get().toString();
        Settings.store()
                .setValue(Settings.gameFolderKey(imported.format().schema().keyword()), folder);
        if (Settings.store().getString(Settings.GAME_FOLDER).isEmpty()) {
            Settings.store().setValue(Settings.GAME_FOLDER, folder);
        }
    }

    Declaration definition() {
        return definitions.get(chosen);
    }

    Path folder() throws FileFailure {
        return PathField.parse(folder);
    }

    @Override
    protected void createRows(Composite area) {
        Text field = new Text(labelled(area, "&Game folder:"), SWT.BORDER);
        stretch(field, 1);
        PathField.addButton(field, "&Browse...", () -> new DirectoryDialog(getShell()).open());
        field.addModifyListener(event -> {
            folder = field.getText();
            updateButton();
        });
        field.setText(Settings.store().getString(key()));
        if (!definitions.isEmpty()) {
            Combo choice = new Combo(labelled(area, "&Definition:"), SWT.READ_ONLY);
            definitions.forEach(definition -> choice.add(kindOf(definition) + " " + definition.name()));
            choice.select(0);
            choice.addListener(SWT.Selection, event -> {
                String before = key();
                chosen = choice.getSelectionIndex();
                if (!key().equals(before)) {
                    field.setText(Settings.store().getString(key()));
                }
            });
            GridDataFactory.fillDefaults().applyTo(choice);
        }
    }

    @Override
    protected boolean isFilledIn() {
        return !folder.isBlank();
    }

    @Override
    protected void okPressed() {
        Settings.store().setValue(key(), folder);
        Settings.store().setValue(Settings.GAME_FOLDER, folder);
        super.okPressed();
    }

    private String key() {
        return definitions.isEmpty() ? Settings.GAME_FOLDER : Settings.gameFolderKey(kindOf(definition()));
    }

    private static String kindOf(Declaration definition) {
        return definition.node().member().keyword();
    }
}
