package org.cws.dsl.ui.outline;

import org.cws.dsl.ui.Icons;
import org.cws.dsl.ui.RunnableAction;
import org.cws.dsl.ui.Settings;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;

/** A source in the Outline view. */
final class OutlinePage extends ContentOutlinePage {
    private static final ViewerComparator BY_NAME = new ViewerComparator() {
        @Override
        public int compare(Viewer viewer, Object one, Object other) {
            String name = ((OutlineNode) one).symbol().name();
            return name.compareToIgnoreCase(((OutlineNode) other).symbol().name());
        }
    };

    private final SourceOutline outline;

    /** Whether the selection is changing for another reason than the user's choice, so that the caret must stay. */
    private boolean updating;

    OutlinePage(SourceOutline outline) {
        this.outline = outline;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        TreeViewer viewer = getTreeViewer();
        SymbolTree.install(viewer, false);
        viewer.setInput(outline);
        viewer.addSelectionChangedListener(event -> {
            if (!updating && event.getStructuredSelection().getFirstElement() instanceof OutlineNode entry) {
                outline.reveal(entry);
            }
        });
        IAction sort = RunnableAction.toggle("Sort by Name", on -> {
            Settings.store().setValue(Settings.SORT_OUTLINE, on);
            sort();
        });
        sort.setImageDescriptor(Icons.descriptor("sort"));
        sort.setChecked(Settings.isOn(Settings.SORT_OUTLINE));
        getSite().getActionBars().getToolBarManager().add(sort);
        outline.pages().add(this);
        getControl().addDisposeListener(event -> outline.pages().remove(this));
        sort();
        unfoldOnlyDeclaration();
    }

    void refresh() {
        TreeViewer viewer = getTreeViewer();
        boolean first = viewer.getTree().getItemCount() == 0;
        update(() -> {
            viewer.refresh();
            if (first) {
                unfoldOnlyDeclaration();
            }
        });
    }

    void select(OutlineNode entry) {
        update(() -> getTreeViewer().setSelection(new StructuredSelection(entry), true));
    }

    private void unfoldOnlyDeclaration() {
        if (outline.entries().stream()
                        .filter(entry -> !entry.children().isEmpty())
                        .count()
                == 1) {
            getTreeViewer().expandToLevel(2);
        }
    }

    private void sort() {
        update(() -> getTreeViewer().setComparator(Settings.isOn(Settings.SORT_OUTLINE) ? BY_NAME : null));
    }

    private void update(Runnable change) {
        updating = true;
        try {
            change.run();
        } finally {
            updating = false;
        }
    }
}
