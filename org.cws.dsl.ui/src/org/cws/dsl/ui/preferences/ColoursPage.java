package org.cws.dsl.ui.preferences;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The colour of each part of a source, on light and on dark backgrounds. */
public final class ColoursPage extends PreferencePage implements IWorkbenchPreferencePage {
    private final Map<String, ColorSelector> selectors = new HashMap<>();

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Settings.store());
        setDescription("The editor uses the column that suits its background.");
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(16, 3).applyTo(area);
        List.of("", "Light", "Dark").forEach(heading -> new Label(area, SWT.NONE).setText(heading));
        for (Style style : Style.values()) {
            new Label(area, SWT.NONE).setText(style.title());
            for (Palette palette : Palette.values()) {
                ColorSelector selector = new ColorSelector(area);
                selector.setColorValue(PreferenceConverter.getColor(getPreferenceStore(), palette.key(style)));
                selectors.put(palette.key(style), selector);
            }
        }
        return area;
    }

    @Override
    protected void performDefaults() {
        selectors.forEach((key, selector) ->
                selector.setColorValue(PreferenceConverter.getDefaultColor(getPreferenceStore(), key)));
        super.performDefaults();
    }

    @Override
    public boolean performOk() {
        selectors.forEach(
                (key, selector) -> PreferenceConverter.setValue(getPreferenceStore(), key, selector.getColorValue()));
        return true;
    }
}
