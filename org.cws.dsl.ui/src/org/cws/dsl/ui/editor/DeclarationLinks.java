package org.cws.dsl.ui.editor;

import org.cws.dsl.ide.names.Link;
import org.cws.dsl.ui.Editors;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;

/** Makes names and 'use' paths links to what they stand for, while Ctrl is held. */
record DeclarationLinks(SourceEditor editor) implements IHyperlinkDetector {
    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
        return BackgroundQuery.now(services -> services.definition(editor.path(), region.getOffset()))
                .map(link -> new IHyperlink[] {hyperlink(link)})
                .orElse(null);
    }

    private static IHyperlink hyperlink(Link link) {
        IRegion name = new Region(link.origin().start(), link.origin().length());
        return new Hyperlink(name, "Show Where It Is Written", () -> Editors.open(link.target()));
    }
}
