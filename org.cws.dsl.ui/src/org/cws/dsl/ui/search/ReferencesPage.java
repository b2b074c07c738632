package org.cws.dsl.ui.search;

import java.util.Comparator;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Icons;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.eclipse.swt.graphics.Image;

/** Lists references in the Search view, each with its line. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
    private static final int CONTEXT = 80;
    private static final Comparator<ReferenceRow> ORDER = Comparator.comparing(
                    (ReferenceRow hit) -> !hit.reference().declares())
            .thenComparing(hit -> hit.span().path())
            .thenComparingInt(hit -> hit.span().start());

    public ReferencesPage() {
        super(FLAG_LAYOUT_FLAT);
    }

    @Override
    protected void configureTableViewer(TableViewer viewer) {
        viewer.setContentProvider(
                (IStructuredContentProvider) input -> ((AbstractTextSearchResult) input).getElements());
        viewer.setLabelProvider(new DelegatingStyledCellLabelProvider(new Labels()));
        viewer.setComparator(new ViewerComparator() {
            @Override
            public int compare(Viewer sorted, Object one, Object other) {
                return ORDER.compare((ReferenceRow) one, (ReferenceRow) other);
            }
        });
    }

    @Override
    protected void configureTreeViewer(TreeViewer viewer) {
        throw new IllegalStateException("the page has only the flat layout");
    }

    @Override
    protected void elementsChanged(Object[] elements) {
        clear();
    }

    @Override
    protected void clear() {
        getViewer().refresh();
    }

    @Override
    protected void showMatch(Match match, int offset, int length, boolean activate) {
        Editors.open(((ReferenceRow) match.getElement()).span().path())
                .ifPresent(editor -> editor.selectAndReveal(offset, length));
        if (!activate) {
            getSite().getPage().activate(getViewPart());
        }
    }

    private static final class Labels extends LabelProvider
            implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {
        @Override
        public StyledString getStyledText(Object element) {
            ReferenceRow hit = (ReferenceRow) element;
            Span span = hit.span();
            Span line = span.source().line(span.line());
            String content = span.source().content();
            String file = hit.file()
                    .map(found -> found.getFullPath().makeRelative().toString())
                    .orElse(span.path().toString());
            return new StyledString(file + ":" + span.line() + "   ", StyledString.QUALIFIER_STYLER)
                    .append(content.substring(Math.max(line.start(), span.start() - CONTEXT), span.start())
                            .stripLeading())
                    .append(span.text(), StyledString.COUNTER_STYLER)
                    .append(content.substring(
                            span.end(), Math.max(span.end(), Math.min(line.end(), span.end() + CONTEXT))))
                    .append(hit.reference().declares() ? "   (written here)" : "", StyledString.QUALIFIER_STYLER);
        }

        @Override
        public Image getImage(Object element) {
            return Icons.image(((ReferenceRow) element).reference().declares() ? "element" : "source");
        }
    }
}
