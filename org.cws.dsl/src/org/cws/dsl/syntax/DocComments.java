package org.cws.dsl.syntax;

import java.util.Optional;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/** Finds the comments that document a statement. */
public final class DocComments {
    private static final String OPENING = "/**";

    private DocComments() {}

    public static boolean isOne(Token token) {
        return token.text().startsWith(OPENING) && !"/**/".equals(token.text());
    }

    /** The text of the one just before a statement, on one line. */
    public static Optional<String> of(Node statement) {
        Span whole = statement.places().whole();
        String content = whole.source().content();
        int end = whole.start();
        while (end > 0 && Character.isWhitespace(content.charAt(end - 1))) {
            end--;
        }
        int start = content.startsWith("*/", end - 2) ? content.lastIndexOf("/*", end - "/**/".length()) : -1;
        if (start < 0 || !content.startsWith(OPENING, start) || start + OPENING.length() > end - 2) {
            return Optional.empty();
        }
        String text = content.substring(start + OPENING.length(), end - 2).replaceAll("(?m)^[ \\t]*\\*+", "");
        return Optional.of(text.replaceAll("\\s+", " ").strip()).filter(words -> !words.isEmpty());
    }
}
