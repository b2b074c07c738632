package org.cws.dsl.ui.editor;

import org.cws.dsl.ide.reading.Colouring;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.IViewerCreator;
import org.eclipse.compare.contentmergeviewer.TextMergeViewer;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.widgets.Composite;

/** Colours sources where they are compared: in the local history, a merge, or the preview of a rename. */
public final class CompareViewers implements IViewerCreator {
    @Override
    public Viewer createViewer(Composite parent, CompareConfiguration configuration) {
        return new TextMergeViewer(parent, configuration) {
            @Override
            public String getTitle() {
                return "CWS File Compare";
            }

            @Override
            protected void configureTextViewer(TextViewer viewer) {
                if (viewer instanceof SourceViewer source) {
                    source.unconfigure();
                    source.configure(new Lexical());
                }
            }
        };
    }

    /** An earlier revision has no files around it, so only its spelling counts. */
    private static final class Lexical extends SourceViewerConfiguration {
        @Override
        public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
            Colourer colourer = new Colourer();
            BackgroundQuery query = new BackgroundQuery(viewer);
            viewer.addTextListener(event -> {
                IDocument document = viewer.getDocument();
                query.compute(0, () -> Colouring.lexical(document.get()), colourer::show);
            });
            return colourer.reconciler(viewer);
        }
    }
}
