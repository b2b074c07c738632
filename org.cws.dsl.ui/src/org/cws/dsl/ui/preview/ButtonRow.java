package org.cws.dsl.ui.preview;

import java.util.function.Consumer;
import org.cws.dsl.ui.Icons;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The switches above a picture. Unlike a view's toolbar, they look like buttons, and wrap in a narrow view. */
final class ButtonRow {
    private static final int GAP = 3;

    private final Composite row;

    ButtonRow(Composite parent) {
        row = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().margins(GAP, GAP).spacing(GAP).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    }

    Button add(String label, String icon, String tip, Consumer<Boolean> switched) {
        return WidgetFactory.button(SWT.TOGGLE)
                .text(label)
                .image(Icons.image(icon))
                .tooltip(tip)
                .layoutData(new RowData())
                .onSelect(event -> switched.accept(((Button) event.widget).getSelection()))
                .create(row);
    }

    /** Shows a button only while it has something to do. */
    static void offer(Button button, boolean offered) {
        if (button.getVisible() != offered) {
            button.setVisible(offered);
            ((RowData) button.getLayoutData()).exclude = !offered;
            button.requestLayout();
        }
    }
}
