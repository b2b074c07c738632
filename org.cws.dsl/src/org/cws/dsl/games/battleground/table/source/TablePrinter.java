package org.cws.dsl.games.battleground.table.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.battleground.model.GroundRow;
import org.cws.dsl.games.battleground.model.OddsForm;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.eclipse.emf.ecore.EObject;

/** Prints a parameter table as a declaration, with each row of costs as a block of cells. */
public record TablePrinter(ParameterTable table) {
    /** Prints a table without the weapons' names and the odds that its layout keeps out of the file. */
    public static TablePrinter asStored(ParameterTable table) {
        ParameterTable stored = Origins.copy(table);
        if (!table.getLayout().isNames()) {
            stored.getWeapons().forEach(weapon -> weapon.setLabel(""));
        }
        if (table.getLayout().getOdds() == OddsForm.NONE) {
            stored.getMeleeTable().forEach(row -> row.setOdds(null));
        }
        return new TablePrinter(stored);
    }

    public Node print(String name) {
        List<Node> statements = ModelBinding.statements(PdtSchema.PDT, table);
        statements.removeIf(statement ->
                statement.member() == PdtSchema.VERSION && table.getVersion() == Games.usualVersion(table.getGame()));
        PdtSchema.BLOCKS.forEach(block -> statements.add(ModelBinding.block(block.section(), block.in(table))));
        table.getNations()
                .forEach(nation -> statements.add(ModelBinding.block(NationSchema.NATION, nation)
                        .withName(Literal.word(nation.getName().getLiteral()))));
        statements.add(costs(CostSchema.TERRAIN, table.getTerrain()));
        statements.add(costs(CostSchema.HEXSIDES, table.getHexsides()));
        table.getWeapons().forEach(weapon -> statements.add(weapon(weapon)));
        statements.add(Node.of(
                CombatSchema.FIRE_TABLE,
                table.getFireTable().stream()
                        .map(row -> row(CombatSchema.FIRE_ROW, row))
                        .toList()));
        statements.add(Node.of(
                CombatSchema.MELEE_TABLE,
                table.getMeleeTable().stream()
                        .map(row ->
                                row(row.getOdds() == null ? CombatSchema.BARE_MELEE_ROW : CombatSchema.MELEE_ROW, row))
                        .toList()));
        PdtSchema.extraLines(table).forEach(line -> statements.add(PdtSchema.EXTRA.placedStatement(line)));
        return Node.element(PdtSchema.PDT, name, name, PdtSchema.PDT.inOrder(statements));
    }

    private static Node costs(Section section, List<? extends GroundRow> rows) {
        return Node.of(
                section,
                rows.stream()
                        .map(row -> ModelBinding.block(CostSchema.row(row.getGround()), row))
                        .toList());
    }

    private Node weapon(Weapon weapon) {
        List<Node> statements = new ArrayList<>();
        // To state flags of 0 would switch the field on in a layout that leaves it open.
        if (table.getLayout().isFlags() || weapon.getFlags() != 0) {
            statements.add(CombatSchema.FLAGS.statementIn(weapon));
        }
        if (!weapon.getValues().isEmpty()) {
            statements.add(CombatSchema.FIRE_VALUES.statementIn(weapon));
        }
        Node named = Node.of(CombatSchema.WEAPON, statements).withName(Literal.word(weapon.getLetter()));
        return weapon.getLabel().isEmpty() ? named : named.withLabel(Literal.text(weapon.getLabel()));
    }

    private static <R extends EObject> Node row(Property<R> kind, R row) {
        return kind.placedStatement(Sourced.of(row, Origins.of(row)));
    }
}
