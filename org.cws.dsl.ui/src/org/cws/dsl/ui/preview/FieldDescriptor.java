package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.edit.Field;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ComboBoxCellEditor;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.properties.PropertyDescriptor;

/** A row of the Properties view, with a list for a field that has choices and a line of text for any other. */
final class FieldDescriptor extends PropertyDescriptor {
    private final Field field;

    FieldDescriptor(Field field) {
        super(field.title(), field.title());
        this.field = field;
        setDescription(field.help());
    }

    @Override
    public CellEditor createPropertyEditor(Composite parent) {
        if (field.choices().isEmpty()) {
            CellEditor line = new TextCellEditor(parent);
            line.setValidator(typed -> typed.equals(field.value())
                    ? null
                    : field.objection((String) typed).orElse(null));
            return line;
        }
        return new Choices(
                parent,
                Stream.concat(field.choices().stream(), Stream.of(field.value()))
                        .distinct()
                        .toList());
    }

    /** Its value is a word, not an index, and holds as soon as it is picked. */
    private static final class Choices extends ComboBoxCellEditor {
        private static final int WATCH_MILLIS = 50;

        private final List<String> words;

        Choices(Composite parent, List<String> words) {
            super(parent, words.toArray(String[]::new), SWT.READ_ONLY);
            this.words = words;
            getControl().addListener(SWT.Selection, event -> applyOnceClosed());
        }

        /** The list tells of a pick while it is still open, and not of its closing. */
        private void applyOnceClosed() {
            if (getControl() instanceof CCombo combo && !combo.isDisposed()) {
                if (combo.getListVisible()) {
                    combo.getDisplay().timerExec(WATCH_MILLIS, this::applyOnceClosed);
                } else {
                    focusLost();
                }
            }
        }

        @Override
        protected Object doGetValue() {
            return ((CCombo) getControl()).getText();
        }

        @Override
        protected void doSetValue(Object value) {
            super.doSetValue(words.indexOf(value));
        }
    }
}
