package org.cws.dsl.schema;

/** How a property or block behaves in inheritance and in print. */
public enum Trait {
    /** A concrete definition must have it. */
    REQUIRED,
    /** It is written before the braces of its parent, as {@code at 265, 290} is. */
    IN_HEADING,
    /** It is written without its keyword, as {@code 40_000 men} is. A block has at most one such member. */
    IMPLICIT,
    /** It may stand several times in a block. Together they are a list, which replaces an inherited one. */
    REPEATABLE,
    /** It changes other values rather than being one, as {@code add link} does; see {@link Merging#settle}. */
    OPERATION,
    /** The block has a name. */
    NAMED,
    /** The block may have a quoted label. */
    LABELLED,
    /** The files hold the element's label, so that is what identifies it between definitions. */
    KNOWN_BY_LABEL,
    /** It is not itself in the game's files, so a comparison with those passes over it. */
    REMARK,
    /** The block's braces may be left out where it has nothing to put between them. */
    BODY_OPTIONAL,
    /** An empty block means the same as none, so it is not printed. */
    DISPENSABLE,
    /** The block replaces what it inherits instead of merging with it. */
    WHOLE,
    /** The block's lines are aligned in columns. */
    TABLE,
    /** It is a table's row: a colon follows its keyword or, if it is implicit, its first value. */
    ROW,
    /** It names the columns of the rows below it. */
    HEADER,
    /** Neighbouring elements that each fit on a line are aligned like the rows of a table. */
    ALIGNED,
    /** It is printed even where it has its default, which is only a guess. */
    STATED,
    /** The block is printed on one line, if that fits. */
    COMPACT,
    /** It is printed on a line of its own even where its neighbours share one. */
    OWN_LINE
}
