package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;

/** Works out the edit that adds statements to a written block, as its author would have typed them. */
public final class Additions {
    private Additions() {}

    /** Into the block at an address of a declaration, opening on the way the blocks that are not written yet. */
    public static TextEdit at(Node declaration, Address address, List<String> statements) {
        Optional<Node> block = address.in(declaration)
                .filter(found ->
                        found.modifier() != Modifier.REMOVE && !found.places().isShared());
        if (block.isPresent()) {
            return to(block.get(), statements);
        }
        Node.Key missing = address.steps().get(address.steps().size() - 1);
        return at(declaration, address.parent(), List.of(block(missing, statements)));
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
}
