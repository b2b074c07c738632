package org.cws.dsl.games.battleground.table.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.values.Ground;
import org.cws.dsl.games.battleground.table.values.MeleeRow;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Says a parameter table in the language, with each row of costs as a block of cells. */
public record TablePrinter(ParameterTable table) {
    public Node print(String name) {
        List<Node> statements =
                new ArrayList<>(table.blocks().get(PdtSchema.PDT).statements());
        statements.removeIf(statement -> statement.member() == PdtSchema.VERSION
                && table.version() == table.game().version());
        PdtSchema.BLOCKS.forEach(
                block -> statements.add(table.blocks().get(block).describe()));
        table.nations()
                .forEach((nation, values) -> statements.add(values.describe().withName(Literal.word(nation.word()))));
        CostSchema.TABLES.forEach(section -> statements.add(costs(section)));
        table.weapons().forEach(weapon -> statements.add(weapon(weapon)));
        statements.add(Node.of(
                CombatSchema.FIRE_TABLE,
                table.fireRows().stream()
                        .map(CombatSchema.FIRE_ROW::placedStatement)
                        .toList()));
        statements.add(Node.of(
                CombatSchema.MELEE_TABLE,
                table.meleeRows().stream().map(TablePrinter::meleeRow).toList()));
        table.extraLines().forEach(line -> statements.add(PdtSchema.EXTRA.placedStatement(line)));
        return Node.element(PdtSchema.PDT, name, name, PdtSchema.PDT.inOrder(statements));
    }

    private Node costs(Section section) {
        return Node.of(
                section,
                Arrays.stream(Ground.values())
                        .filter(ground -> CostSchema.tableOf(ground) == section)
                        .map(ground -> table.grounds().get(ground).describe())
                        .toList());
    }

    private Node weapon(Weapon weapon) {
        List<Node> statements = new ArrayList<>();
        // To state flags of 0 would switch the field on in a layout that leaves it open.
        if (table.value(LayoutSchema.FLAGS) || weapon.flags().value() != 0) {
            statements.add(CombatSchema.FLAGS.placedStatement(weapon.flags()));
        }
        if (!weapon.effects().value().isEmpty()) {
            statements.add(CombatSchema.EFFECTS.placedStatement(weapon.effects()));
        }
        Node named = Node.of(CombatSchema.WEAPON, statements)
                .withName(Literal.word(weapon.letter().value()));
        return weapon.label().value().isEmpty()
                ? named
                : named.withLabel(Literal.text(weapon.label().value()));
    }

    private static Node meleeRow(Sourced<MeleeRow> row) {
        boolean bare = row.value().odds().isEmpty();
        return (bare ? CombatSchema.BARE_MELEE_ROW : CombatSchema.MELEE_ROW).placedStatement(row);
    }
}
