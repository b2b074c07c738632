package org.cws.dsl.tools.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.spi.SheetExchange;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** Turns cells that were copied with their header into the statements that suit the place where they are pasted. */
public final class SheetPaste {
    private SheetPaste() {}

    /** The text to insert at an offset, with a comment for each remark; nothing if the pasted text is to stay as it is. */
    public static Optional<String> statements(String content, int offset, String pasted) {
        if (pasted.indexOf('\t') < 0 || pasted.lines().count() < 2) {
            return Optional.empty();
        }
        SourceText text = new SourceText(Span.NOWHERE.path(), content);
        return SheetImport.exchanges().stream()
                .flatMap(exchange -> PlacedSheet.copied(pasted, exchange)
                        .filter(sheet -> exchange.rowOf(sheet.cells()).isPresent())
                        .flatMap(sheet -> lines(exchange, sheet, blockAt(text, offset)))
                        .stream())
                .findFirst()
                .map(lines -> indented(lines, text, offset));
    }

    /** The blocks around an offset, from the source inward. */
    private static List<Member> blockAt(SourceText text, int offset) {
        Stream<Member> inner = Formats.PARSER.parse(text).statementsAt(offset).stream()
                .filter(node -> node.member() instanceof Section)
                .filter(node -> node.places().whole().start() < offset
                        && offset < node.places().whole().end())
                .map(Node::member);
        return Stream.concat(Stream.of(Formats.SOURCE), inner).toList();
    }

    private static Optional<String> lines(SheetExchange<?> exchange, PlacedSheet sheet, List<Member> blocks) {
        Diagnostics found = new Diagnostics();
        List<Node> statements = blocks.size() == 1
                ? exchange.read(List.of(sheet), Optional.empty(), "Pasted", found)
                        .declarations()
                : exchange.statements(sheet, blocks.get(blocks.size() - 1), found);
        List<String> lines = new ArrayList<>();
        found.list()
                .forEach(remark -> lines.add("// "
                        + remark.span()
                                .cells()
                                .map(cell -> "Cell " + cell + ": ")
                                .orElse("") + Wording.visible(remark.message()) + "."));
        statements.forEach(statement ->
                lines.addAll(SourcePrinter.statement(statement).lines().toList()));
        int depth = blocks.size() - 1;
        StringBuilder text = new StringBuilder();
        for (String line : lines) {
            depth -= "}".equals(line) ? 1 : 0;
            text.append(line.isEmpty() ? "" : SourceText.INDENT.repeat(depth))
                    .append(line)
                    .append('\n');
            depth += line.endsWith("{") ? 1 : 0;
        }
        return statements.isEmpty() ? Optional.empty() : Optional.of(text.toString());
    }

    /** The statements get lines of their own. */
    private static String indented(String lines, SourceText text, int offset) {
        Span line = text.line(text.lineOf(offset));
        String before = text.content().substring(line.start(), offset);
        String after = text.content().substring(offset, Math.max(offset, line.end()));
        String start =
                before.isBlank() ? lines.substring(lines.startsWith(before) ? before.length() : 0) : "\n" + lines;
        String whole = after.isBlank() ? start.stripTrailing() : start + text.indentAt(offset);
        return whole.replace("\n", text.lineEnd());
    }
}
