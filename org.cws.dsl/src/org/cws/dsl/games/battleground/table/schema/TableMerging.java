package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.DroppedListEntries;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Admits only the known nations to a table, warns of extra lines that it drops, and scales once a body's own values stand. */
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
        DroppedListEntries.find(PdtCodes.DROPPED_ROWS, PdtSchema.EXTRA, "extra line", inherited, written)
                .ifPresent(diagnostics::add);
        return written;
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Node table = merged;
        for (Node statement : written.children(ScaleSchema.SCALE)) {
            if (statement.modifier() == Modifier.REMOVE) {
                diagnostics.add(LanguageCodes.NOTHING_TO_REMOVE
                        .at(
                                statement.head(),
                                "an inherited scale has already changed the values, and cannot be removed")
                        .help("leave its declaration out of 'extends', or restate the values"));
                continue;
            }
            Sourced<ScaleRequest> order = ScaleSchema.SCALE.read(statement, diagnostics);
            if (order.known()) {
                if (complete) {
                    UnmatchedScaleNames.check(order.value(), table, written.nameText(), diagnostics);
                }
                table = new Scaling(statement, order.value()).applyTo(table);
            }
        }
        return table;
    }
}
