package org.cws.dsl.ui.preferences;

import java.util.Optional;
import org.cws.dsl.ui.Settings;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PropertyPage;
import org.osgi.service.prefs.BackingStoreException;

/** A project's own output folder. */
public final class ProjectPage extends PropertyPage {
    private Text folder;

    @Override
    protected Control createContents(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(area);
        new Label(area, SWT.NONE).setText("F&older for built files:");
        folder = new Text(area, SWT.BORDER);
        folder.setText(preferences().get(Settings.OUTPUT_FOLDER, ""));
        folder.setMessage(Settings.store().getString(Settings.OUTPUT_FOLDER) + ", as in the preferences");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(folder);
        folder.addModifyListener(event -> {
            Optional<String> flaw =
                    folder.getText().isEmpty() ? Optional.empty() : Settings.outputFolderFlaw(folder.getText());
            setErrorMessage(flaw.orElse(null));
            setValid(flaw.isEmpty());
        });
        return area;
    }

    @Override
    protected void performDefaults() {
        folder.setText("");
        super.performDefaults();
    }

    @Override
    public boolean performOk() {
        IEclipsePreferences preferences = preferences();
        if (folder.getText().isEmpty()) {
            preferences.remove(Settings.OUTPUT_FOLDER);
        } else {
            preferences.put(Settings.OUTPUT_FOLDER, folder.getText());
        }
        try {
            preferences.flush();
            return true;
        } catch (BackingStoreException cause) {
            setErrorMessage(cause.getMessage());
            return false;
        }
    }

    private IEclipsePreferences preferences() {
        return Settings.of(Adapters.adapt(getElement(), IProject.class));
    }
}
