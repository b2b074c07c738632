package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.DroppedListEntries;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** Admits only the known nations to a table, warns of extra lines that it drops, and carries out 'retime' and 'scale'. */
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
    public Node prepare(Node inherited, Node written, boolean complete, Diagnostics diagnostics) {
        List<Node> statements = written.children(TimeSchema.RETIME);
        if (statements.isEmpty()) {
            return inherited;
        }
        Node statement = statements.get(0);
        if (statement.isRemoval()) {
            diagnostics.add(cannotRemove(statement));
            return inherited;
        } else if (statements.size() > 1) {
            diagnostics.add(LanguageCodes.REPEATED_PROPERTY
                    .at(statements.get(1).head(), "retime is given twice")
                    .related(statement.head(), "first given here")
                    .help("keep one of them"));
        }
        Sourced<Integer> minutes = TimeSchema.RETIME.read(statement, diagnostics);
        TimeSchema.DAY_TURN.check(minutes, diagnostics);
        if (complete
                && !inherited.damaged()
                && inherited.child(TimeSchema.TURNS).isEmpty()) {
            diagnostics.add(
                    PdtCodes.NOTHING_TO_RETIME
                            .at(statement.head(), "there is no inherited turn length yet, so nothing is retimed")
                            .help(
                                    "put 'retime' in a variant that extends the table or, in 'extends', after the table that has the values"));
        }
        Optional<Integer> before = TableNumbers.soundIn(inherited.block(TimeSchema.TURNS), TimeSchema.DAY_TURN);
        if (before.isEmpty() || !TimeSchema.DAY_TURN.accepts(minutes)) {
            return inherited;
        }
        Node retimed =
                new Retiming(statement, written, new TurnChange(before.get(), minutes.value())).applyTo(inherited);
        new ValuesBesideRetime(inherited, retimed, written).firstSuspect().ifPresent(diagnostics::add);
        return retimed;
    }

    private static Diagnostic cannotRemove(Node operation) {
        return LanguageCodes.NOTHING_TO_REMOVE
                .at(
                        operation.head(),
                        "an inherited " + operation.member().keyword()
                                + " has already changed the values, and cannot be removed")
                .help("leave the table that has it out of 'extends', or restate the values");
    }

    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Node table = merged;
        for (Node statement : written.children(ScaleSchema.SCALE)) {
            if (statement.isRemoval()) {
                diagnostics.add(cannotRemove(statement));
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
