package org.cws.dsl.ui.editor;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.hyperlink.IHyperlink;

/** A stretch of an editor's text that leads somewhere while Ctrl is held. */
record Hyperlink(IRegion region, String title, Runnable jump) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
        return region;
    }

    @Override
    public String getTypeLabel() {
        return null;
    }

    @Override
    public String getHyperlinkText() {
        return title;
    }

    @Override
    public void open() {
        jump.run();
    }
}
