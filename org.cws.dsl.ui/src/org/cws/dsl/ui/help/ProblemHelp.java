package org.cws.dsl.ui.help;

import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.project.Markers;
import org.eclipse.core.resources.IMarker;
import org.eclipse.help.AbstractContextProvider;
import org.eclipse.help.IContext;
import org.eclipse.ui.IMarkerHelpContextProvider;

/** F1 in the Problems view: each diagnostic's code is a help context, whose topic is that code's entry. */
public final class ProblemHelp extends AbstractContextProvider implements IMarkerHelpContextProvider {
    private static final String PREFIX = Settings.PLUGIN + ".";

    @Override
    public boolean hasHelpContextForMarker(IMarker marker) {
        return Markers.isDiagnostic(marker);
    }

    @Override
    public String getHelpContextForMarker(IMarker marker) {
        return hasHelpContextForMarker(marker) ? PREFIX + marker.getAttribute(Markers.CODE, "") : null;
    }

    @Override
    public String[] getPlugins() {
        return new String[] {Settings.PLUGIN};
    }

    @Override
    public IContext getContext(String id, String locale) {
        return Formats.LANGUAGE
                .code(id.substring(PREFIX.length()))
                .map(code -> new EntryContext(ManualEntries.of(code), code.id()))
                .orElse(null);
    }
}
