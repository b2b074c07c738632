package org.cws.dsl.ui.help;

import java.util.Objects;
import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.DialogOwner;
import org.cws.dsl.ui.Editors;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.PartInitException;

/** Shows an entry of the manual beside the work or, where that cannot be, in the user's web browser. */
public final class OpenManual extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        String entry = Objects.requireNonNullElse(event.getParameter(Manual.ENTRY), ManualEntries.CONTENTS);
        try {
            // Behind a dialog, the view could not be scrolled.
            if (DialogOwner.openDialog().isPresent() || !ManualView.show(Editors.activePage(), entry)) {
                SystemBrowser.show(entry);
            }
        } catch (PartInitException cause) {
            throw new ExecutionException(cause.getMessage(), cause);
        }
        return null;
    }
}
