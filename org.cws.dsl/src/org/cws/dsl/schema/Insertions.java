package org.cws.dsl.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;

/** Works out the edits that add statements to a written block, as its author would have typed them. */
public final class Insertions {
    private static final int WIDEST_COMPACT_BLOCK = 96;

    private Insertions() {}

    /** Into the block at an address of a declaration, opening on the way the blocks that are not written yet. */
    public static TextEdit at(Node declaration, Address address, List<String> statements) {
        Optional<Node> block = address.in(declaration)
                .filter(found -> !found.isRemoval() && !found.places().isShared());
        if (block.isPresent()) {
            return to(block.get(), statements);
        }
        return at(declaration, address.parent(), List.of(block(address.last(), statements)));
    }

    /** The text of a new block around statements. */
    public static String block(Node.Key key, List<String> statements) {
        String body = fitOneLine(key.member(), statements)
                ? " " + String.join("  ", statements) + " "
                : onLines(statements, "\n") + "\n";
        return key.title() + " {" + body + "}";
    }

    /** At the end of a block, which gets braces if it has none. A statement's lines are divided by LF. */
    public static TextEdit to(Node block, List<String> statements) {
        Span body = block.places().body();
        SourceText text = body.source();
        String outer = text.lineEnd() + text.indentAt(block.places().keyword().start());
        boolean onOneLine = fitOneLine(block.member(), statements);
        String lines = onLines(statements, outer);
        if (!block.places().hasBody()) {
            return new TextEdit(
                    body, onOneLine ? " { " + String.join("  ", statements) + " }" : " {" + lines + outer + "}");
        }
        int close = body.text().endsWith("}") ? body.end() - 1 : body.end();
        int last = body.start()
                + text.span(body.start(), close).text().stripTrailing().length();
        if (text.lineOf(close) > text.lineOf(last)) {
            return new TextEdit(text.span(last, text.line(text.lineOf(last)).end()), lines);
        }
        return new TextEdit(
                text.span(last, close),
                onOneLine
                        ? (last == body.start() + 1 ? " " : "  ") + String.join("  ", statements) + " "
                        : lines + outer);
    }

    private static boolean fitOneLine(Member block, List<String> statements) {
        return block.is(PrintHint.COMPACT) && statements.stream().noneMatch(statement -> statement.contains("\n"));
    }

    private static String onLines(List<String> statements, String outer) {
        return ("\n" + String.join("\n", statements)).replace("\n", outer + SourceText.INDENT);
    }

    /** What stands between a block's braces, in the order of the text. */
    public static List<Node> body(Node block) {
        return block.children().stream()
                .filter(child -> block.places().body().contains(child.places().whole()))
                .sorted(Comparator.comparingInt(child -> child.places().whole().start()))
                .toList();
    }

    /** A clause at the end of a heading. */
    public static TextEdit inHeading(Node block, String clause) {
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

    /** A statement of one line, after those of its kind and in the order of the schema. */
    public static TextEdit inBody(Node block, Member member, String statement) {
        List<Node> body = body(block);
        if (body.isEmpty()) {
            return to(block, List.of(statement));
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
    public static Optional<TextEdit> unfolding(Node block) {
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
