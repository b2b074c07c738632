package org.cws.dsl.ui.outline;

import java.util.List;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.ui.Icons;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.graphics.Image;

/** Fills a tree with entries. Its input is an outline, or the list of those at the top. */
final class SymbolTree extends LabelProvider
        implements ITreeContentProvider, DelegatingStyledCellLabelProvider.IStyledLabelProvider {
    private final boolean namesFiles;

    private SymbolTree(boolean namesFiles) {
        this.namesFiles = namesFiles;
    }

    static void install(TreeViewer viewer, boolean namesFiles) {
        SymbolTree tree = new SymbolTree(namesFiles);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(tree);
        viewer.setLabelProvider(new DelegatingStyledCellLabelProvider(tree));
    }

    @Override
    public Object[] getElements(Object input) {
        return (input instanceof SourceOutline outline ? outline.entries() : (List<?>) input).toArray();
    }

    @Override
    public Object[] getChildren(Object element) {
        return ((OutlineNode) element).children().toArray();
    }

    @Override
    public Object getParent(Object element) {
        return element instanceof OutlineNode entry ? entry.parent() : null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return !((OutlineNode) element).children().isEmpty();
    }

    @Override
    public StyledString getStyledText(Object element) {
        OutlineNode entry = (OutlineNode) element;
        Symbol symbol = entry.symbol();
        String detail = namesFiles && entry.parent() == null
                ? symbol.head().path().getFileName().toString()
                : symbol.detail();
        return new StyledString(symbol.name())
                .append(detail.isEmpty() ? "" : "  " + detail, StyledString.QUALIFIER_STYLER);
    }

    @Override
    public Image getImage(Object element) {
        Symbol symbol = ((OutlineNode) element).symbol();
        return switch (symbol.kind()) {
            case USE -> Icons.image("source");
            case BLOCK -> Icons.image("block");
            case DECLARATION, ELEMENT -> Icons.ofKeyword(symbol.keyword());
        };
    }
}
