package org.cws.dsl.formats.pdt.schema;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Carries out one 'scale'. A scaled cost counts as written there, since that is the line to change. */
final class Scaling {
    /** The rows or tables to scale, and by how much. */
    record Order(List<Literal> names, BigDecimal percent) {}

    private final Node statement;
    private final Order order;

    Scaling(Node statement, Order order) {
        this.statement = statement;
        this.order = order;
    }

    Node applyTo(Node pdt) {
        return map(
                pdt,
                table -> CostSchema.TABLES.contains(table.member())
                        ? map(table, row -> order.names().stream()
                                .filter(name -> covers(name, table, row))
                                .findFirst()
                                .map(name -> map(row, cell -> scaled(cell, name)))
                                .orElse(row))
                        : table);
    }

    /** The names for which the table has no costs yet. */
    List<Literal> idleIn(Node pdt) {
        return order.names().stream()
                .filter(name -> CostSchema.TABLES.stream()
                        .map(pdt::block)
                        .noneMatch(table ->
                                table.damaged() || table.children().stream().anyMatch(row -> covers(name, table, row))))
                .toList();
    }

    private static boolean covers(Literal name, Node table, Node row) {
        return name.isWord(table.member().keyword()) || name.isWord(row.member().keyword());
    }

    private Node scaled(Node cell, Literal name) {
        int column = CostSchema.COSTS.indexOf(cell.member());
        if (column < 0) {
            return cell;
        }
        Property<Integer> property = CostSchema.COSTS.get(column);
        Sourced<Integer> cost = property.read(cell, new Diagnostics());
        if (!property.accepts(cost) || cost.value() == CostSchema.FORBIDDEN) {
            return cell;
        }
        BigDecimal product = order.percent()
                .multiply(BigDecimal.valueOf(cost.value()))
                .movePointLeft(2)
                .setScale(0, RoundingMode.HALF_UP)
                .max(BigDecimal.ONE);
        return new Node(
                property,
                Modifier.NONE,
                Optional.empty(),
                Optional.empty(),
                List.of(new Literal(Literal.Kind.NUMBER, product.toPlainString(), "", List.of(), name.span())),
                List.of(),
                Stream.concat(cell.allows().stream(), statement.allows().stream())
                        .toList(),
                Places.at(name.span()),
                false);
    }

    private static Node map(Node parent, UnaryOperator<Node> change) {
        return parent.withChildren(parent.children().stream().map(change).toList());
    }
}
