package org.cws.dsl.games.battleground.table.schema;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Carries out a 'retime' on the table that its declaration inherits. What it works out counts as written in that statement. A
 * value that is wrong already is left alone, to be reported where it stands.
 *
 * @param body the declaration's own values, which will win; the rest is fitted to its night turn, allowances and bases
 */
record Retiming(Node statement, Node body, TurnChange day) {
    private static final int PERCENT = 100;

    /** A base is made finer until each chance is within this part of its true value, or the base is the finest. */
    private static final double TOLERANCE = 0.01;

    private static final int FINEST_BASE = 10_000;

    Node applyTo(Node inherited) {
        Node table = clock(inherited);
        if (day.before() == day.after()) {
            return table;
        }
        for (Arm arm : Arm.values()) {
            table = movement(table, arm);
        }
        table = chances(table, NationSchema.AMMUNITION_BASE, List.of(NationSchema.AMMUNITION_LOSS));
        table = chances(table, NationSchema.LEADER_BASE, NationSchema.LEADER_LOSSES);
        List<Literal> results = ScaleSchema.RESULT_TABLES.stream()
                .map(name -> Literal.word(name).at(statement.valueSpan()))
                .toList();
        ScaleFactor factor = new ScaleFactor(BigDecimal.valueOf(day.after()), BigDecimal.valueOf(day.before()));
        return new Scaling(statement, new ScaleRequest(results, List.of(), List.of(), factor, Optional.empty()))
                .applyTo(table);
    }

    private Node clock(Node inherited) {
        Node table = changed(inherited, TimeSchema.TURNS, TimeSchema.DAY_TURN, old -> day.after());
        table = changed(
                table, TimeSchema.FATIGUE, TimeSchema.DAY_RECOVERY, old -> compounded(day, old, PERCENT, PERCENT));
        Optional<Integer> before = TableNumbers.soundIn(table.block(TimeSchema.TURNS), TimeSchema.NIGHT_TURN);
        if (before.isEmpty()) {
            return table;
        }
        TurnChange night = new TurnChange(
                before.get(), own(TimeSchema.TURNS, TimeSchema.NIGHT_TURN).orElse(day.nightTurn(before.get())));
        table = changed(table, TimeSchema.TURNS, TimeSchema.NIGHT_TURN, old -> night.after());
        return changed(
                table, TimeSchema.FATIGUE, TimeSchema.NIGHT_RECOVERY, old -> compounded(night, old, PERCENT, PERCENT));
    }

    private Node movement(Node inherited, Arm arm) {
        int before = TableNumbers.soundIn(inherited.block(UnitSchema.ALLOWANCE), UnitSchema.allowance(arm))
                .orElse(0);
        if (before == 0) {
            return inherited;
        }
        Map<Mover, Map<Ground, Integer>> costs = new EnumMap<>(Mover.class);
        Stream.of(Mover.values())
                .filter(mover -> mover.arm() == arm)
                .forEach(mover -> costs.put(mover, costs(inherited, mover)));
        int after = own(UnitSchema.ALLOWANCE, UnitSchema.allowance(arm))
                .filter(points -> points > 0)
                .orElseGet(() -> RetimedCosts.fittingAllowance(day, before, costs.values()));
        RetimedCosts retimed = new RetimedCosts(day, before, after);

        Node table = changed(inherited, UnitSchema.ALLOWANCE, UnitSchema.allowance(arm), old -> after);
        for (Mover mover : costs.keySet()) {
            for (Map.Entry<Ground, Integer> cost :
                    retimed.column(costs.get(mover)).entrySet()) {
                table = table.withEachChild(
                        CostSchema.tableOf(cost.getKey()),
                        rows -> changed(
                                rows, CostSchema.row(cost.getKey()), CostSchema.cost(mover), old -> cost.getValue()));
            }
        }
        if (Arm.FACING.contains(arm)) {
            table = changed(table, UnitSchema.TURNING, UnitSchema.TURNING_COSTS.get(arm.ordinal()), retimed::manoeuvre);
            table = changed(
                    table, UnitSchema.ABOUT_FACE, UnitSchema.ABOUT_FACE_COSTS.get(arm.ordinal()), retimed::manoeuvre);
        }
        return arm == Arm.INFANTRY ? changed(table, UnitSchema.REARWARD, retimed::manoeuvre) : table;
    }

    /** Without those that are 'no'. */
    private static Map<Ground, Integer> costs(Node table, Mover mover) {
        Map<Ground, Integer> costs = new EnumMap<>(Ground.class);
        for (Ground ground : Ground.VALUES) {
            TableNumbers.soundIn(
                            table.block(CostSchema.tableOf(ground)).block(CostSchema.row(ground)),
                            CostSchema.cost(mover))
                    .filter(cost -> cost != CostSchema.FORBIDDEN)
                    .ifPresent(cost -> costs.put(ground, cost));
        }
        return costs;
    }

    private Node chances(Node inherited, Property<Integer> base, List<Property<Integer>> kinds) {
        int before = TableNumbers.soundIn(inherited.block(NationSchema.CHANCE_BASE), base)
                .orElse(0);
        List<Integer> chances = inherited.children(NationSchema.NATION).stream()
                .flatMap(nation -> kinds.stream().flatMap(kind -> TableNumbers.soundIn(nation, kind).stream()))
                .filter(chance -> chance > 0)
                .distinct()
                .toList();
        if (before == 0 || chances.stream().anyMatch(chance -> chance > before)) {
            return inherited;
        }
        int after = own(NationSchema.CHANCE_BASE, base).orElseGet(() -> finerBase(before, chances));
        Node table = changed(inherited, NationSchema.CHANCE_BASE, base, old -> after);
        for (Property<Integer> kind : kinds) {
            table = changed(table, NationSchema.NATION, kind, old -> compounded(day, old, before, after));
        }
        return table;
    }

    private int finerBase(int before, List<Integer> chances) {
        double[] exact = chances.stream()
                .mapToDouble(chance -> day.compounded((double) chance / before))
                .toArray();
        return IntStream.range(before, FINEST_BASE)
                .filter(base -> Arrays.stream(exact)
                        .allMatch(chance ->
                                Math.abs(Math.round(chance * base) - chance * base) <= TOLERANCE * chance * base))
                .findFirst()
                .orElse(Math.max(before, FINEST_BASE));
    }

    /** What could happen still can. */
    private static int compounded(TurnChange turn, int chance, int oldBase, int newBase) {
        return chance == 0 ? 0 : (int) Math.max(1, Math.round(turn.compounded((double) chance / oldBase) * newBase));
    }

    private Optional<Integer> own(Section block, Property<Integer> property) {
        return TableNumbers.soundIn(body.block(block), property);
    }

    private Node changed(Node outer, Section block, Property<Integer> property, IntUnaryOperator change) {
        return outer.withEachChild(block, inner -> changed(inner, property, change));
    }

    private Node changed(Node block, Property<Integer> property, IntUnaryOperator change) {
        return TableNumbers.soundIn(block, property)
                .map(old -> property.type().write(change.applyAsInt(old)))
                .map(values -> block.withEachChild(
                        property, old -> TableNumbers.restated(old, values, statement, statement.valueSpan())))
                .orElse(block);
    }
}
