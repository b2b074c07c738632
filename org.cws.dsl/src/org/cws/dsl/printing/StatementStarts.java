package org.cws.dsl.printing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Where statements, cells and tables begin in a source: all that the formatter needs to know of its meaning. */
final class StatementStarts {
    private final Set<Integer> statements = new HashSet<>();
    private final Map<Integer, TableRow> rows = new HashMap<>();
    private final Set<Integer> afterAnnotations = new HashSet<>();
    private final Set<Integer> cells = new HashSet<>();

    StatementStarts(Node root) {
        root.forEach(this::note);
    }

    private void note(Node node) {
        for (Node child : node.children()) {
            if (node.places().body().contains(child.places().whole())) {
                statements.add(child.places().whole().start());
                noteRows(child, node.member().is(PrintHint.TABLE));
            }
        }
        if (!node.allows().isEmpty() && node.modifier() == Modifier.NONE) {
            afterAnnotations.add(node.places().keyword().start());
        }
        cells.add(node.places().keyword().start());
        Stream.concat(node.name().stream(), node.values().stream())
                .forEach(literal -> cells.add(literal.span().start()));
    }

    private void noteRows(Node statement, boolean inTable) {
        if (statement.modifier() != Modifier.NONE) {
            return;
        }
        int start = statement.places().keyword().start();
        if (statement.member().is(PrintHint.ALIGNED)
                || inTable && statement.member().is(Trait.NAMED)) {
            rows.put(start, TableRow.ofElement(statement));
        } else if (inTable) {
            TableRow row = TableRow.ofTable(statement);
            rows.put(start, row);
            // With neither a keyword nor a colon to begin it, each line is a row.
            if (statement.member().is(Trait.IMPLICIT) && !statement.member().is(Trait.ROW)) {
                row.cells().forEach(cell -> rows.put(cell, row));
            }
        }
    }

    boolean beginsStatement(Token token) {
        return statements.contains(token.span().start());
    }

    /** Whether a line that begins with the token stands at its block's depth, rather than carrying on the line before. */
    boolean standsAlone(Token token) {
        return beginsStatement(token)
                || row(token).isPresent()
                || afterAnnotations.contains(token.span().start());
    }

    boolean beginsCell(Token token) {
        return cells.contains(token.span().start());
    }

    /** The row that a line beginning with the token would be. */
    Optional<TableRow> row(Token token) {
        return Optional.ofNullable(rows.get(token.span().start()));
    }
}
