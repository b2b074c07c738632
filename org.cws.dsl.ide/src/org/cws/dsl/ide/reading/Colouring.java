package org.cws.dsl.ide.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Gives each token a style: at once by its spelling, and after parsing by what it means. */
public final class Colouring {
    private final Map<Integer, Style> meanings = new HashMap<>();

    private Colouring() {}

    public static List<Highlight> lexical(String text) {
        return new Colouring().paint(new SourceText(Span.NOWHERE.path(), text));
    }

    public static List<Highlight> semantic(ParsedSource source) {
        Colouring colouring = new Colouring();
        source.root().children().forEach(node -> colouring.statement(node, true));
        return colouring.paint(source.text());
    }

    private List<Highlight> paint(SourceText text) {
        List<Highlight> highlights = new ArrayList<>();
        boolean inAnnotation = false;
        for (Token token : Tokens.of(text)) {
            inAnnotation = token.is("@") || inAnnotation && !token.startsLine();
            Optional<Style> style =
                    inAnnotation && token.kind() != Token.Kind.COMMENT ? Optional.of(Style.ANNOTATION) : styleOf(token);
            style.ifPresent(found -> highlights.add(new Highlight(token.span(), found)));
            inAnnotation &= !token.is(")");
        }
        return highlights;
    }

    private Optional<Style> styleOf(Token token) {
        Optional<Style> meaning = Optional.ofNullable(meanings.get(token.span().end()));
        return switch (token.kind()) {
            case NAME, MARK -> meaning;
            case KEYWORD -> meaning.or(() -> Optional.of(Style.KEYWORD));
            case DIGITS, SIGN, HASH -> Optional.of(Style.NUMBER);
            case STRING -> Optional.of(Style.TEXT);
            case COMMENT -> Optional.of(DocComments.isOne(token) ? Style.DOC_COMMENT : Style.COMMENT);
            case INVALID ->
                token.text().startsWith("/*")
                        ? Optional.of(Style.COMMENT)
                        : Optional.of(Style.TEXT).filter(text -> token.text().startsWith("\""));
        };
    }

    private void statement(Node node, boolean top) {
        Member member = node.member();
        if (!member.is(Trait.IMPLICIT)) {
            boolean property =
                    member instanceof Property<?> && !top && !member.is(Trait.IN_HEADING) || member.is(Trait.ROW);
            mark(node.places().keyword(), property ? Style.PROPERTY : Style.KEYWORD);
        }
        node.name().ifPresent(name -> mark(name.span(), top ? Style.DECLARATION : Style.ELEMENT));
        node.values().forEach(value -> value(value, member));
        node.children().forEach(child -> statement(child, false));
    }

    private void value(Literal value, Member member) {
        if (value.is(Literal.Kind.WORD)) {
            mark(value.span(), styleOfWord(value.text(), member));
        } else if (!value.unit().isEmpty()) {
            mark(value.span(), Style.UNIT);
        }
        value.parts().forEach(part -> value(part, member));
        if (value.is(Literal.Kind.NAMES) && member instanceof Property<?> property) {
            value.parts().stream()
                    .filter(name -> !property.type().choices().contains(name.text()))
                    .forEach(name -> mark(name.span(), Style.ELEMENT));
        }
    }

    private static Style styleOfWord(String word, Member member) {
        if (member == CommonSchema.EXTENDS
                || member instanceof Section section && section.included().isPresent()) {
            return Style.DECLARATION;
        }
        boolean names = CommonSchema.namesASibling(member)
                || member instanceof Property<?> property
                        && property.type().refersTo().isPresent()
                        && !property.type().choices().contains(word);
        return names ? Style.ELEMENT : Style.CHOICE;
    }

    /** A span is known by its last token, which for a quantity is its unit. */
    private void mark(Span span, Style style) {
        meanings.put(span.end(), style);
    }
}
