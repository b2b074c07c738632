package org.cws.dsl.games.battleground.table.schema;

import static org.cws.dsl.games.battleground.table.schema.RowChanges.results;

import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Carries out one 'scale'. A scaled value counts as written there, since that is the line to change. A value that is
 * wrong already is left alone, to be reported where it stands.
 */
record Scaling(Node statement, ScaleRequest order) {
    Node applyTo(Node pdt) {
        return pdt.withEachChild(this::scaled);
    }

    private Node scaled(Node block) {
        if (CostSchema.TABLES.contains(block.member())) {
            return block.withEachChild(
                    row -> row.withEachChild(cell -> order.covering(block.member(), row.member(), cell.member())
                            .map(name -> points(CostSchema.COSTS, row, cell, name))
                            .orElse(cell)));
        } else if (block.member() == UnitSchema.ALLOWANCE) {
            return block.withEachChild(arm -> order.coveringAllowance(arm.member())
                    .map(name -> points(UnitSchema.ALLOWANCES, block, arm, name))
                    .orElse(arm));
        } else if (block.member() == CombatSchema.WEAPON) {
            return Optional.of(block.nameText())
                    .filter(CombatSchema::isLetter)
                    .flatMap(order::coveringWeapon)
                    .map(name -> block.withEachChild(child -> fireValues(child, name)))
                    .orElse(block);
        }
        return order.naming(block.member().keyword())
                .filter(name -> ScaleSchema.RESULT_TABLES.contains(name.text()) && isSound(block))
                .map(name -> block.withEachChild(
                        row -> restated(row, row.member() == CombatSchema.FIRE_ROW ? fire(row) : melee(row), name)))
                .orElse(block);
    }

    /** A cost or an allowance. */
    private Node points(List<Property<Integer>> kinds, Node block, Node cell, Literal name) {
        return kinds.stream()
                .filter(kind -> kind == cell.member())
                .flatMap(kind -> TableNumbers.soundIn(block, kind).stream())
                .filter(cost -> cost != CostSchema.FORBIDDEN)
                .findFirst()
                .map(cost -> restated(cell, List.of(number(order.factor().keepingAboveZero(cost))), name))
                .orElse(cell);
    }

    private Node fireValues(Node values, Literal name) {
        if (values.member() != CombatSchema.FIRE_VALUES || !isReadable(values)) {
            return values;
        }
        List<FireValue> fireValues =
                CombatSchema.FIRE_VALUES.read(values, new Diagnostics()).value();
        boolean plain = FireValuesType.coverEveryRange(fireValues);
        List<Literal> scaled = new ArrayList<>();
        for (FireValue fireValue : fireValues) {
            Literal value = number(order.factor().keepingAboveZero(fireValue.getValue()));
            scaled.add(plain ? value : Literal.of(Literal.Kind.PAIR, Literal.number(fireValue.getRange()), value));
        }
        return restated(values, scaled, name);
    }

    private List<Literal> fire(Node row) {
        return MoreLists.concat(List.of(row.values().get(0)), rolls(results(row)));
    }

    /** The attacker's losses fall as the roll rises, so his are worked out from the last roll to the first. */
    private List<Literal> melee(Node row) {
        List<Literal> results = results(row);
        List<Literal> attacker =
                Lists.reverse(rolls(Lists.reverse(Lists.transform(results, result -> result.part(0)))));
        List<Literal> defender = rolls(Lists.transform(results, result -> result.part(1)));
        return Stream.concat(
                        row.values().stream().filter(value -> value.is(Literal.Kind.PAIR)),
                        IntStream.range(0, attacker.size())
                                .mapToObj(roll ->
                                        Literal.of(Literal.Kind.FRACTION, attacker.get(roll), defender.get(roll))))
                .toList();
    }

    private List<Literal> rolls(List<Literal> results) {
        return new ScaledRolls(
                        results.stream().map(Scaling::whole).toList(),
                        order.factor(),
                        order.width().orElse(results.size()))
                .results().stream().map(Scaling::number).toList();
    }

    /** Whether a fire or melee table is a rectangle of possible results. */
    private static boolean isSound(Node table) {
        return table.children().stream()
                .allMatch(row -> isReadable(row)
                        && !results(row).isEmpty()
                        && results(row).size() <= TableLimits.RESULT_COLUMNS
                        && results(row).size()
                                == results(table.children().get(0)).size()
                        && results(row).stream()
                                .flatMap(result ->
                                        result.parts().isEmpty() ? Stream.of(result) : result.parts().stream())
                                .allMatch(result -> whole(result) >= ScaledRolls.FATIGUE));
    }

    private Node restated(Node old, List<Literal> values, Literal name) {
        return TableNumbers.restated(old, values, statement, name.span());
    }

    private static boolean isReadable(Node values) {
        return ((Property<?>) values.member()).read(values, new Diagnostics()).known();
    }

    /** Of a number in a statement that is readable. */
    private static int whole(Literal number) {
        return new BigDecimal(number.text().replace("_", "")).intValueExact();
    }

    private static Literal number(BigDecimal number) {
        return Literal.quantity(number.toPlainString(), "");
    }
}
