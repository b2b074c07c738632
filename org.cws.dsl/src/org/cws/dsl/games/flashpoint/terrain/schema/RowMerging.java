package org.cws.dsl.games.flashpoint.terrain.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Alternatives;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Node;

/** Settles a row's alternatives, and gives a row that says only {@code matches} that range as its colour. */
record RowMerging(Property<WrittenColour> colour, Property<WrittenColour> matches, Property<Integer> tolerance)
        implements Merging {

    @Override
    public List<Alternatives> alternatives() {
        return List.of(
                RowSchema.WET_OR_DRY,
                new Alternatives(List.of(tolerance), List.of(matches)),
                new Alternatives(List.of(RowSchema.IN_HEX), List.of(RowSchema.IGNORED_IN_HEX)));
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Node settled = merged;
        for (Alternatives pair : alternatives()) {
            settled = pair.settle(written, settled, complete, diagnostics);
        }
        checkTolerance(written, settled, diagnostics);
        if (settled.child(colour).filter(this::isBorrowed).isPresent()) {
            settled = settled.withoutChildren(child -> child.member() == colour);
        }
        return settled.child(colour).isPresent() || settled.child(matches).isEmpty()
                ? settled
                : settled.plus(List.of(settled.child(matches).get().withMember(colour)));
    }

    private boolean isBorrowed(Node given) {
        return given.places().keyword().text().equals(matches.keyword());
    }

    private void checkTolerance(Node written, Node merged, Diagnostics diagnostics) {
        Optional<Node> given = written.child(tolerance).filter(statement -> !statement.isRemoval());
        Optional<Node> ranges = given.flatMap(unused -> merged.child(colour))
                .filter(statement -> colour.read(statement, new Diagnostics()).is(WrittenColour::ranged));
        ranges.ifPresent(statement -> diagnostics.add(TerrainCodes.UNUSED_TOLERANCE
                .at(given.get().head(), "tolerance has no effect, because the colour is given as ranges")
                .related(statement.valueSpan(), "the ranges are here")
                .help("delete the tolerance, or give one colour")));
    }
}
