package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.function.Function;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.common.util.Enumerator;

/** One of a few words, for a value that the file does not hold as a number. */
record WordChoiceType<T>(List<T> values, Function<T, String> spelling) implements ValueType<T> {
    static final WordChoiceType<Boolean> SWITCH = new WordChoiceType<>(List.of(true, false), on -> on ? "on" : "off");

    static <T extends Enumerator> WordChoiceType<T> of(List<T> constants) {
        return new WordChoiceType<>(constants, Enumerator::getLiteral);
    }

    @Override
    public T read(Node statement) throws InvalidValue {
        Literal word = NumberReader.single(statement, Literal.Kind.WORD, this);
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
