package org.cws.dsl.formats.pdt.values;

/** An army with values of its own. */
public enum Nation implements SourceWord {
    ALLIED,
    RUSSIAN,
    FRENCH,
    PRUSSIAN
}
