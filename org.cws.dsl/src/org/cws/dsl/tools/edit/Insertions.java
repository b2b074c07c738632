package org.cws.dsl.tools.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.schema.Additions;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;

/** Finds where in a written block a new statement belongs: after those of its kind, and in the schema's order. */
final class Insertions {
    private static final int WIDEST_COMPACT_BLOCK = 96;

    private Insertions() {}

    /** What stands between a block's braces, in the order of the text. */
    static List<Node> body(Node block) {
        return block.children().stream()
                .filter(child -> block.places().body().contains(child.places().whole()))
                .sorted(Comparator.comparingInt(child -> child.places().whole().start()))
                .toList();
    }

    /** A clause at the end of a heading. */
    static TextEdit inHeading(Node block, String clause) {
        Span last = Stream.of(
                        Stream.of(block.places().keyword()),
                        Stream.concat(block.name().stream(), block.label().stream())
                                .map(Literal::span),
                        block.children().stream()
                                .map(child -> child.places().whole())
                                .filter(span -> !block.places().body().contains(span)))
                .flatMap(spans -> spans)
                .max(Comparator.comparingInt(Span::end))
                .orElseThrow();
        return new TextEdit(last.after(), " " + clause);
    }

    /** A statement of one line. */
    static TextEdit inBody(Node block, Member member, String statement) {
        List<Node> body = body(block);
        if (body.isEmpty()) {
            return Additions.to(block, List.of(statement));
        }
        Optional<Node> previous = body.stream()
                .filter(child -> rank(block, child.member()) <= rank(block, member))
                .reduce((earlier, later) -> later);
        Node neighbour = previous.orElse(body.get(0));
        Span beside = neighbour.places().whole();
        SourceText text = beside.source();
        Span end = previous.isPresent()
                ? beside.after()
                : text.span(
                        block.places().body().start() + 1, block.places().body().start() + 1);
        Span rest = end.through(text.line(end.line()));
        if (shareALine(block, member, neighbour.member())
                || !(rest.text().isBlank() || rest.text().strip().startsWith("//"))) {
            return previous.isPresent()
                    ? new TextEdit(end, "  " + statement)
                    : new TextEdit(text.span(beside.start(), beside.start()), statement + "  ");
        }
        String line = text.lineEnd() + text.indentAt(beside.start()) + statement;
        boolean setOff = member != neighbour.member()
                && (member instanceof Section && !member.is(PrintHint.COMPACT)
                        || beside.line() != beside.after().line());
        String gap = setOff ? text.lineEnd() : "";
        return new TextEdit(rest.after(), previous.isPresent() ? gap + line : line + gap);
    }

    /** Spreads a block over several lines: a compact one that has outgrown its line, and any other that is on one. */
    static Optional<TextEdit> unfolding(Node block) {
        Span braces = block.places().body();
        List<Node> body = body(block);
        if (body.isEmpty()
                || braces.line() != braces.after().line()
                || braces.text().contains("/*")
                || block.member().is(PrintHint.COMPACT) && braces.after().column() <= WIDEST_COMPACT_BLOCK) {
            return Optional.empty();
        }
        String outer = braces.source().lineEnd() + braces.source().indentAt(braces.start());
        String inner = outer + SourceText.INDENT;
        StringBuilder text =
                new StringBuilder("{" + inner + body.get(0).places().whole().text());
        for (int i = 1; i < body.size(); i++) {
            Node previous = body.get(i - 1);
            Span statement = body.get(i).places().whole();
            if (!statement.equals(previous.places().whole())) {
                text.append(shareALine(block, previous.member(), body.get(i).member()) ? "  " : inner)
                        .append(statement.text());
            }
        }
        return Optional.of(new TextEdit(braces, text + outer + "}"));
    }

    private static boolean shareALine(Node block, Member one, Member other) {
        return block.member().is(PrintHint.COMPACT) && !one.is(PrintHint.OWN_LINE) && !other.is(PrintHint.OWN_LINE);
    }

    /** Plain values come before blocks. */
    private static int rank(Node block, Member member) {
        List<Member> members = ((Section) block.member()).members();
        return members.indexOf(member) + (member instanceof Section ? members.size() : 0);
    }
}
