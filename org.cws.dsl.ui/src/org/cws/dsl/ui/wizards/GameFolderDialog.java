package org.cws.dsl.ui.wizards;

import java.nio.file.Path;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.ui.Settings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for a game's folder, and offers the last one. */
final class GameFolderDialog extends FormDialog {
    private String folder = "";

    GameFolderDialog(Shell shell, String title, String explanation) {
        super(shell, title, explanation);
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
        field.setText(Settings.store().getString(Settings.GAME_FOLDER));
    }

    @Override
    protected boolean isFilledIn() {
        return !folder.isBlank();
    }

    @Override
    protected void okPressed() {
        Settings.store().setValue(Settings.GAME_FOLDER, folder);
        super.okPressed();
    }
}
