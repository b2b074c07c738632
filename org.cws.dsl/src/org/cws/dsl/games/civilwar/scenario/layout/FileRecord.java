package org.cws.dsl.games.civilwar.scenario.layout;

import java.util.List;
import java.util.function.Consumer;
import org.cws.dsl.games.civilwar.model.CityBound;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;

/**
 * One line of a data file. Reader and generator walk the same records, so a file's order is said once.
 *
 * @param title what messages call it; empty where it carries on the record before it
 */
public record FileRecord(String title, List<Field> fields) {
    /** Reads the next value into its place in a scenario. */
    @FunctionalInterface
    interface Reader {
        void read(ValueStream in) throws InvalidValue;
    }

    /** A text or a number: what the generator writes, and how the reader puts it back. */
    public record Field(Object value, Reader reader) {
        static Field number(String what, int value, Consumer<Sourced<Integer>> setter) {
            return new Field(value, in -> setter.accept(in.number(what)));
        }

        static Field of(EObject holder, EStructuralFeature feature, String what) {
            Object value = holder.eGet(feature);
            boolean text = feature.getEType() == EcorePackage.Literals.ESTRING;
            return new Field(value, in -> Origins.set(holder, feature, text ? in.text(what) : in.number(what)));
        }

        static Field of(EObject holder, Property<Integer> property) {
            return number("the " + property.keyword(), property.of(holder).value(), read -> property.set(holder, read));
        }

        /** The number of the city that something is at, or leads to. */
        static Field city(CityBound bound, String what) {
            return number(what, bound.getCityNumber(), city -> CityReferences.setCity(bound, city));
        }
    }

    FileRecord(String title, Field... fields) {
        this(title, List.of(fields));
    }

    void read(ValueStream in) throws InvalidValue {
        if (!title.isEmpty()) {
            in.begin(title);
        }
        for (Field field : fields) {
            field.reader.read(in);
        }
    }
}
