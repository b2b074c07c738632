package org.cws.dsl.compiler;

import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.TwoWayNumber;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Reports each number of a definition whose point may have been meant to mark thousands. */
final class AmbiguousNumbers {
    private AmbiguousNumbers() {}

    /** Operations, such as 'scale', leave no statement in the merged declaration, so the written ones count too. */
    static void check(Merged merged, Diagnostics diagnostics) {
        merged.node().forEach(node -> check(node, diagnostics));
        merged.contributors().forEach(contributor -> contributor.node().forEach(node -> {
            if (node.member().is(Trait.OPERATION)) {
                check(node, diagnostics);
            }
        }));
    }

    private static void check(Node statement, Diagnostics diagnostics) {
        for (TwoWayNumber number : TwoWayNumber.in(statement)) {
            diagnostics.add(report(number));
        }
    }

    private static Diagnostic report(TwoWayNumber number) {
        Literal written = number.written();
        String thousands = number.thousands().spelling();
        String fraction = number.fraction().spelling();
        String reading = written.text().equals(number.value())
                ? "a fraction, not as " + thousands
                : Literal.spelt(number.value(), written.unit());
        return LanguageCodes.AMBIGUOUS_NUMBER
                .at(written.span(), written.spelling() + " is read as " + reading)
                .note("a full stop begins a fraction; thousands are grouped with _")
                .rewriteAs(thousands, fraction);
    }
}
