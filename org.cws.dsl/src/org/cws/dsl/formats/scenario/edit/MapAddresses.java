package org.cws.dsl.formats.scenario.edit;

import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.schema.Address;
import org.cws.dsl.tools.edit.Revision;
import org.cws.dsl.tree.Node;

/** Where the cities are in a declaration, which is a scenario or a map. */
final class MapAddresses {
    private MapAddresses() {}

    static Address map(Revision revision) {
        return revision.merged(Address.TOP).orElseThrow().member() == MapSchema.MAP
                ? Address.TOP
                : Address.TOP.plus(new Node.Key(MapSchema.SCENARIO_MAP, ""));
    }

    static Address city(Revision revision, String name) {
        return map(revision).plus(key(name));
    }

    static Node.Key key(String city) {
        return new Node.Key(MapSchema.CITY, city);
    }
}
