package org.cws.dsl.ui.preferences;

import java.util.List;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.ui.Settings;
import org.eclipse.core.runtime.preferences.AbstractPreferenceInitializer;
import org.eclipse.core.runtime.preferences.DefaultScope;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.jface.resource.StringConverter;

/** The preferences as they are at first. */
public final class PreferenceDefaults extends AbstractPreferenceInitializer {
    @Override
    public void initializeDefaultPreferences() {
        IEclipsePreferences defaults = DefaultScope.INSTANCE.getNode(Settings.PLUGIN);
        defaults.put(Settings.OUTPUT_FOLDER, "generated");
        defaults.put(Settings.BRACKET_COLOUR, "150,150,150");
        List.of(
                        Settings.ASSIST_WHILE_TYPING,
                        Settings.CLOSE_BRACKETS,
                        Settings.MATCH_BRACKETS,
                        Settings.MARK_OCCURRENCES,
                        Settings.OFFER_NATURE)
                .forEach(key -> defaults.putBoolean(key, true));
        for (Palette palette : Palette.values()) {
            for (Style style : Style.values()) {
                defaults.put(palette.key(style), StringConverter.asString(palette.standard(style)));
            }
        }
    }
}
