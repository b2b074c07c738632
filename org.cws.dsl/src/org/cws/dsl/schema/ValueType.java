package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Converts between what an author writes and the value that a definition holds. */
public abstract class ValueType<T> {
    private final String description;
    private final T example;
    private String unit = "";
    private List<String> choices = List.of();
    private String separator = " ";
    private boolean storedAsNumber;
    private Optional<String> refersTo = Optional.empty();

    /** The arguments are what {@link #describe} and {@link #example} give. A constructor states the other facts. */
    protected ValueType(String description, T example) {
        this.description = description;
        this.example = example;
    }

    /** The unit that follows its numbers; empty for none. */
    protected final void countIn(String word) {
        unit = word;
    }

    protected final void offer(List<String> words) {
        choices = words;
    }

    /** What stands between a statement's values, if that is more than a space. */
    protected final void separateBy(String text) {
        separator = text;
    }

    /** Says that the file holds a plain number for what is written otherwise. */
    protected final void storeAsNumber() {
        storedAsNumber = true;
    }

    protected final void referTo(String keyword) {
        refersTo = Optional.of(keyword).filter(word -> !word.isEmpty());
    }

    public abstract T read(Node statement) throws InvalidValue;

    public abstract List<Literal> write(T value);

    /** What to write, in words that complete "takes ...". */
    public final String describe() {
        return description;
    }

    /** A value that reads well as an example, and that stands in for one that is missing. */
    @SuppressWarnings("unchecked") // A copy is of its original's class.
    public final T example() {
        return (T) copyOf(example);
    }

    /** An object of a model can have only one holder, so each caller gets its own. */
    private static Object copyOf(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(ValueType::copyOf).toList();
        }
        return value instanceof EObject object ? EcoreUtil.copy(object) : value;
    }

    /** What an author surely meant by a text that is no value of this type, such as 40_000 men by 40,000. */
    public Optional<String> respelt(String written) {
        return Optional.empty();
    }

    /** Why a text cannot be made a value of this type, where that is more than a slip of spelling. */
    public Optional<String> objection(String written) {
        return Optional.empty();
    }

    /** What to do about two statements of a property that has room for one. */
    public String remedyForTwo() {
        return "keep one of them";
    }

    /** The words that may be written. */
    public final List<String> choices() {
        return choices;
    }

    protected final String unit() {
        return unit;
    }

    /** The units that may follow a number. */
    public final List<String> units() {
        return unit.isEmpty() ? List.of() : List.of(unit);
    }

    /** Whether a percentage of this type is a factor, which may run to thousands, rather than a part of a whole. */
    public boolean multiplies() {
        return false;
    }

    /** The keyword of the elements or declarations that its words name, such as "city". */
    public final Optional<String> refersTo() {
        return refersTo;
    }

    /** What the game's file holds for the value, where that is not what the author wrote. */
    public Optional<String> stored(T value) {
        return storedAsNumber ? Optional.of(value.toString()) : Optional.empty();
    }

    /** What a statement does in the game, if its number is no amount but a code. */
    public Optional<String> codeIn(Node statement) {
        return Optional.empty();
    }

    /** The colour that an editor shows beside the value, as 0xRRGGBB. */
    public Optional<Integer> swatch(T value) {
        return Optional.empty();
    }

    /** Joins a statement's values as the grammar wants them. */
    public String spell(List<Literal> values) {
        return values.stream().map(Literal::spelling).collect(Collectors.joining(separator));
    }

    public String show(T value) {
        return spell(write(value));
    }
}
