package org.cws.dsl.syntax;

import java.util.List;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.Limits;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Counts what the lists of one source repeat for each name, since a short text can stand for millions of values. */
final class ListBudget {
    private long repeated;

    void spend(Node statement, int furtherNames) {
        if (furtherNames == 0) {
            return;
        }
        long each = size(statement);
        repeated += each * furtherNames;
        if (repeated > Limits.LISTED_VALUES) {
            throw new TooManyValues(LanguageCodes.TOO_LARGE
                    .at(
                            statement.head(),
                            "the lists of this file repeat more than the limit of "
                                    + Wording.grouped(Limits.LISTED_VALUES) + " values")
                    .note("this one gives " + Wording.count((int) each, "value") + " to each of " + (furtherNames + 1)
                            + " names"));
        }
    }

    private static long size(Node statement) {
        return Math.max(
                1,
                size(statement.values())
                        + statement.allows().size()
                        + statement.children().stream()
                                .mapToLong(ListBudget::size)
                                .sum());
    }

    private static long size(List<Literal> values) {
        return values.stream()
                .mapToLong(value -> Math.max(1, size(value.parts())))
                .sum();
    }
}
