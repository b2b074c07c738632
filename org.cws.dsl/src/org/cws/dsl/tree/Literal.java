package org.cws.dsl.tree;

import java.util.List;
import java.util.stream.Collectors;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * A value as written, before a property gives it meaning.
 *
 * @param text a word, the content of a text, the digits of a number, or a colour with its #
 * @param unit what follows a number, or nothing
 * @param parts the values inside a compound, such as the two sides of 3:1
 */
public record Literal(Kind kind, String text, String unit, List<Literal> parts, Span span) {

    /** The forms that the grammar knows. */
    public enum Kind {
        WORD,
        TEXT,
        NUMBER,
        /** 05:00 or 3:1. */
        PAIR,
        FRACTION,
        RANGE,
        POINT,
        HEX_COLOUR,
        RGB_COLOUR,
        RAW,
        /** Words and numbers that make one value, as a condition does: year is 1864. */
        WORDS,
        ONE_WAY,
        /** A word and names: weapon A, B. */
        NAMES
    }

    public static Literal of(Kind kind, String text) {
        return new Literal(kind, text, "", List.of(), Span.NOWHERE);
    }

    public static Literal of(Kind kind, Literal... parts) {
        return new Literal(kind, "", "", List.of(parts), Span.NOWHERE);
    }

    public static Literal of(Kind kind, long first, long second) {
        return of(kind, number(first), number(second));
    }

    public static Literal word(String word) {
        return of(Kind.WORD, word);
    }

    public static Literal text(String text) {
        return of(Kind.TEXT, text);
    }

    public static Literal number(long number) {
        return of(Kind.NUMBER, Long.toString(number));
    }

    public static Literal quantity(String digits, String unit) {
        return new Literal(Kind.NUMBER, digits, unit, List.of(), Span.NOWHERE);
    }

    public static Literal raw(long number) {
        return of(Kind.RAW, number(number));
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isWord(String word) {
        return kind == Kind.WORD && text.equals(word);
    }

    public Literal part(int index) {
        return parts.get(index);
    }

    /** A value that is worked out, as if it stood at a place. */
    public Literal at(Span place) {
        return new Literal(
                kind, text, unit, parts.stream().map(part -> part.at(place)).toList(), place);
    }

    public Sourced<String> sourcedText() {
        return Sourced.of(text, span);
    }

    /** The value as it stands in a source. */
    public String spelling() {
        return switch (kind) {
            case WORD, HEX_COLOUR -> text;
            case TEXT -> Quoting.quote(text);
            case NUMBER -> spelt(text, unit);
            case PAIR -> joined(":");
            case FRACTION -> joined("/");
            case RANGE -> joined("..");
            case POINT -> "(" + joined(", ") + ")";
            case RGB_COLOUR -> "rgb(" + joined(", ") + ")";
            case WORDS -> joined(" ");
            case RAW -> "raw " + joined("");
            case ONE_WAY -> "oneway " + joined("");
            case NAMES -> text + " " + joined(", ");
        };
    }

    /** A number and its unit as they stand in a source. */
    public static String spelt(String digits, String unit) {
        return digits + (unit.isEmpty() || "%".equals(unit) ? "" : " ") + unit;
    }

    private String joined(String separator) {
        return parts.stream().map(Literal::spelling).collect(Collectors.joining(separator));
    }
}
