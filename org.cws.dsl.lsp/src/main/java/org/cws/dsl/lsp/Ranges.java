package org.cws.dsl.lsp;

import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between offsets and the protocol's positions, which also count UTF-16 units. */
final class Ranges {
    private Ranges() {}

    static Range of(Span span) {
        return new Range(position(span.source(), span.start()), position(span.source(), span.end()));
    }

    static Position position(SourceText text, int offset) {
        return new Position(text.lineOf(offset) - 1, text.columnOf(offset) - 1);
    }

    static int offset(SourceText text, Position position) {
        if (position.getLine() >= text.lineCount()) {
            return text.content().length();
        }
        Span line = text.line(Math.max(0, position.getLine()) + 1);
        return line.start() + Math.max(0, Math.min(position.getCharacter(), line.length()));
    }

    static org.eclipse.lsp4j.TextEdit edit(TextEdit edit) {
        return new org.eclipse.lsp4j.TextEdit(of(edit.span()), edit.replacement());
    }
}
