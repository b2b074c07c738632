package org.cws.dsl.ui.preferences;

import org.cws.dsl.ui.Settings;
import org.eclipse.jface.preference.DirectoryFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.FileFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** Where Play and Playtest find the game and DOSBox. */
public final class PlayingPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public PlayingPage() {
        super(GRID);
    }

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Settings.store());
        setDescription(
                "Each may stay empty. Play then asks for the game,\nlooks for DOSBox in its usual places, and keeps\nthe copies in .cws/play in your home folder.");
    }

    @Override
    protected void createFieldEditors() {
        addField(new DirectoryFieldEditor(Settings.PLAY_FOLDER, "&Game folder:", getFieldEditorParent()));
        addField(new FileFieldEditor(Settings.DOSBOX, "D&OSBox program:", true, getFieldEditorParent()));
        addField(new DirectoryFieldEditor(Settings.PLAY_COPIES, "&Private copies:", getFieldEditorParent()));
    }
}
