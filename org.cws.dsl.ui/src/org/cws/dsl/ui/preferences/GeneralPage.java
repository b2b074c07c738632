package org.cws.dsl.ui.preferences;

import java.util.Optional;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.project.Builder;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The output folder, and what the editor does by itself. */
public final class GeneralPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public GeneralPage() {
        super(GRID);
    }

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Settings.store());
    }

    @Override
    protected void createFieldEditors() {
        addField(new StringFieldEditor(Settings.OUTPUT_FOLDER, "F&older for built files:", getFieldEditorParent()) {
            @Override
            protected boolean doCheckState() {
                Optional<String> flaw = Settings.outputFolderFlaw(getStringValue());
                flaw.ifPresent(this::setErrorMessage);
                return flaw.isEmpty();
            }
        });
        addSwitch(Settings.FORMAT_ON_SAVE, "&Format a .cws file when it is saved");
        addSwitch(Settings.ASSIST_WHILE_TYPING, "&Suggest words while typing");
        addSwitch(Settings.CLOSE_BRACKETS, "Close &brackets and quotes");
        addSwitch(Settings.MATCH_BRACKETS, "&Highlight the matching bracket");
        addSwitch(Settings.MARK_OCCURRENCES, "&Mark every use of the name at the cursor");
        addSwitch(Settings.OFFER_NATURE, "Offer to b&uild game files when a project's .cws file is first opened");
    }

    private void addSwitch(String key, String label) {
        addField(new BooleanFieldEditor(key, label, getFieldEditorParent()));
    }

    @Override
    public boolean performOk() {
        boolean stored = super.performOk();
        Builder.preferencesChanged();
        return stored;
    }
}
