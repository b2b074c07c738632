package org.cws.dsl.games.battleground.table.schema;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/**
 * Turns a table's rows into blocks of named cells, so that they merge singly, and back.
 *
 * @param header the statement that names columns
 * @param cells all the columns, in their usual order
 */
record CostRows(Property<List<Literal>> header, List<Property<Integer>> cells) implements Merging {
    @Override
    public Node expand(Node written, Diagnostics diagnostics) {
        List<Node> rows = new ArrayList<>();
        Optional<Sourced<List<Literal>>> columns = Optional.empty();
        for (Node child : written.children()) {
            if (child.member() == header) {
                columns = Optional.of(header.read(child, diagnostics));
            } else if (child.values().isEmpty()) {
                rows.add(child);
            } else {
                // What was left out of a damaged table may have been the header.
                boolean inDoubt =
                        child.damaged() || columns.map(names -> !names.known()).orElse(written.damaged());
                rows.add(
                        inDoubt
                                ? withoutCells(child)
                                : withCells(child, columns, written.damaged() ? new Diagnostics() : diagnostics));
            }
        }
        reportRepeats(rows, diagnostics);
        return written.withChildren(rows);
    }

    /** A row may stand under several headers, as long as each of its cells is given once. */
    private static void reportRepeats(List<Node> rows, Diagnostics diagnostics) {
        Map<List<Member>, Node> firsts = new HashMap<>();
        for (Node row : rows) {
            for (Node cell : row.children()) {
                Node first = firsts.putIfAbsent(List.of(row.member(), cell.member()), row);
                if (first != null) {
                    diagnostics.add(LanguageCodes.REPEATED_PROPERTY
                            .at(row.head(), row.title() + " is given twice for " + cell.title())
                            .related(first.head(), "first given here")
                            .help("keep one of them"));
                    break;
                }
            }
        }
    }

    private Node withCells(Node row, Optional<Sourced<List<Literal>>> named, Diagnostics diagnostics) {
        List<Literal> values = row.values();
        List<Property<Integer>> columns = named.map(
                        names -> names.value().stream().map(this::column).toList())
                .orElse(values.size() == CostSchema.COSTS.size() ? CostSchema.COSTS : cells);
        if (values.size() != columns.size()) {
            Diagnostic ragged = PdtCodes.RAGGED_TABLE.at(
                    row.valueSpan(),
                    row.title() + " has " + Wording.count(values.size(), "value") + " for "
                            + Wording.count(columns.size(), "column") + ", and needs one for each");
            diagnostics.add(named.map(names -> ragged.related(names.origin(), "the columns are named here"))
                    .orElse(ragged.pointer("expected: " + header.type().show(header.example()))
                            .help("to give only some values, name them first, as in: columns cavalry")));
            return withoutCells(row);
        }
        return row.withValues(List.of())
                .withChildren(IntStream.range(0, values.size())
                        .mapToObj(i -> Node.of(columns.get(i))
                                .withValues(List.of(values.get(i)))
                                .withPlaces(Places.at(values.get(i).span())))
                        .toList());
    }

    private static Node withoutCells(Node row) {
        return row.withValues(List.of()).damagedIf(true);
    }

    private Property<Integer> column(Literal name) {
        return cells.get(header.type().choices().indexOf(name.text()));
    }

    /** Rows that hold the same cells share a header. */
    @Override
    public Node fold(Node expanded) {
        if (expanded.children().stream().anyMatch(child -> !child.values().isEmpty())) {
            return expanded;
        }
        ListMultimap<List<Literal>, Node> groups = LinkedListMultimap.create();
        for (Node row : expanded.children()) {
            List<Node> held = ((Section) row.member()).inOrder(row.children());
            if (!held.isEmpty()) {
                List<Literal> cells =
                        Lists.transform(held, cell -> cell.values().get(0));
                groups.put(
                        held.stream()
                                .map(cell -> Literal.word(cell.member().keyword()))
                                .toList(),
                        row.withModifier(Modifier.NONE).withChildren(List.of()).withValues(cells));
            }
        }
        List<Node> lines = new ArrayList<>();
        groups.asMap().forEach((names, rows) -> {
            lines.add(header.statement(names));
            lines.addAll(rows);
        });
        return expanded.withChildren(lines);
    }
}
