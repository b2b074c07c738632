package org.cws.dsl.format

import java.util.List
import org.cws.dsl.schema.Property
import org.cws.dsl.schema.Section
import org.cws.dsl.schema.Trait
import org.cws.dsl.syntax.SourceParser
import org.cws.dsl.text.SourceText
import org.cws.dsl.text.Span
import org.cws.dsl.tree.Modifier
import org.cws.dsl.tree.Node

/** Writes statements as a source. It decides where lines break, and leaves the spacing to the formatter. */
final class SourcePrinter {
    static final int WIDEST_SHARED_LINE = 88

    private new() {
    }

    /** Complete declarations, without the statements that only restate a default. */
    def static String print(List<Node> declarations, SourceParser parser) {
        printAsGiven(declarations.map[Node declaration|withoutDefaults(declaration)], parser)
    }

    /** Every statement, as a variant needs it. */
    def static String printAsGiven(List<Node> statements, SourceParser parser) {
        val String text = statements.map[Node node|statement(node) + "\n"].join("\n")
        SourceFormatter.format(parser.parse(new SourceText(Span.NOWHERE.path, text))).orElse(text)
    }

    def static Node withoutDefaults(Node block) {
        block.withChildren(block.children.map[Node child|withoutDefaults(child)].reject[Node child|saysNothing(child)].toList)
    }

    def private static boolean saysNothing(Node node) {
        switch member : node.member {
            Property<?>: member.isDefault(node) && !member.is(Trait.STATED)
            default: member.is(Trait.DISPENSABLE) && node.children.empty && node.values.empty && !node.label.present
        }
    }

    /** One statement, without indentation. */
    def static String statement(Node node) {
        switch member : node.member {
            Section case node.modifier != Modifier.REMOVE: block(member.merging.fold(node))
            default: heading(node)
        }
    }

    def private static String block(Node node) {
        val List<Node> clauses = node.children.filter[Node child|child.member.is(Trait.IN_HEADING) && child.modifier != Modifier.REMOVE].toList
        val List<Node> inner = node.children.reject[Node child|clauses.exists[Node clause|clause === child]].toList
        val String start = (#[heading(node)] + clauses.map[Node clause|heading(clause)]).join(" ")
        if (inner.empty) {
            return if (node.member.is(Trait.BODY_OPTIONAL) || !node.values.empty) start else start + " { }"
        }
        val List<String> lines = lines(node, inner)
        if (node.member.is(Trait.COMPACT) && lines.size == 1 && !lines.head.contains("\n")) {
            return start + " { " + lines.head + " }"
        }
        start + " {\n" + lines.join("\n") + "\n}"
    }

    /** Short properties of a compact block share a line, and a blank line sets off a run of like blocks. */
    def private static List<String> lines(Node block, List<Node> statements) {
        val List<String> lines = newArrayList
        var Node previous = null
        for (Node next : statements) {
            val String text = statement(next)
            if (previous !== null && sharesLine(block, previous) && sharesLine(block, next) && lines.last.length + text.length < WIDEST_SHARED_LINE) {
                lines.set(lines.size - 1, lines.last + "  " + text)
            } else {
                if (previous !== null && previous.member !== next.member && (standsOut(next, text) || standsOut(previous, lines.last) || next.member.is(Trait.HEADER)) && !block.member.is(Trait.COMPACT)) {
                    lines.add("")
                }
                lines.add(text)
            }
            previous = next
        }
        lines
    }

    def private static boolean standsOut(Node node, String text) {
        text.contains("\n") || node.member.is(Trait.ALIGNED)
    }

    def private static String getLast(List<String> lines) {
        lines.get(lines.size - 1)
    }

    def private static boolean sharesLine(Node block, Node node) {
        block.member.is(Trait.COMPACT) && node.member instanceof Property<?> && !node.member.is(Trait.OWN_LINE)
    }

    def private static String heading(Node node) {
        val boolean row = node.member.is(Trait.ROW) && node.modifier != Modifier.REMOVE
        val String keyword = if (node.member.is(Trait.IMPLICIT)) "" else node.member.keyword + if (row) ":" else ""
        #[
            node.modifier.word,
            keyword,
            if (node.name.present) node.name.get.spelling else "",
            if (node.label.present) node.label.get.spelling else "",
            values(node)
        ].reject[String part|part.empty].join(" ")
    }

    /** A statement's values as they are written. */
    def static String values(Node node) {
        switch member : node.member {
            Property<?> case !node.values.empty: member.type.spell(node.values)
            default: node.values.map[spelling].join(" ")
        }
    }
}
