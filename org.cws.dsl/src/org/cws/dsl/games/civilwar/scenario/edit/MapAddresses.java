package org.cws.dsl.games.civilwar.scenario.edit;

import org.cws.dsl.edit.DeclarationEditor;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.schema.Address;
import org.cws.dsl.tree.Node;

/** Where the cities are in a declaration, which is a scenario or a map. */
final class MapAddresses {
    private MapAddresses() {}

    static Address map(DeclarationEditor revision) {
        return revision.merged(Address.TOP).orElseThrow().member() == MapSchema.MAP
                ? Address.TOP
                : Address.TOP.plus(new Node.Key(MapSchema.SCENARIO_MAP, ""));
    }

    static Address city(DeclarationEditor revision, String name) {
        return map(revision).plus(key(name));
    }

    static Node.Key key(String city) {
        return new Node.Key(MapSchema.CITY, city);
    }
}
