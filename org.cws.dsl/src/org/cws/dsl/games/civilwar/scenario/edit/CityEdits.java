package org.cws.dsl.games.civilwar.scenario.edit;

import org.cws.dsl.edit.Change;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Node;

/** Adds, changes and removes cities. */
public final class CityEdits {
    private CityEdits() {}

    /** No port and no fort are said by leaving them out. */
    public static <T> Change set(String city, Property<T> property, T value) {
        return revision -> {
            Address address = MapAddresses.city(revision, city);
            if (property.defaultValue().filter(value::equals).isPresent()) {
                revision.remove(address, new Node.Key(property, ""));
            } else {
                revision.set(address, property, value);
            }
        };
    }

    public static Change relabel(String city, String label) {
        return revision -> revision.relabel(MapAddresses.city(revision, city), label);
    }

    /** A variant that has removed a city gives the new one its number. */
    public static Change add(CityName name, Position position, int owner) {
        return revision -> {
            Address address = MapAddresses.city(revision, name.name());
            revision.fillVacancy(address.parent(), MapAddresses.key(name.name()));
            revision.set(address, MapSchema.AT, position);
            revision.relabel(address, name.label());
            revision.set(address, MapSchema.OWNER, owner);
            revision.set(address, MapSchema.INCOME, MapSchema.INCOME.example());
        };
    }

    /** With its roads, and all that would be left without a place: armies, fleets and the rank of capital. */
    public static Change remove(String city) {
        return revision -> {
            ForceEdits.clear(revision, city);
            RoadEdits.forget(revision, city);
            revision.remove(MapAddresses.map(revision), MapAddresses.key(city));
        };
    }
}
