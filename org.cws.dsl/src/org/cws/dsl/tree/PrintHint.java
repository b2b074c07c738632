package org.cws.dsl.tree;

/** How a property or block is laid out when a source is printed or formatted. It never changes a meaning. */
public enum PrintHint {
    /** An empty block means the same as none, so it is not printed. */
    DISPENSABLE,
    /** The block's lines are aligned in columns. */
    TABLE,
    /** Neighbouring elements that each fit on a line are aligned like the rows of a table. */
    ALIGNED,
    /** It is printed even where it has its default, which is only a guess. */
    STATED,
    /** The block has very many properties, so hovers and reports leave out those that have their defaults. */
    SPARSE,
    /** It matters to the file and not to players, so a comparison lists it only where it differs. */
    INTERNAL,
    /** The block is printed on one line, if that fits. */
    COMPACT,
    /** It is printed on a line of its own even where its neighbours share one. */
    OWN_LINE
}
