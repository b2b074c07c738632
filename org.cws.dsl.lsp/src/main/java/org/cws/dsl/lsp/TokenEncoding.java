package org.cws.dsl.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.ide.reading.Highlight;
import org.cws.dsl.ide.reading.Style;
import org.cws.dsl.text.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Writes highlights as the protocol's semantic tokens, in types that every theme knows. */
final class TokenEncoding {
    private static final List<String> TYPES =
            Stream.of(Style.values()).map(TokenEncoding::type).distinct().toList();

    private TokenEncoding() {}

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(TYPES, List.of(SemanticTokenModifiers.Documentation));
    }

    /** A token may not span lines, and each is placed relative to the one before. */
    static SemanticTokens encode(List<Highlight> highlights) {
        List<Integer> data = new ArrayList<>();
        Position last = new Position(0, 0);
        for (Highlight highlight : highlights) {
            Span span = highlight.span();
            for (int line = span.line(); line <= span.source().lineOf(span.end()); line++) {
                int start = Math.max(span.start(), span.source().line(line).start());
                int length = Math.min(span.end(), span.source().line(line).end()) - start;
                if (length > 0) {
                    Position here = Ranges.position(span.source(), start);
                    int down = here.getLine() - last.getLine();
                    data.addAll(List.of(
                            down,
                            here.getCharacter() - (down == 0 ? last.getCharacter() : 0),
                            length,
                            TYPES.indexOf(type(highlight.style())),
                            highlight.style() == Style.DOC_COMMENT ? 1 : 0));
                    last = here;
                }
            }
        }
        return new SemanticTokens(data);
    }

    private static String type(Style style) {
        return switch (style) {
            case KEYWORD -> SemanticTokenTypes.Keyword;
            case PROPERTY -> SemanticTokenTypes.Property;
            case DECLARATION -> SemanticTokenTypes.Type;
            case ELEMENT -> SemanticTokenTypes.Variable;
            case CHOICE -> SemanticTokenTypes.EnumMember;
            case NUMBER, UNIT -> SemanticTokenTypes.Number;
            case TEXT -> SemanticTokenTypes.String;
            case ANNOTATION -> SemanticTokenTypes.Decorator;
            case COMMENT, DOC_COMMENT -> SemanticTokenTypes.Comment;
        };
    }
}
