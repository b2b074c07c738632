package org.cws.dsl.draw;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A style of text, which can be measured without a toolkit: it has the widths that Arial and Helvetica share. */
public record Font(double size, boolean bold, Colour colour) {
    public static final Font BODY = new Font(12, false, Colour.INK);
    public static final Font STRONG = new Font(12, true, Colour.INK);
    public static final Font SMALL = new Font(10.5, false, Colour.MUTED);
    public static final Font HEADING = new Font(15, true, Colour.INK);

    private static final String ELLIPSIS = "…";
    private static final int EM = 1000;
    /** In thousandths of the size, from the space to the tilde. */
    private static final int[] REGULAR = widths("""
            278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
            556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778
            667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556
            556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584""");

    private static final int[] BOLD = widths("""
            278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
            556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778
            667 778 722 667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611
            611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584""");

    private static int[] widths(String table) {
        return Arrays.stream(table.split("\\s+")).mapToInt(Integer::parseInt).toArray();
    }

    public Font in(Colour other) {
        return new Font(size, bold, other);
    }

    public double lineHeight() {
        return size * 1.35;
    }

    public double width(String text) {
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
        return decomposed.codePoints().map(this::advance).sum() * size / EM;
    }

    /** A character that the table lacks is taken to be wide, so that texts keep apart. */
    private int advance(int character) {
        int[] table = bold ? BOLD : REGULAR;
        if (character >= ' ' && character - ' ' < table.length) {
            return table[character - ' '];
        } else if (Character.getType(character) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return switch (character) {
            case '·' -> table[0];
            case '–', '×', '±' -> table['+' - ' '];
            default -> character < '\u0530' ? table['H' - ' '] : EM;
        };
    }

    /** The text, cut short with an ellipsis if it is wider than the room. */
    public String fit(String text, double room) {
        return width(text) <= room ? text : text.substring(0, fitting(text, 0, room - width(ELLIPSIS))) + ELLIPSIS;
    }

    /** Breaks a text into lines at its spaces, and within a word that is wider than the room. */
    public List<String> wrap(String text, double room) {
        String words = text.strip().replaceAll("\\s+", " ");
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < words.length()) {
            int end = Math.max(fitting(words, start, room), words.offsetByCodePoints(start, 1));
            int space = words.lastIndexOf(' ', end);
            end = end < words.length() && space > start ? space : end;
            lines.add(words.substring(start, end));
            start = words.startsWith(" ", end) ? end + 1 : end;
        }
        return lines;
    }

    /** Where the longest stretch from an offset ends that fits the room. */
    private int fitting(String text, int start, double room) {
        double used = 0;
        for (int end = start; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(Character.toString(text.codePointAt(end)));
            if (used > room) {
                return end;
            }
        }
        return text.length();
    }
}
