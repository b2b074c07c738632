package org.cws.dsl.pdt.model;

/** How a melee row begins in the file. */
public enum OddsForm implements Worded {
    NONE,
    /** One item, such as 1:3. */
    LABEL,
    /** Two numbers. */
    NUMBERS
}
