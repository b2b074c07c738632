package org.cws.dsl.pdt.schema;

import java.util.List;
import java.util.function.Function;
import org.cws.dsl.pdt.model.Worded;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Numbers;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** One of a few words, for a value that the file does not hold as a number. */
record Words<T>(List<T> values, Function<T, String> spelling) implements ValueType<T> {
    static final Words<Boolean> SWITCH = new Words<>(List.of(true, false), on -> on ? "on" : "off");

    static <T extends Worded> Words<T> of(T[] constants) {
        return new Words<>(List.of(constants), Worded::word);
    }

    @Override
    public T read(Node statement) throws InvalidValue {
        Literal word = Numbers.single(statement, Literal.Kind.WORD, this);
        int index = choices().indexOf(word.text());
        if (index < 0) {
            throw new InvalidValue(
                    InvalidValue.mismatch(statement, word.span(), describe()).suggesting(word.text(), choices()));
        }
        return values.get(index);
    }

    @Override
    public List<Literal> write(T value) {
        return List.of(Literal.word(spelling.apply(value)));
    }

    @Override
    public String describe() {
        return Wording.anyOf(choices());
    }

    @Override
    public T example() {
        return values.get(0);
    }

    @Override
    public List<String> choices() {
        return values.stream().map(spelling).toList();
    }
}
