package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Tells the rows of a fire or melee table apart, changes single ones, and warns where a variant's table has fewer than it inherits. */
final class ResultTableMerging extends PartialChanges {
    /** Ends each melee row that has no odds with its line, which the grammar does not see. */
    @Override
    public Node expand(Node written, Diagnostics diagnostics) {
        return written.withChildren(written.children().stream()
                .flatMap(row -> row.member() == CombatSchema.BARE_MELEE_ROW ? byLine(row) : Stream.of(row))
                .toList());
    }

    private static Stream<Node> byLine(Node rows) {
        Map<Integer, List<Literal>> lines =
                MoreLists.grouped(rows.values(), value -> value.span().line());
        return lines.size() < 2
                ? Stream.of(rows)
                : lines.values().stream().map(rows::withValues).map(row -> row.withPlaces(Places.at(row.valueSpan())));
    }

    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
        if (written.modifier() == Modifier.CHANGE) {
            return new RowChanges(inherited).applied(written, diagnostics);
        }
        int before = inherited.children().size();
        int now = written.children().size();
        if (now == 0 || now >= before || written.damaged()) {
            return written;
        }
        Span keyword = written.places().keyword();
        Diagnostic found = PdtCodes.DROPPED_ROWS
                .at(
                        keyword,
                        "this " + written.title() + " of " + Wording.count(now, "row") + " takes the place of all "
                                + before + " inherited rows, so some are lost")
                .related(inherited.head(), "the inherited table is here")
                .help(choiceOf(written, "rows"));
        Diagnostics asChanges = new Diagnostics();
        new RowChanges(inherited).applied(written, asChanges);
        diagnostics.add((asChanges.hasErrors() ? found : found.fix(keepingTheRest(written, "rows")))
                .fix(new Fix("Replace the inherited table", keyword, "replace " + keyword.text())));
        return written;
    }

    @Override
    public Optional<Node> abridge(Node inherited, Node written) {
        return new RowChanges(inherited).differences(written);
    }
}
