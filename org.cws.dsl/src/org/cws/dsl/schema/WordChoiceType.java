package org.cws.dsl.schema;

import java.util.List;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.common.util.Enumerator;

/** One of a few words, for a value that the file does not hold as a number. */
public final class WordChoiceType<T> extends ValueType<T> {

    public static final WordChoiceType<Boolean> SWITCH =
            new WordChoiceType<>(List.of(true, false), List.of("on", "off"));

    private final List<T> values;

    public WordChoiceType(List<T> values, List<String> words) {
        super(Wording.anyOf(words, word -> word.contains(" ") ? Wording.quoted(word) : word), values.get(0));
        offer(words);
        this.values = values;
    }

    public static <T extends Enumerator> WordChoiceType<T> of(List<T> constants) {
        return new WordChoiceType<>(
                constants, constants.stream().map(Enumerator::getLiteral).toList());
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
        return List.of(Literal.word(choices().get(values.indexOf(value))));
    }
}
