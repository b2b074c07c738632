package org.cws.dsl.printing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.TwoWayNumber;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Writes statements as a source. It decides where lines break, and leaves the spacing to the formatter. */
public final class SourcePrinter {
    private static final int WIDEST_SHARED_LINE = 88;

    private SourcePrinter() {}

    /** Complete declarations, without the statements that only restate a default. */
    public static String print(List<Node> declarations, SourceParser parser) {
        return printAsGiven(
                declarations.stream().map(SourcePrinter::withoutDefaults).toList(), parser);
    }

    /** Every statement, as a variant needs it. */
    public static String printAsGiven(List<Node> statements, SourceParser parser) {
        String text = statements.stream().map(node -> statement(node) + "\n").collect(Collectors.joining("\n"));
        return SourceFormatter.format(parser.parse(new SourceText(Span.NOWHERE.path(), text)))
                .orElse(text);
    }

    public static Node withoutDefaults(Node block) {
        return block.withEachChild(SourcePrinter::withoutDefaults).withoutChildren(SourcePrinter::saysNothing);
    }

    private static boolean saysNothing(Node node) {
        if (node.member() instanceof Property<?> property) {
            return property.isDefault(node) && !property.is(PrintHint.STATED);
        }
        return node.member().is(PrintHint.DISPENSABLE)
                && node.children().isEmpty()
                && node.values().isEmpty()
                && node.label().isEmpty();
    }

    /** One statement, without indentation. */
    public static String statement(Node node) {
        return node.member() instanceof Section section && !node.isRemoval()
                ? block(section.merging().fold(node))
                : heading(node);
    }

    private static String block(Node node) {
        String start = Stream.concat(Stream.of(node), node.children().stream().filter(SourcePrinter::isClause))
                .map(SourcePrinter::heading)
                .collect(Collectors.joining(" "));
        List<String> lines = lines(
                node, node.children().stream().filter(child -> !isClause(child)).toList());
        if (lines.isEmpty()) {
            return node.member().is(Trait.BODY_OPTIONAL) || !node.values().isEmpty() ? start : start + " { }";
        }
        String body = String.join("\n", lines);
        return node.member().is(PrintHint.COMPACT) && !body.contains("\n")
                ? start + " { " + body + " }"
                : start + " {\n" + body + "\n}";
    }

    private static boolean isClause(Node statement) {
        return statement.member().is(Trait.IN_HEADING) && !statement.isRemoval();
    }

    /** Short properties of a compact block share a line; in other blocks, a blank line sets off a run of like blocks. */
    private static List<String> lines(Node block, List<Node> statements) {
        boolean compact = block.member().is(PrintHint.COMPACT);
        List<String> lines = new ArrayList<>();
        statements.stream().limit(1).forEach(first -> lines.add(statement(first)));
        for (int index = 1; index < statements.size(); index++) {
            Node previous = statements.get(index - 1);
            Node next = statements.get(index);
            String last = lines.get(lines.size() - 1);
            String text = statement(next);
            boolean fits = last.length() + text.length() < WIDEST_SHARED_LINE;
            if (compact && fits && sharesLine(previous) && sharesLine(next)) {
                lines.set(lines.size() - 1, last + "  " + text);
                continue;
            }
            boolean setOff = standsOut(previous, last)
                    || standsOut(next, text)
                    || next.member().is(Trait.HEADER);
            if (!compact && setOff && previous.member() != next.member()) {
                lines.add("");
            }
            lines.add(text);
        }
        return lines;
    }

    private static boolean standsOut(Node node, String text) {
        return text.contains("\n") || node.member().is(PrintHint.ALIGNED);
    }

    private static boolean sharesLine(Node node) {
        return node.member() instanceof Property<?> && !node.member().is(PrintHint.OWN_LINE);
    }

    private static String heading(Node node) {
        String colon = node.member().is(Trait.ROW) && !node.isRemoval() ? ":" : "";
        return Stream.of(
                        node.modifier().word(),
                        node.member().is(Trait.IMPLICIT) ? "" : node.member().keyword() + colon,
                        node.name().map(Literal::spelling).orElse(""),
                        node.label().map(Literal::spelling).orElse(""),
                        values(TwoWayNumber.settled(node)))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** A statement's values as they are written. */
    public static String values(Node node) {
        return node.member() instanceof Property<?> property && !node.values().isEmpty()
                ? property.type().spell(node.values())
                : node.values().stream().map(Literal::spelling).collect(Collectors.joining(" "));
    }
}
