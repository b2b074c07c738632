package org.cws.dsl.io;

import com.google.common.html.HtmlEscapers;
import java.util.regex.Pattern;

/** Keeps a user's text a text in XML, SVG and HTML. */
public final class Xml {
    private static final Pattern ILLEGAL = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\n\\r]]");
    /** A parser turns these into spaces in an attribute. */
    private static final Pattern LAYOUT = Pattern.compile("[\\t\\n\\r]");

    private Xml() {}

    /** For an element's content or a quoted attribute. A character that XML cannot hold becomes U+FFFD. */
    public static String escape(String text) {
        String escaped = HtmlEscapers.htmlEscaper().escape(ILLEGAL.matcher(text).replaceAll("\uFFFD"));
        return LAYOUT.matcher(escaped).replaceAll(sign -> "&#" + sign.group().codePointAt(0) + ";");
    }
}
