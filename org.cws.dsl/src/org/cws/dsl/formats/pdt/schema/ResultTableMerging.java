package org.cws.dsl.formats.pdt.schema;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Tells the rows of a fire or melee table apart, and warns where a variant's table has fewer than it inherits. */
final class ResultTableMerging implements Merging {
    /** Ends each melee row that has no odds with its line, which the grammar does not see. */
    @Override
    public Node expand(Node written, Diagnostics diagnostics) {
        return written.withChildren(written.children().stream()
                .flatMap(row -> row.member() == CombatSchema.BARE_MELEE_ROW ? byLine(row) : Stream.of(row))
                .toList());
    }

    private static Stream<Node> byLine(Node rows) {
        Map<Integer, List<Literal>> lines = rows.values().stream()
                .collect(Collectors.groupingBy(value -> value.span().line(), LinkedHashMap::new, Collectors.toList()));
        return lines.size() < 2
                ? Stream.of(rows)
                : lines.values().stream().map(rows::withValues).map(row -> row.withPlaces(Places.at(row.valueSpan())));
    }

    @Override
    public Node layOver(Node inherited, Node written, Diagnostics diagnostics) {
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
                                + before + " inherited rows")
                .related(inherited.head(), "the inherited table is here")
                .note("a table is not merged row by row")
                .help("restate the other rows too or, if they should go, write: replace " + written.title());
        diagnostics.add(otherRows(inherited, written)
                .map(found::fix)
                .orElse(found)
                .fix(new Fix(
                        "Replace the inherited table", List.of(new TextEdit(keyword, "replace " + keyword.text())))));
        return written;
    }

    /** Copies in the rows that are not restated, if the written ones fit among them. */
    private static Optional<Fix> otherRows(Node inherited, Node written) {
        List<String> headings =
                inherited.children().stream().map(ResultTableMerging::heading).toList();
        int width = inherited.children().get(0).values().size();
        List<TextEdit> edits = new ArrayList<>();
        int copied = 0;
        for (Node row : written.children()) {
            int place = headings.indexOf(heading(row));
            if (place < copied
                    || row.member() == CombatSchema.BARE_MELEE_ROW
                    || row.values().size() != width) {
                return Optional.empty();
            }
            Span whole = row.places().whole();
            String lineBreak = whole.source().lineEnd() + whole.source().indentAt(whole.start());
            edits.add(new TextEdit(
                    whole.source().span(whole.start(), whole.start()),
                    texts(inherited, copied, place)
                            .map(text -> text + lineBreak)
                            .collect(Collectors.joining())));
            copied = place + 1;
            if (edits.size() == written.children().size()) {
                edits.add(new TextEdit(
                        whole.after(),
                        texts(inherited, copied, headings.size())
                                .map(text -> lineBreak + text)
                                .collect(Collectors.joining())));
            }
        }
        edits.removeIf(edit -> edit.replacement().isEmpty());
        return Optional.of(new Fix("Restate the other rows", edits));
    }

    /** Its fire factor or its odds. */
    private static String heading(Node row) {
        return row.values().isEmpty() ? "" : row.values().get(0).spelling();
    }

    private static Stream<String> texts(Node table, int from, int to) {
        return table.children().subList(from, to).stream()
                .map(row -> row.places().whole().text());
    }
}
