package org.cws.dsl.pdt.schema;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Ends each melee row that has no odds with its line, which the grammar does not see. */
final class MeleeRows implements Merging {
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
}
