package org.cws.dsl.ui.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.edit.Change;
import org.cws.dsl.edit.EditableDeclaration;
import org.cws.dsl.edit.Form;
import org.cws.dsl.schema.Address;
import org.cws.dsl.text.Span;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.views.properties.IPropertySheetEntry;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.eclipse.ui.views.properties.PropertySheetPage;
import org.eclipse.ui.views.properties.PropertySheetSorter;

/** Fills Eclipse's Properties view with what is selected in the Preview view, or else with all that it shows. */
final class SelectionProperties {
    private final IWorkbenchPart part;
    private final PreviewEdits edits;
    private final Consumer<Change> changed;
    private final List<SheetPage> pages = new ArrayList<>();
    private Optional<EditableDeclaration> target = Optional.empty();
    private List<Address> blocks = List.of();

    SelectionProperties(IWorkbenchPart part, PreviewEdits edits, Consumer<Change> changed) {
        this.part = part;
        this.edits = edits;
        this.changed = changed;
    }

    IPropertySheetPage createPage() {
        return new SheetPage();
    }

    /** Filling the view anew would end what is being typed there, so it waits for another page. */
    void show(Optional<EditableDeclaration> next, boolean redrawn) {
        boolean differs = redrawn || next.isPresent() != target.isPresent();
        target = next;
        if (differs) {
            pages.forEach(SheetPage::fill);
        }
    }

    void select(List<Span> places) {
        blocks = target.filter(any -> !places.isEmpty())
                .map(shown -> Form.blocksAt(shown, places))
                .orElse(List.of());
        pages.forEach(SheetPage::fill);
    }

    private final class SheetPage extends PropertySheetPage {
        SheetPage() {
            setSorter(new PropertySheetSorter() {
                @Override
                public void sort(IPropertySheetEntry[] entries) {
                    // The schema's order stays.
                }
            });
        }

        @Override
        public void createControl(Composite parent) {
            super.createControl(parent);
            pages.add(this);
            getControl().addDisposeListener(event -> pages.remove(this));
            fill();
        }

        @Override
        public void setActionBars(IActionBars bars) {
            super.setActionBars(bars);
            edits.handOnUndo(bars);
        }

        @Override
        public void selectionChanged(IWorkbenchPart source, ISelection selection) {
            // The workbench tells only of the active part, which the Preview view is not while a value is typed.
        }

        void fill() {
            super.selectionChanged(
                    part,
                    new StructuredSelection(
                            target.map(shown -> new FormSource(Form.of(shown, blocks), changed)).stream()
                                    .toList()));
        }
    }
}
