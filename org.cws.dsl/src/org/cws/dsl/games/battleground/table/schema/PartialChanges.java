package org.cws.dsl.games.battleground.table.schema;

import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** What weapons and result tables share about 'change', which keeps the ranges or rows that are not restated. */
abstract class PartialChanges implements Merging {

    /** To lay a block over an inherited one takes its 'change' away, so one that still has it found nothing. */
    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        if (written.modifier() != Modifier.CHANGE || !complete) {
            return merged;
        }
        diagnostics.add(LanguageCodes.UNKNOWN_NAME
                .at(written.head(), "there is no inherited " + written.title() + " to change")
                .help("delete 'change' to state a new one or, in 'extends', put the table that has it first"));
        return merged.damagedIf(true);
    }

    /** The remedy for a block that drops some of what it inherits. */
    static String choiceOf(Node written, String rest) {
        return "to keep the other " + rest + ", write: change " + written.title()
                + "; if they should go, write: replace " + written.title();
    }

    static Fix keepingTheRest(Node written, String rest) {
        Span keyword = written.places().keyword();
        return new Fix("Keep the other " + rest, keyword, Modifier.CHANGE.word() + " " + keyword.text());
    }
}
