package org.cws.dsl.formats.pdt.schema;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.schema.ShorterList;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Admits only the known nations to a table, warns of extra lines that it drops, and scales costs once a body's own values stand. */
final class TableMerging implements Merging {
    @Override
    public Node expand(Node written, Diagnostics diagnostics) {
        List<Node> kept = new ArrayList<>();
        for (Node child : written.children()) {
            if (child.member() == NationSchema.NATION && !NationSchema.NAMES.contains(child.nameText())) {
                diagnostics.add(LanguageCodes.UNKNOWN_NAME
                        .at(child.head(), "none of the games has a nation named " + Wording.quoted(child.nameText()))
                        .pointer("known: " + String.join(", ", NationSchema.NAMES))
                        .suggesting(child.nameText(), NationSchema.NAMES));
            } else {
                kept.add(child);
            }
        }
        return written.withChildren(kept)
                .damagedIf(kept.size() < written.children().size());
    }

    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        ShorterList.find(PdtCodes.DROPPED_ROWS, PdtSchema.EXTRA, "extra line", inherited, written)
                .ifPresent(diagnostics::add);
        return written;
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Node table = merged;
        for (Node statement : written.children(CostSchema.SCALE)) {
            if (statement.modifier() == Modifier.REMOVE) {
                diagnostics.add(LanguageCodes.NOTHING_TO_REMOVE
                        .at(statement.head(), "an inherited scale has already changed the costs, and cannot be removed")
                        .help("leave its declaration out of 'extends', or restate the costs"));
                continue;
            }
            Sourced<Scaling.Order> order = CostSchema.SCALE.read(statement, diagnostics);
            if (order.known()) {
                Scaling scaling = new Scaling(statement, order.value());
                List<Literal> idle = scaling.idleIn(table);
                if (complete && !idle.isEmpty()) {
                    diagnostics.add(PdtCodes.NOTHING_TO_SCALE
                            .at(
                                    idle.get(0).span(),
                                    "there are no costs yet for "
                                            + Wording.anyOf(idle.stream()
                                                    .map(Literal::text)
                                                    .toList()) + ", so none are scaled")
                            .help("in 'extends', put " + written.nameText() + " after the table that has the costs"));
                }
                table = scaling.applyTo(table);
            }
        }
        return table;
    }
}
