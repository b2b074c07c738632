package org.cws.dsl.tools.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Takes the findings in a source that was printed from cells back to those cells.
 *
 * @param made the statements that were printed, with the places of their cells
 * @param otherwise the place of what no single cell says
 */
record CellFindings(ParsedSource printed, Node made, Span otherwise) {
    Diagnostic atItsCell(Diagnostic found) {
        Diagnostic.Details details = found.details();
        Diagnostic moved = found.code()
                .at(cellOf(found.span()).orElse(otherwise), found.message())
                .as(found.severity())
                .pointer(details.pointer())
                .note(details.note())
                .help(details.help());
        for (Diagnostic.Related related : details.related()) {
            moved = moved.related(cellOf(related.span()).orElse(Span.NOWHERE), related.label());
        }
        return moved;
    }

    private Optional<Span> cellOf(Span place) {
        if (!place.path().equals(printed.path())) {
            return Optional.of(place);
        }
        List<Span> inward = new ArrayList<>();
        Node origin = made;
        for (Node statement : printed.statementsAt(place.start())) {
            origin = origin.children().stream()
                    .filter(child -> child.key().equals(statement.key()))
                    .findFirst()
                    .orElse(Node.of(statement.member()));
            inward.add(origin.places().whole());
            List<Literal> words = literals(statement);
            List<Literal> cells = literals(origin);
            for (int index = 0; index < Math.min(words.size(), cells.size()); index++) {
                if (words.get(index).span().touches(place.start())) {
                    inward.add(cells.get(index).span());
                }
            }
        }
        return inward.stream().filter(span -> span.source().isTable()).reduce((outer, inner) -> inner);
    }

    private static List<Literal> literals(Node statement) {
        return Stream.concat(statement.label().stream(), statement.values().stream())
                .toList();
    }
}
