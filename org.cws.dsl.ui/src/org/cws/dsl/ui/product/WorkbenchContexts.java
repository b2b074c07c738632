package org.cws.dsl.ui.product;

import org.cws.dsl.ui.help.EntryContext;
import org.eclipse.help.AbstractContextProvider;
import org.eclipse.help.IContext;

/** F1 on one of Eclipse's own views or dialogs opens our page on the workbench, since their guide is not shipped. */
public final class WorkbenchContexts extends AbstractContextProvider {
    @Override
    public IContext getContext(String id, String locale) {
        return new EntryContext("reference/eclipse.html", "Eclipse");
    }

    /** Null stands for every plug-in that has no answer of its own. */
    @Override
    public String[] getPlugins() {
        return null;
    }
}
