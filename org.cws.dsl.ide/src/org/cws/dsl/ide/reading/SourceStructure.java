package org.cws.dsl.ide.reading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Shows how a source nests: its outline, its folds and what encloses a place. */
public final class SourceStructure {
    private SourceStructure() {}

    public static List<Symbol> outline(ParsedSource source) {
        return symbols(source.root(), true);
    }

    private static List<Symbol> symbols(Node block, boolean top) {
        List<Symbol> symbols = new ArrayList<>();
        for (Node node : block.children()) {
            String keyword = node.member().keyword();
            Span whole = node.places().whole();
            if (node.member() == CommonSchema.USE) {
                String path = node.values().get(0).text();
                String name = path.isBlank() ? keyword : path;
                symbols.add(new Symbol(name, keyword, "", Symbol.Kind.USE, whole, node.valueSpan(), List.of()));
            } else if (node.member() instanceof Section
                    && !(node.member().is(Trait.IMPLICIT) && node.name().isEmpty())) {
                Symbol.Kind kind = top
                        ? Symbol.Kind.DECLARATION
                        : node.name().isPresent() ? Symbol.Kind.ELEMENT : Symbol.Kind.BLOCK;
                String name = node.nameText().isBlank() ? keyword : node.nameText();
                symbols.add(new Symbol(name, keyword, heading(node), kind, whole, node.head(), symbols(node, false)));
            }
        }
        return symbols;
    }

    private static String heading(Node node) {
        Stream<String> clauses = node.children().stream()
                .filter(child -> child.member().is(Trait.IN_HEADING))
                .map(clause -> clause.places().whole().text().replaceAll("\\s+", " "));
        Stream<String> values =
                Stream.concat(node.label().stream(), node.values().stream()).map(Literal::spelling);
        return Stream.concat(Stream.concat(Stream.of(node.modifier().word()), values), clauses)
                .collect(Collectors.joining(" "))
                .strip();
    }

    public static List<Fold> folds(ParsedSource source) {
        List<Fold> folds = new ArrayList<>();
        source.declarations()
                .forEach(declaration -> declaration.forEach(node -> {
                    if (node.places().hasBody()) {
                        folds.add(new Fold(
                                node.places().keyword().through(node.places().body()), false));
                    }
                }));
        Token previous = null;
        for (Token token : Tokens.of(source.text())) {
            if (isLineComment(token)
                    && previous != null
                    && isLineComment(previous)
                    && token.span().line() == previous.span().line() + 1) {
                folds.add(new Fold(folds.remove(folds.size() - 1).span().through(token.span()), true));
            } else if (token.kind() == Token.Kind.COMMENT) {
                folds.add(new Fold(token.span(), true));
            }
            previous = token;
        }
        return folds.stream()
                .distinct()
                .filter(fold ->
                        source.text().lineOf(fold.span().end()) > fold.span().line())
                .sorted(Comparator.comparingInt(fold -> fold.span().start()))
                .toList();
    }

    private static boolean isLineComment(Token token) {
        return token.startsLine() && token.text().startsWith("//");
    }

    public static List<Span> enclosing(ParsedSource source, int offset) {
        List<Span> spans = new ArrayList<>(List.of(source.root().places().whole()));
        StatementPath trail = StatementPath.at(source, offset);
        trail.nodes()
                .forEach(node -> spans.addAll(
                        List.of(node.places().whole(), node.places().body())));
        Node last = trail.last();
        Stream.of(last.name().stream(), last.label().stream(), last.values().stream())
                .flatMap(values -> values)
                .forEach(value -> spans.add(value.span()));
        // Two neighbours both touch the offset between them, and only one can be around the rest.
        Deque<Span> nested = new ArrayDeque<>();
        spans.stream()
                .filter(span -> span.length() > 0 && span.touches(offset))
                .distinct()
                .sorted(Comparator.comparingInt(Span::length).reversed())
                .forEachOrdered(span -> {
                    if (nested.isEmpty() || nested.peek().contains(span)) {
                        nested.push(span);
                    }
                });
        return List.copyOf(nested);
    }
}
