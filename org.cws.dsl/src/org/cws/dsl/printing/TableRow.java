package org.cws.dsl.printing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/**
 * How a statement that begins a line is cut into the cells of a table.
 *
 * @param cells the offsets at which its second and later cells begin
 * @param end the offset at which its last cell ends
 */
record TableRow(Node statement, Set<Integer> cells, int end) {
    /** A line of a table. Odds belong to the word before them, which together name the row. */
    static TableRow ofTable(Node statement) {
        List<Span> cells = statement.values().stream()
                .filter(value -> !value.is(Literal.Kind.PAIR))
                .map(Literal::span)
                .toList();
        return new TableRow(statement, starts(cells), statement.places().whole().end());
    }

    /** An element: its heading, its opening brace, and the plain numbers that it holds without a keyword. */
    static TableRow ofElement(Node element) {
        List<Span> cells = new ArrayList<>();
        Span body = element.places().body();
        if (element.places().hasBody()) {
            cells.add(body.source().span(body.start(), body.start() + 1));
        }
        element.children().stream()
                .filter(child -> child.member().is(Trait.IMPLICIT)
                        && child.values().stream().allMatch(value -> value.is(Literal.Kind.NUMBER)))
                .forEach(child -> child.values().forEach(value -> cells.add(value.span())));
        int end = cells.stream().mapToInt(Span::end).max().orElse(element.head().end());
        return new TableRow(element, starts(cells), end);
    }

    private static Set<Integer> starts(List<Span> spans) {
        return spans.stream().map(Span::start).collect(Collectors.toSet());
    }

    boolean isElement() {
        return statement.member().is(Trait.NAMED);
    }

    /** Whether it is aligned only with its direct neighbours, for want of a table around them. */
    boolean isLoose() {
        return statement.member().is(PrintHint.ALIGNED);
    }

    boolean isHeader() {
        return statement.member().is(Trait.HEADER);
    }
}
