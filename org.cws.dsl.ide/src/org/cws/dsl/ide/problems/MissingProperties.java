package org.cws.dsl.ide.problems;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.assist.Templates;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.assist.CaretSite;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.schema.Insertions;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.MissingStatements;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Writes the properties that a block lacks into its heading and its braces, with typical values. */
record MissingProperties(Snapshot snapshot, Node block) {
    /** New rows have every column, whichever ones the table has named so far. */
    private Stream<Node.Key> header() {
        return block.children().stream()
                .filter(child -> child.member().is(Trait.HEADER))
                .map(Node::key)
                .limit(1);
    }

    Optional<Fix> fix(MissingStatements lacking) {
        // A table's row is mended by a value in the right column, which no statement can say.
        List<Node.Key> missing = lacking.statements().stream()
                .filter(key -> !block.member().is(Trait.ROW)
                        && block.children().stream()
                                .noneMatch(child -> child.key().equals(key)))
                .toList();
        if (missing.isEmpty() || block.places().isShared()) {
            return Optional.empty();
        }
        int heading = block.places().whole().start();
        int inBody = block.places().hasBody() ? block.places().body().start() + 1 : heading;
        String clauses = missing.stream()
                .filter(key -> key.member().is(Trait.IN_HEADING))
                .map(key -> " " + sample(heading, key))
                .collect(Collectors.joining());
        List<String> statements = Stream.concat(header(), missing.stream())
                .filter(key -> !key.member().is(Trait.IN_HEADING))
                .map(key -> sample(inBody, key))
                .toList();
        Span afterName = block.label().map(Literal::span).orElse(block.head()).after();
        List<TextEdit> edits =
                new ArrayList<>(clauses.isEmpty() ? List.of() : List.of(new TextEdit(afterName, clauses)));
        if (!statements.isEmpty()) {
            TextEdit inside = Insertions.to(block, statements);
            boolean together = !edits.isEmpty() && inside.span().equals(afterName);
            edits.add(
                    together ? new TextEdit(afterName, edits.remove(0).replacement() + inside.replacement()) : inside);
        }
        return Optional.of(new Fix(
                "Add " + Wording.allOf(missing.stream().map(Node.Key::title).toList()), edits));
    }

    private String sample(int offset, Node.Key wanted) {
        return new Templates(new CaretSite(snapshot, snapshot.source().text().span(offset, offset))).sample(wanted);
    }
}
