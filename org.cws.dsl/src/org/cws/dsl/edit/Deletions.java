package org.cws.dsl.edit;

import java.util.List;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Node;

/** Works out the edits that take text away and leave no gap. */
final class Deletions {
    private Deletions() {}

    /** A statement with its documentation. One that has its lines to itself takes them along, and their comment. */
    static TextEdit of(Node statement) {
        Span whole = statement.places().whole();
        SourceText text = whole.source();
        int start = DocComments.of(statement).isPresent()
                ? text.content().lastIndexOf("/**", whole.start())
                : whole.start();
        int first = text.lineOf(start);
        int last = text.lineOf(whole.end());
        String ahead = text.span(text.line(first).start(), start).text();
        String behind = text.span(whole.end(), text.line(last).end()).text();
        String next = behind.stripLeading();
        boolean endsLine = next.isEmpty() || next.startsWith("//");
        if (ahead.isBlank() && endsLine) {
            return lines(text, first, last);
        }
        return erasing(
                ahead.isBlank() || !endsLine && !next.startsWith("}")
                        ? text.span(start, whole.end() + behind.length() - next.length())
                        : text.span(
                                start - ahead.length() + ahead.stripTrailing().length(), whole.end()));
    }

    /** One of several items that have commas between them. */
    static TextEdit of(Span item, List<Span> items) {
        int index = items.indexOf(item);
        return erasing(
                index == 0
                        ? item.source().span(item.start(), items.get(1).start())
                        : item.source().span(items.get(index - 1).end(), item.end()));
    }

    /** The braces of a block that holds nothing. */
    static TextEdit braces(Node block) {
        Span body = block.places().body();
        String ahead = body.source().line(body.line()).through(body).text();
        ahead = ahead.substring(0, ahead.length() - body.length());
        return erasing(body.source()
                .span(body.start() - ahead.length() + ahead.stripTrailing().length(), body.end()));
    }

    /** Lines within a block, and a blank one that would set off nothing any more. */
    private static TextEdit lines(SourceText text, int first, int last) {
        String above = text.line(first - 1).text().strip();
        String below = text.line(last + 1).text().strip();
        int from = above.isEmpty() && below.startsWith("}") ? first - 1 : first;
        int to = below.isEmpty() && (above.isEmpty() || above.endsWith("{")) ? last + 1 : last;
        return erasing(text.span(text.line(from - 1).end(), text.line(to).end()));
    }

    private static TextEdit erasing(Span span) {
        return new TextEdit(span, "");
    }
}
