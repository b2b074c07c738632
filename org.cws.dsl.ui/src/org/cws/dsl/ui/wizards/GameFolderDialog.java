package org.cws.dsl.ui.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for a game's folder, and for the definition that goes there. It remembers a folder for each kind. */
final class GameFolderDialog extends TitleAreaDialog {
    private final String title;
    private final String explanation;
    private final List<Declaration> definitions;
    private final Image banner = Icons.image("banner");
    private int chosen;
    private String folder = "";

    /** Without definitions it asks for the folder only. The title's first word is that of the button. */
    GameFolderDialog(Shell shell, String title, String explanation, List<Declaration> definitions) {
        super(shell);
        this.title = title;
        this.explanation = explanation;
        this.definitions = definitions;
        setHelpAvailable(false);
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
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title);
        setTitle(title);
        setMessage(explanation);
        setTitleImage(banner);
        Composite whole = (Composite) super.createDialogArea(parent);
        Composite area = new Composite(whole, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .margins(10, 12)
                .spacing(6, 8)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);

        new Label(area, SWT.NONE).setText("&Game folder:");
        Text field = new Text(area, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(360, SWT.DEFAULT)
                .applyTo(field);
        PathField.addButton(field, "&Browse...", () -> new DirectoryDialog(getShell()).open());
        field.addModifyListener(event -> {
            folder = field.getText();
            Optional.ofNullable(getButton(OK)).ifPresent(button -> button.setEnabled(!folder.isBlank()));
        });
        field.setText(Settings.store().getString(key()));
        if (!definitions.isEmpty()) {
            new Label(area, SWT.NONE).setText("&Definition:");
            Combo choice = new Combo(area, SWT.READ_ONLY);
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
        return whole;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, title.split(" ")[0], true).setEnabled(!folder.isBlank());
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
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
