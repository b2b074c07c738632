package org.cws.dsl.tree;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.cws.dsl.text.Wording;

/** Turns any text into its quoted form in a source, and back. */
public final class Quoting {
    private static final int HEX = 16;
    private static final char FIRST_ACCENT = '\u0300';
    private static final CharMatcher QUOTE = CharMatcher.is('"');
    private static final Pattern CHARACTER = Pattern.compile("#\\p{XDigit}{1,4}");

    private Quoting() {}

    /** Doubles each quote, and joins control characters on by their code: "two" &amp; #0A &amp; "lines". */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        // A source's accents are composed when it is read, so those that must stay apart go by their code too.
        boolean composed = Normalizer.isNormalized(text, Normalizer.Form.NFC);
        for (char c : text.toCharArray()) {
            if (Wording.isControl(c) || !composed && c >= FIRST_ACCENT) {
                quoted.append(String.format(Locale.ROOT, "\" & #%02X & \"", (int) c));
            } else {
                quoted.append(c == '"' ? "\"\"" : String.valueOf(c));
            }
        }
        return quoted.append('"').toString();
    }

    /** Whether one token is a string with both its quotes, or the code of a character. */
    public static boolean isComplete(String token) {
        if (token.charAt(0) == '#') {
            return CHARACTER.matcher(token).matches();
        } else if (token.charAt(0) == '"') {
            return QUOTE.countIn(token) % 2 == 0;
        }
        char last = token.charAt(token.length() - 1);
        return token.length() > 1 && (last == '"' || isCurlyQuote(last));
    }

    public static boolean isCurlyQuote(int c) {
        return c >= '\u201C' && c <= '\u201E';
    }

    /** The text that one complete token stands for. */
    public static String unquote(String token) {
        if (token.charAt(0) == '#') {
            return Character.toString(Integer.parseInt(token.substring(1), HEX));
        }
        return token.substring(1, token.length() - 1).replace("\"\"", "\"");
    }
}
