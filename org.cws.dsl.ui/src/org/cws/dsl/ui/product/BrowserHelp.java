package org.cws.dsl.ui.product;

import org.cws.dsl.ide.manual.ManualEntries;
import org.cws.dsl.ui.help.Manual;
import org.cws.dsl.ui.help.ManualSearchDialog;
import org.eclipse.help.IContext;
import org.eclipse.help.IHelpResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.help.AbstractHelpUI;

/** Answers the Help menu and F1 from the manual. Eclipse's own help would need a web server and a search engine. */
public final class BrowserHelp extends AbstractHelpUI {
    @Override
    public void displayHelp() {
        Manual.open(ManualEntries.CONTENTS);
    }

    @Override
    public void displaySearch() {
        ManualSearchDialog.show();
    }

    /** Show Context Help does what F1 does. */
    @Override
    public void displayDynamicHelp() {
        Control control = Display.getCurrent().getFocusControl();
        while (control != null && !control.isListening(SWT.Help)) {
            control = control.getParent();
        }
        if (control == null) {
            displayHelp();
        } else {
            control.notifyListeners(SWT.Help, new Event());
        }
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
        IHelpResource[] topics = context.getRelatedTopics();
        displayHelpResource(topics == null || topics.length == 0 ? "" : topics[0].getHref());
    }

    @Override
    public void displayHelpResource(String href) {
        Manual.open(href.startsWith(Manual.IN_HELP) ? href.substring(Manual.IN_HELP.length()) : ManualEntries.CONTENTS);
    }

    @Override
    public boolean isContextHelpDisplayed() {
        return false;
    }
}
