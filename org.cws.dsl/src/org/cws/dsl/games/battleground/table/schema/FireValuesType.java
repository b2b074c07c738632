package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.Series;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 8 6 5} from range 1 on, or {@code 1: 8  6: 4} for some ranges. */
public final class FireValuesType extends ValueType<List<FireValue>> implements Series {
    FireValuesType() {
        super(
                "a value for each range from 1 on, or 'range: value' for some ranges",
                List.of(typical(1, 6), typical(2, 2)));
    }

    public static FireValue fireValue(Sourced<Integer> range, Sourced<Integer> value) {
        FireValue made = BattlegroundFactory.eINSTANCE.createFireValue();
        Origins.set(made, Literals.FIRE_VALUE__RANGE, range);
        Origins.set(made, Literals.FIRE_VALUE__VALUE, value);
        return made;
    }

    /** Whether there is a value for each range from 1 to the last. */
    public static boolean coverEveryRange(List<FireValue> values) {
        return IntStream.range(0, values.size()).allMatch(i -> values.get(i).getRange() == i + 1);
    }

    @Override
    public List<FireValue> read(Node statement) throws InvalidValue {
        List<FireValue> fireValues = new ArrayList<>();
        int range = 0;
        for (Literal value : statement.values()) {
            FireValue fireValue = value.is(Literal.Kind.PAIR)
                    ? fireValue(NumberReader.placedWhole(value.part(0)), NumberReader.placedWhole(value.part(1)))
                    : fireValue(Sourced.of(range + 1, value.span()), NumberReader.placedWhole(value));
            fireValues.add(fireValue);
            range = fireValue.getRange();
        }
        return List.copyOf(fireValues);
    }

    @Override
    public List<Literal> write(List<FireValue> fireValues) {
        boolean plain = coverEveryRange(fireValues);
        return fireValues.stream()
                .map(fireValue -> plain ? Literal.number(fireValue.getValue()) : pair(fireValue))
                .toList();
    }

    /** A value with its range before it. */
    static Literal pair(FireValue fireValue) {
        return Literal.of(Literal.Kind.PAIR, fireValue.getRange(), fireValue.getValue());
    }

    @Override
    public String spell(List<Literal> values) {
        boolean plain = values.stream().noneMatch(value -> value.is(Literal.Kind.PAIR));
        return values.stream()
                .map(value -> value.spelling().replace(":", ": "))
                .collect(Collectors.joining(plain ? " " : "  "));
    }

    @Override
    public String axis() {
        return "range";
    }

    @Override
    public SortedMap<Integer, Literal> cells(List<Literal> values) {
        SortedMap<Integer, Literal> cells = new TreeMap<>();
        int range = 0;
        for (Literal value : values) {
            boolean ranged = value.is(Literal.Kind.PAIR);
            range = ranged ? Integer.parseInt(value.part(0).text()) : range + 1;
            cells.put(range, ranged ? value.part(1) : value);
        }
        return cells;
    }

    private static FireValue typical(int range, int value) {
        return fireValue(Sourced.of(range, Span.NOWHERE), Sourced.of(value, Span.NOWHERE));
    }
}
