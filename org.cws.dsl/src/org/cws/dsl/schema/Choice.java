package org.cws.dsl.schema;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** One of a few words, each of which stands for a number; {@code raw 7} says any other number. */
public final class Choice extends ValueType<Integer> {
    public static final Choice SWITCH = counting(0, "off", "on");
    public static final Choice MONTHS = counting(
            1,
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");

    private final Map<String, Integer> numbers;
    private final Map<Integer, String> words = new HashMap<>();

    private Choice(Map<String, Integer> numbers) {
        super(Wording.anyOf(numbers.keySet()), numbers.values().iterator().next());
        storeAsNumber();
        offer(List.copyOf(numbers.keySet()));
        this.numbers = numbers;
        numbers.forEach((word, number) -> words.putIfAbsent(number, word));
    }

    /** Words for consecutive numbers. */
    public static Choice counting(int first, String... words) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (String word : words) {
            numbers.put(word, first + numbers.size());
        }
        return new Choice(numbers);
    }

    public Choice or(String word, int number) {
        Map<String, Integer> more = new LinkedHashMap<>(numbers);
        more.put(word, number);
        return new Choice(more);
    }

    @Override
    public Integer read(Node statement) throws InvalidValue {
        if (statement.values().size() != 1) {
            throw InvalidValue.expected(statement, describe());
        }
        return read(statement, statement.values().get(0));
    }

    /** Reads one of a statement's several values. */
    public int read(Node statement, Literal value) throws InvalidValue {
        if (value.is(Literal.Kind.RAW)) {
            return NumberReader.whole(value.part(0));
        } else if (value.is(Literal.Kind.WORD) && numbers.containsKey(value.text())) {
            return numbers.get(value.text());
        }
        throw new InvalidValue(
                InvalidValue.mismatch(statement, value.span(), describe()).suggesting(value.text(), choices()));
    }

    @Override
    public List<Literal> write(Integer value) {
        return List.of(word(value).map(Literal::word).orElse(Literal.raw(value)));
    }

    public Optional<String> word(int number) {
        return Optional.ofNullable(words.get(number));
    }

    /** "0 off, 1 on". */
    public String numbering() {
        return numbers.keySet().stream()
                .map(word -> numbers.get(word) + " " + word)
                .collect(Collectors.joining(", "));
    }
}
