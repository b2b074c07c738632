package org.cws.dsl.ide.reading;

import java.util.List;
import org.cws.dsl.text.Span;

/**
 * An entry of a file's outline.
 *
 * @param name its name or, where it has none, its keyword
 * @param detail what its heading says besides
 * @param head what to select when it is chosen
 */
public record Symbol(
        String name, String keyword, String detail, Kind kind, Span whole, Span head, List<Symbol> children) {
    /** What an entry is, whatever the kind of definition. */
    public enum Kind {
        USE,
        DECLARATION,
        BLOCK,
        ELEMENT
    }
}
