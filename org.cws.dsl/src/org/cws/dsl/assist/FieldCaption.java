package org.cws.dsl.assist;

import org.cws.dsl.text.Span;

/**
 * What the game takes a stretch of a legacy file for, by its position alone.
 *
 * @param text such as "the income of city 3 of 40"
 * @param help what such a value does; empty if the definition's own value explains it
 */
public record FieldCaption(Span place, String text, String help) {
    public FieldCaption(Span place, String text) {
        this(place, text, "");
    }
}
