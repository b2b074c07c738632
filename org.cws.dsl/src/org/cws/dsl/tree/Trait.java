package org.cws.dsl.tree;

/** What a property or block means: how it may be written, and how it is inherited and compared. */
public enum Trait {
    /** A concrete definition must have it. */
    REQUIRED,
    /** It is written before the braces of its parent, as {@code at 265, 290} is. */
    IN_HEADING,
    /** As a clause of its heading, it cannot stand between the braces as well. */
    NOT_IN_BODY,
    /** It is written without its keyword, as {@code 40_000 men} is. A block has at most one such member. */
    IMPLICIT,
    /** It may stand several times in a block. Together they are a list, which replaces an inherited one. */
    REPEATABLE,
    /** It changes other values rather than being one, as {@code add link} does. */
    OPERATION,
    /** The declaration is for others to include, as a map is, and generates nothing itself. */
    PART,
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
    /** The block replaces what it inherits instead of merging with it. */
    WHOLE,
    /** An element that comes {@code instead of} another takes only its place, and none of its values. */
    PLACE_ONLY,
    /** The block only adjusts values that the game has anyway, so that it is a list of changes however long it is. */
    ADJUSTING,
    /** Its numbers have no limit, but stay so far below a thousand that 33.333 can only be a fraction. */
    SMALL,
    /** It is a table's row: a colon follows its keyword or, if it is implicit, its first value. */
    ROW,
    /** It names the columns of the rows below it. */
    HEADER
}
