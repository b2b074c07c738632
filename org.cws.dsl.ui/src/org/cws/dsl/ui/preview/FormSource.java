package org.cws.dsl.ui.preview;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cws.dsl.edit.Change;
import org.cws.dsl.edit.Field;
import org.cws.dsl.edit.Form;
import org.eclipse.ui.views.properties.IPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertySource2;
import org.eclipse.ui.views.properties.PropertyDescriptor;

/** Shows a form of the core to Eclipse's Properties view. The identifier of a row is its title. */
final class FormSource implements IPropertySource2 {
    private final Form form;
    private final Consumer<Change> changed;
    private final Map<Object, Field> fields = new LinkedHashMap<>();
    private final Map<Object, Form> parts = new LinkedHashMap<>();

    FormSource(Form form, Consumer<Change> changed) {
        this.form = form;
        this.changed = changed;
        form.fields().forEach(field -> fields.put(field.title(), field));
        form.parts().forEach(part -> parts.put(part.title(), part));
    }

    @Override
    public IPropertyDescriptor[] getPropertyDescriptors() {
        List<PropertyDescriptor> rows = new ArrayList<>();
        fields.values().forEach(field -> rows.add(new FieldDescriptor(field)));
        for (Form part : parts.values()) {
            PropertyDescriptor row = new PropertyDescriptor(part.title(), part.title());
            row.setDescription(part.help());
            rows.add(row);
        }
        rows.forEach(row -> row.setCategory(form.title()));
        return rows.toArray(IPropertyDescriptor[]::new);
    }

    @Override
    public Object getPropertyValue(Object id) {
        return fields.containsKey(id)
                ? fields.get(id).value()
                : parts.containsKey(id) ? new FormSource(parts.get(id), changed) : "";
    }

    /** The view also reports a change to each row above the changed one. */
    @Override
    public void setPropertyValue(Object id, Object value) {
        Field field = fields.get(id);
        if (field != null
                && value instanceof String typed
                && !typed.equals(field.value())
                && field.objection(typed).isEmpty()) {
            changed.accept(field.change(typed));
        }
    }

    @Override
    public Object getEditableValue() {
        return "";
    }

    @Override
    public boolean isPropertyResettable(Object id) {
        return false;
    }

    @Override
    public boolean isPropertySet(Object id) {
        return false;
    }

    @Override
    public void resetPropertyValue(Object id) {
        // Never asked, since no value can be reset.
    }
}
