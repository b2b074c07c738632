package org.cws.dsl.pdt.model;

/** An army with values of its own. */
public enum Nation implements SourceWord {
    ALLIED,
    RUSSIAN,
    FRENCH,
    PRUSSIAN
}
