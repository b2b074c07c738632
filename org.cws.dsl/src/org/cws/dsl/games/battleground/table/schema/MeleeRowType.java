package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.table.values.MeleeRow;
import org.cws.dsl.games.battleground.table.values.MeleeRow.Losses;
import org.cws.dsl.games.battleground.table.values.MeleeRow.Odds;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.Series;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * A value such as {@code 1:3  12/0 11/0}.
 *
 * @param withOdds whether the row begins with its odds
 */
record MeleeRowType(boolean withOdds) implements ValueType<MeleeRow>, Series {
    private static final int USUAL_ROLLS = 12;

    @Override
    public MeleeRow read(Node statement) throws InvalidValue {
        Optional<Sourced<Odds>> odds = Optional.empty();
        List<Sourced<Losses>> results = new ArrayList<>();
        for (Literal value : statement.values()) {
            int attacker = NumberReader.whole(value.part(0));
            int defender = NumberReader.whole(value.part(1));
            if (value.is(Literal.Kind.PAIR)) {
                odds = Optional.of(Sourced.of(new Odds(attacker, defender), value.span()));
            } else {
                results.add(Sourced.of(new Losses(attacker, defender), value.span()));
            }
        }
        return new MeleeRow(odds, List.copyOf(results));
    }

    @Override
    public List<Literal> write(MeleeRow row) {
        return Stream.concat(
                        row.odds().stream()
                                .map(Sourced::value)
                                .map(odds ->
                                        TableNumbers.compound(Literal.Kind.PAIR, odds.attacker(), odds.defender())),
                        row.results().stream()
                                .map(Sourced::value)
                                .map(losses -> TableNumbers.compound(
                                        Literal.Kind.FRACTION, losses.attacker(), losses.defender())))
                .toList();
    }

    @Override
    public String axis() {
        return "roll";
    }

    @Override
    public Optional<String> heading(List<Literal> values) {
        return withOdds ? Optional.of(values.get(0).spelling()) : Optional.empty();
    }

    @Override
    public String describe() {
        return (withOdds ? "odds such as 3:2, then " : "") + "attacker's/defender's losses for each roll";
    }

    @Override
    public MeleeRow example() {
        return new MeleeRow(
                Optional.of(Sourced.of(new Odds(1, 1), Span.NOWHERE)).filter(odds -> withOdds),
                IntStream.range(0, USUAL_ROLLS)
                        .mapToObj(roll -> Sourced.of(new Losses(5 - roll / 3, 1 + roll / 3), Span.NOWHERE))
                        .toList());
    }
}
