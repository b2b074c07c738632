package org.cws.dsl.ui.outline;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.ui.Editors;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.SearchPattern;

/** A tree of symbols that narrows as one types. Enter goes to the selected one. */
final class SymbolPopup extends PopupDialog {
    private final List<OutlineNode> entries;
    private final boolean ofManyFiles;
    private final Optional<OutlineNode> initial;
    private final SearchPattern pattern = new SearchPattern();
    private Text filter;
    private TreeViewer viewer;

    SymbolPopup(Shell parent, List<OutlineNode> entries, boolean ofManyFiles, Optional<OutlineNode> initial) {
        super(parent, SWT.RESIZE, true, false, false, false, false, null, null);
        this.entries = entries;
        this.ofManyFiles = ofManyFiles;
        this.initial = initial;
        pattern.setPattern("");
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        filter = new Text(area, SWT.SINGLE);
        filter.setMessage("Type a name");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
        viewer = new TreeViewer(area, SWT.SINGLE | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(420, 360).applyTo(viewer.getControl());
        SymbolTree.install(viewer, ofManyFiles);
        viewer.setFilters(new ViewerFilter() {
            @Override
            public boolean select(Viewer filtered, Object parentElement, Object element) {
                return firstMatch(List.of((OutlineNode) element)).isPresent();
            }
        });
        viewer.setAutoExpandLevel(ofManyFiles ? 0 : 2);
        viewer.setInput(entries);
        initial.ifPresent(this::select);
        filter.addModifyListener(event -> narrow());
        filter.addListener(SWT.DefaultSelection, event -> go());
        filter.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP) {
                viewer.getControl().setFocus();
            }
        });
        viewer.addOpenListener(event -> go());
        return area;
    }

    @Override
    protected Control getFocusControl() {
        return filter;
    }

    @Override
    protected Point getDefaultLocation(Point size) {
        Rectangle window = getParentShell().getBounds();
        return new Point(window.x + (window.width - size.x) / 2, window.y + (window.height - size.y) / 3);
    }

    private void narrow() {
        pattern.setPattern(filter.getText());
        viewer.getControl().setRedraw(false);
        viewer.refresh();
        viewer.expandToLevel(filter.getText().isEmpty() ? 0 : AbstractTreeViewer.ALL_LEVELS);
        viewer.getControl().setRedraw(true);
        firstMatch(entries).ifPresent(this::select);
    }

    private Optional<OutlineNode> firstMatch(List<OutlineNode> among) {
        return among.stream()
                .map(entry ->
                        pattern.matches(entry.symbol().name()) ? Optional.of(entry) : firstMatch(entry.children()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private void select(OutlineNode entry) {
        viewer.setSelection(new StructuredSelection(entry), true);
    }

    private void go() {
        if (viewer.getStructuredSelection().getFirstElement() instanceof OutlineNode entry) {
            close();
            Editors.open(entry.symbol().head());
        }
    }
}
