package org.cws.dsl.ui.preferences;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.project.Builder;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** How each warning is shown. */
public final class SeveritiesPage extends PreferencePage implements IWorkbenchPreferencePage {
    private static final List<String> CHOICES = Stream.concat(
                    Arrays.stream(Severity.values()).map(Severity::word), Stream.of(Settings.IGNORE))
            .toList();

    private final Map<Code, Combo> choices = new LinkedHashMap<>();

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Settings.store());
        setDescription("How warnings are shown. No choice here stops files from being built, or hides an error.");
    }

    @Override
    protected Control createContents(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        Composite area = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(area);
        for (Catalog catalog : Formats.LANGUAGE.catalogs()) {
            List<Code> codes = catalog.codes().stream()
                    .filter(code -> code.severity() != Severity.ERROR)
                    .toList();
            if (!codes.isEmpty()) {
                Group group = new Group(area, SWT.NONE);
                group.setText(catalog.topic());
                GridLayoutFactory.swtDefaults().numColumns(2).spacing(6, 2).applyTo(group);
                GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
                codes.forEach(code -> addRow(group, code));
            }
        }
        scroller.setContent(area);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.setMinSize(area.computeSize(SWT.DEFAULT, SWT.DEFAULT));
        return scroller;
    }

    @Override
    protected Point doComputeSize() {
        return new Point(380, 400);
    }

    private void addRow(Composite parent, Code code) {
        Label label = new Label(parent, SWT.NONE);
        label.setText(code.id());
        label.setToolTipText(code.explanation());
        GridDataFactory.swtDefaults().grab(true, false).applyTo(label);
        Combo choice = new Combo(parent, SWT.READ_ONLY);
        choice.setItems(CHOICES.toArray(String[]::new));
        String stored = getPreferenceStore().getString(Settings.SEVERITY + code.id());
        choice.setText(CHOICES.contains(stored) ? stored : code.severity().word());
        // Scrolling through the page must not change what passes under the pointer.
        choice.addListener(SWT.MouseVerticalWheel, event -> event.doit = choice.isFocusControl());
        choices.put(code, choice);
    }

    @Override
    protected void performDefaults() {
        choices.forEach((code, choice) -> choice.setText(code.severity().word()));
        super.performDefaults();
    }

    @Override
    public boolean performOk() {
        choices.forEach((code, choice) -> getPreferenceStore()
                .setValue(
                        Settings.SEVERITY + code.id(),
                        choice.getText().equals(code.severity().word()) ? "" : choice.getText()));
        Builder.preferencesChanged();
        LiveSources.refresh();
        return true;
    }
}
