package org.cws.dsl.ui.help;

import org.eclipse.help.IContext;
import org.eclipse.help.IHelpResource;

/** An entry of the manual, as Eclipse's help wants it. Eclipse opens a lone topic without a text at once. */
public record EntryContext(String entry, String label) implements IContext, IHelpResource {
    @Override
    public IHelpResource[] getRelatedTopics() {
        return new IHelpResource[] {this};
    }

    @Override
    public String getText() {
        return null;
    }

    @Override
    public String getHref() {
        return Manual.IN_HELP + entry;
    }

    @Override
    public String getLabel() {
        return label;
    }
}
