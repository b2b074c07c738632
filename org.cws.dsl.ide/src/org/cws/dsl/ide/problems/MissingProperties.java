package org.cws.dsl.ide.problems;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.ide.assist.Templates;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.Trail;
import org.cws.dsl.schema.Member;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Trait;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Writes the properties that a block lacks into its heading and its braces, with typical values. */
final class MissingProperties {
    private static final Pattern QUOTED = Pattern.compile("'([^']+)'");

    private final Snapshot snapshot;
    private final SourceText text;
    private final Trail trail;
    private final Node block;

    MissingProperties(Snapshot snapshot, Trail trail) {
        this.snapshot = snapshot;
        this.text = snapshot.source().text();
        this.trail = trail;
        this.block = trail.last();
    }

    /** What is missing depends on the heir that found it so, which only the diagnostic's message tells. */
    Optional<Fix> fix(Diagnostic diagnostic) {
        Stream<Node.Key> named =
                QUOTED.matcher(diagnostic.message()).results().flatMap(match -> key(match.group(1)).stream());
        List<Node.Key> missing = Stream.concat(
                        named, diagnostic.message().endsWith(" more") ? unnamed() : Stream.empty())
                .distinct()
                .filter(key ->
                        block.children().stream().noneMatch(child -> child.key().equals(key)))
                .toList();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        Span body = block.places().body();
        String clauses = missing.stream()
                .filter(key -> key.member().is(Trait.IN_HEADING))
                .map(key ->
                        " " + Templates.sample(snapshot, block.places().whole().start(), key))
                .collect(Collectors.joining());
        List<String> statements = missing.stream()
                .filter(key -> !key.member().is(Trait.IN_HEADING))
                .map(key -> Templates.sample(
                        snapshot,
                        block.places().hasBody()
                                ? body.start() + 1
                                : block.places().whole().start(),
                        key))
                .toList();
        Span afterName = block.label().map(Literal::span).orElse(block.head()).after();
        List<TextEdit> edits =
                new ArrayList<>(clauses.isEmpty() ? List.of() : List.of(new TextEdit(afterName, clauses)));
        if (!statements.isEmpty()) {
            TextEdit inside = inBody(statements);
            boolean together = !edits.isEmpty() && inside.span().equals(afterName);
            edits.add(
                    together ? new TextEdit(afterName, edits.remove(0).replacement() + inside.replacement()) : inside);
        }
        return Optional.of(new Fix(
                "Add "
                        + Wording.allOf(
                                missing.stream().map(MissingProperties::title).toList()),
                edits));
    }

    /** A message cuts a long list short. */
    private Stream<Node.Key> unnamed() {
        return trail
                .declaration()
                .flatMap(own -> trail.address().in(snapshot.merged(own).node()))
                .stream()
                .flatMap(merged -> members().stream()
                        .filter(member -> member.is(Trait.REQUIRED)
                                && merged.child(member).isEmpty()))
                .map(member -> new Node.Key(member, ""));
    }

    private List<Member> members() {
        return block.member() instanceof Section section && !section.is(Trait.ROW) ? section.members() : List.of();
    }

    /** "income", "fire table" or "nation french". */
    private Optional<Node.Key> key(String title) {
        return members().stream()
                .filter(member -> title.equals(member.keyword())
                        || member.is(Trait.NAMED) && title.startsWith(member.keyword() + " "))
                .map(member -> new Node.Key(
                        member, title.substring(member.keyword().length()).strip()))
                .findFirst();
    }

    private static String title(Node.Key key) {
        return (key.member().keyword() + " " + key.name()).strip();
    }

    private TextEdit inBody(List<String> statements) {
        Span body = block.places().body();
        String outer = text.lineEnd() + text.indentAt(block.places().keyword().start());
        boolean onOneLine = block.member().is(Trait.COMPACT)
                && statements.stream().noneMatch(statement -> statement.contains("\n"));
        String lines = ("\n" + String.join("\n", statements)).replace("\n", outer + SourceText.INDENT);
        if (!block.places().hasBody()) {
            return new TextEdit(
                    body, onOneLine ? " { " + String.join("  ", statements) + " }" : " {" + lines + outer + "}");
        }
        int close = body.text().endsWith("}") ? body.end() - 1 : body.end();
        int last = body.start()
                + text.span(body.start(), close).text().stripTrailing().length();
        if (text.lineOf(close) > text.lineOf(last)) {
            return new TextEdit(text.span(last, last), lines);
        }
        return new TextEdit(
                text.span(last, close),
                onOneLine
                        ? (last == body.start() + 1 ? " " : "  ") + String.join("  ", statements) + " "
                        : lines + outer);
    }
}
