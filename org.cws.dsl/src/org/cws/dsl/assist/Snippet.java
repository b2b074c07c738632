package org.cws.dsl.assist;

import java.util.ArrayList;
import java.util.List;

/**
 * The text that a proposal inserts, indented for its place.
 *
 * @param stops the parts that the author fills in, in order
 * @param caret where in the text the caret ends up
 * @param asksForMore whether proposals should open again at once
 */
public record Snippet(String text, List<Stop> stops, int caret, boolean asksForMore) {
    private static final char OPEN = '\u0001';
    private static final char CLOSE = '\u0002';

    /** In a pattern, where the caret ends up. */
    public static final String CARET = "\u0003";

    /** A stretch of the snippet's text. */
    public record Stop(int start, int end) {}

    /** In a pattern, a tab stop that holds a text at first. */
    public static String stop(String text) {
        return OPEN + text + CLOSE;
    }

    /** A pattern that leaves the caret after a space or an opening mark, with nothing to fill in, asks for more. */
    public static Snippet of(String pattern, String newLine) {
        StringBuilder text = new StringBuilder();
        List<Stop> stops = new ArrayList<>();
        int start = 0;
        int caret = -1;
        for (char c : pattern.replace("\n", newLine).toCharArray()) {
            if (c == OPEN) {
                start = text.length();
            } else if (c == CLOSE) {
                stops.add(new Stop(start, text.length()));
            } else if (c == CARET.charAt(0)) {
                caret = text.length();
            } else {
                text.append(c);
            }
        }
        boolean asksForMore = stops.isEmpty() && (caret >= 0 || pattern.endsWith(" ") || pattern.endsWith("/"));
        return new Snippet(text.toString(), List.copyOf(stops), caret < 0 ? text.length() : caret, asksForMore);
    }

    /** A pattern's text, without its marks. */
    public static String plain(String pattern) {
        return of(pattern, "\n").text;
    }
}
