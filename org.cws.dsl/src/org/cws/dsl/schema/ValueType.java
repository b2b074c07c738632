package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Converts between what an author writes and the value that a definition holds. */
public interface ValueType<T> {
    T read(Node statement) throws InvalidValue;

    List<Literal> write(T value);

    /** What to write, in words that complete "takes ...". */
    String describe();

    /** A value that reads well as an example, and that stands in for one that is missing. */
    T example();

    /** What an author surely meant by a text that is no value of this type, such as 40_000 men by 40,000. */
    default Optional<String> respelt(String written) {
        return Optional.empty();
    }

    /** Why a text cannot be made a value of this type, where that is more than a slip of spelling. */
    default Optional<String> objection(String written) {
        return Optional.empty();
    }

    /** What to do about two statements of a property that has room for one. */
    default String remedyForTwo() {
        return "keep one of them";
    }

    /** The words that may be written. */
    default List<String> choices() {
        return List.of();
    }

    /** The units that may follow a number. */
    default List<String> units() {
        return List.of();
    }

    /** Whether a percentage of this type is a factor, which may run to thousands, rather than a part of a whole. */
    default boolean multiplies() {
        return false;
    }

    /** The keyword of the elements or declarations that its words name, such as "city". */
    default Optional<String> refersTo() {
        return Optional.empty();
    }

    /** What the game's file holds for the value, where that is not what the author wrote. */
    default Optional<String> stored(T value) {
        return Optional.empty();
    }

    /** What a statement does in the game, if its number is no amount but a code. */
    default Optional<String> codeIn(Node statement) {
        return Optional.empty();
    }

    /** The colour that an editor shows beside the value, as 0xRRGGBB. */
    default Optional<Integer> swatch(T value) {
        return Optional.empty();
    }

    /** Joins a statement's values as the grammar wants them. */
    default String spell(List<Literal> values) {
        return values.stream().map(Literal::spelling).collect(Collectors.joining(" "));
    }

    default String show(T value) {
        return spell(write(value));
    }
}
