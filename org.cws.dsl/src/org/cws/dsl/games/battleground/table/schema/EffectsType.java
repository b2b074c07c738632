package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.games.battleground.table.values.Weapon.Effect;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Series;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 8 6 5} from range 1 on, or {@code 1: 8  6: 4} for some ranges. */
final class EffectsType implements ValueType<List<Effect>>, Series {
    @Override
    public List<Effect> read(Node statement) throws InvalidValue {
        List<Effect> effects = new ArrayList<>();
        int range = 0;
        for (Literal value : statement.values()) {
            Effect effect = value.is(Literal.Kind.PAIR)
                    ? new Effect(TableNumbers.whole(value.part(0)), TableNumbers.whole(value.part(1)))
                    : new Effect(Sourced.of(range + 1, value.span()), TableNumbers.whole(value));
            effects.add(effect);
            range = effect.range().value();
        }
        return List.copyOf(effects);
    }

    @Override
    public List<Literal> write(List<Effect> effects) {
        boolean plain = Weapon.coversEveryRange(effects);
        return effects.stream()
                .map(effect -> plain ? Literal.number(effect.value().value()) : pair(effect))
                .toList();
    }

    /** A value with its range before it. */
    static Literal pair(Effect effect) {
        return TableNumbers.compound(
                Literal.Kind.PAIR, effect.range().value(), effect.value().value());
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

    @Override
    public String describe() {
        return "a value for each range from 1 on, or 'range: value' for some ranges";
    }

    @Override
    public List<Effect> example() {
        return List.of(
                new Effect(TableNumbers.typical(1), TableNumbers.typical(6)),
                new Effect(TableNumbers.typical(2), TableNumbers.typical(2)));
    }
}
