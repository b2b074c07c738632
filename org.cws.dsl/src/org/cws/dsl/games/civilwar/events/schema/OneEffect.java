package org.cws.dsl.games.civilwar.events.schema;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Alternatives;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.tree.Node;

/** An event has one effect, so a variant that gives it another drops the inherited one. */
final class OneEffect implements Merging {
    private final List<Alternatives> rivals = Stream.of(Effect.values())
            .map(effect -> new Alternatives(
                    effect.properties(),
                    Stream.of(Effect.values())
                            .skip(effect.ordinal() + 1L)
                            .flatMap(later -> later.properties().stream())
                            .toList()))
            .toList();

    @Override
    public List<Alternatives> alternatives() {
        return rivals;
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Diagnostics clashes = new Diagnostics();
        Node settled = merged;
        for (Alternatives pair : rivals) {
            settled = pair.settle(written, settled, complete, clashes);
        }
        clashes.list()
                .forEach(clash -> diagnostics.add(clash.note("an event has one effect")
                        .help("keep one of them; 'then' can add the effect of a second event")));
        return settled;
    }
}
