package org.cws.dsl.games.civilwar.scenario.schema;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Carries out 'remove all armies', as a removal of each inherited army ahead of the body's own statements. */
final class ArmyClearing implements Merging {
    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        return written.child(SideSchema.ALL_ARMIES)
                .map(clearing -> written.withChildren(
                        Stream.concat(removals(inherited, written, clearing), written.children().stream())
                                .toList()))
                .orElse(written);
    }

    /** An army that another comes instead of goes anyway, and still has its values to hand on. */
    private static Stream<Node> removals(Node inherited, Node written, Node clearing) {
        List<String> succeeded = written.children(SideSchema.ARMY).stream()
                .flatMap(army -> CommonSchema.predecessorOf(army).stream())
                .map(Literal::text)
                .toList();
        return inherited.children(SideSchema.ARMY).stream()
                .filter(army -> !succeeded.contains(army.nameText()))
                .map(army -> army.bare().withModifier(Modifier.REMOVE).withPlaces(clearing.places()));
    }
}
