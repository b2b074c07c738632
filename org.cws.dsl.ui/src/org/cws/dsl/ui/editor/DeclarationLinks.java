package org.cws.dsl.ui.editor;

import org.cws.dsl.ide.names.Link;
import org.cws.dsl.ui.Editors;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;

/** Makes names and 'use' paths links to what they stand for, while Ctrl is held. */
final class DeclarationLinks implements IHyperlinkDetector {
    private final SourceEditor editor;

    DeclarationLinks(SourceEditor editor) {
        this.editor = editor;
    }

    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
        return BackgroundQuery.now(services -> services.definition(editor.path(), region.getOffset()))
                .map(link -> new IHyperlink[] {new Jump(link)})
                .orElse(null);
    }

    private record Jump(Link link) implements IHyperlink {
        @Override
        public IRegion getHyperlinkRegion() {
            return new Region(link.origin().start(), link.origin().length());
        }

        @Override
        public String getTypeLabel() {
            return null;
        }

        @Override
        public String getHyperlinkText() {
            return "Open Declaration";
        }

        @Override
        public void open() {
            Editors.open(link.target());
        }
    }
}
