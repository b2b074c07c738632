package org.cws.dsl.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Small pieces of English and of number spelling for messages and sources. */
public final class Wording {
    private static final int LONGEST_LIST = 12;
    private static final int LONGEST_EXCERPT = 60;
    /** Unicode's Bidi_Control characters, and its line and paragraph separators. */
    private static final String LAYOUT_CONTROLS =
            "\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069\u2028\u2029";

    private Wording() {}

    /** "a, b or c". */
    public static String anyOf(Collection<String> words) {
        return list(words, " or ");
    }

    public static <T> String anyOf(Collection<T> items, Function<? super T, String> word) {
        return anyOf(items.stream().map(word).toList());
    }

    /** "a, b and c". */
    public static String allOf(Collection<String> words) {
        return list(words, " and ");
    }

    public static <T> String allOf(Collection<T> items, Function<? super T, String> word) {
        return allOf(items.stream().map(word).toList());
    }

    private static String list(Collection<String> words, String conjunction) {
        List<String> shown = new ArrayList<>(words);
        if (shown.size() > LONGEST_LIST) {
            shown.subList(LONGEST_LIST - 1, shown.size()).clear();
            shown.add(words.size() - shown.size() + " more");
        }
        int last = shown.size() - 1;
        return last < 1
                ? String.join("", shown)
                : String.join(", ", shown.subList(0, last)) + conjunction + shown.get(last);
    }

    /** "1 city", "2 cities". */
    public static String count(long number, String singular, String plural) {
        return number + " " + (number == 1 ? singular : plural);
    }

    public static String count(long number, String singular) {
        return count(number, singular, singular + "s");
    }
    /** Ends a headline with why it matters, if that is known. */
    public static String reason(String consequence) {
        return consequence.isEmpty() ? "" : ": " + consequence;
    }

    /** "cities", "hexes". */
    public static String plural(String noun) {
        return noun.replaceFirst("(?<![aeou])y$", "ie").replaceFirst("(?<=[sx])$", "e") + "s";
    }

    /** "a city", "an army". */
    public static String indefinite(String noun) {
        return ("aeio".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    /** Groups the thousands as sources do: 40_000. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, '_');
        }
        return digits.toString();
    }

    /** The author's text in single quotes, on one line and of a length that fits a message. */
    public static String quoted(String text) {
        String shown = text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text;
        return "'" + visible(shown) + "'";
    }

    /** Shows each control or direction character as one question mark, so that it cannot steer a terminal. */
    public static String visible(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (isControl(characters[i])) {
                characters[i] = characters[i] == '\t' ? ' ' : '?';
            }
        }
        return new String(characters);
    }

    /** Whether a character steers a terminal, breaks a line, or changes the direction of the text around it. */
    public static boolean isControl(int character) {
        return Character.isISOControl(character) || LAYOUT_CONTROLS.indexOf(character) >= 0;
    }
}
