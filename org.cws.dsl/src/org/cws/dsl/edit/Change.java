package org.cws.dsl.edit;

/** Something that a user may ask of a declaration. Offering it costs nothing: its edits are worked out on demand. */
@FunctionalInterface
public interface Change {
    void make(DeclarationEditor revision);
}
