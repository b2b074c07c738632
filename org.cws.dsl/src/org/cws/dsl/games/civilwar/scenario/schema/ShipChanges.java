package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Alternatives;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A fleet is given by counts or by letters. A variant that changes one count of a lettered fleet keeps the other. */
final class ShipChanges implements Merging {
    @Override
    public List<Alternatives> alternatives() {
        return List.of(new Alternatives(List.of(SideSchema.IRONCLAD, SideSchema.WOODEN), List.of(SideSchema.SHIPS)));
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        List<Property<Integer>> counts = List.of(SideSchema.IRONCLAD, SideSchema.WOODEN);
        Node settled = alternatives().get(0).settle(written, merged, complete, diagnostics);
        Optional<Node> dropped = merged.child(SideSchema.SHIPS)
                .filter(any -> settled.child(SideSchema.SHIPS).isEmpty()
                        && written.child(SideSchema.SHIPS).isEmpty());
        if (dropped.isEmpty()) {
            return settled;
        }
        Node ships = dropped.get();
        String letters = ships.values().get(0).text();
        List<Node> children = new ArrayList<>(settled.children());
        for (Property<Integer> kind : counts) {
            if (written.child(kind).isEmpty()) {
                long count = letters.chars()
                        .filter(letter -> (letter == 'I') == (kind == SideSchema.IRONCLAD))
                        .count();
                Literal number = Literal.number(count).at(ships.valueSpan());
                children.add(ships.withMember(kind).withValues(List.of(number)));
            }
        }
        return settled.withChildren(children);
    }
}
