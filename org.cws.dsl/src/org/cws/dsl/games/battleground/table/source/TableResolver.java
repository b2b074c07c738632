package org.cws.dsl.games.battleground.table.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Turns a merged declaration into a parameter table. */
public record TableResolver(Node merged, Diagnostics diagnostics) {
    /** A table with only the values outside any block, and the version that the game implies. */
    static ParameterTable ownValues(Node merged, Diagnostics diagnostics) {
        ParameterTable table =
                ModelBinding.resolve(merged, BattlegroundFactory.eINSTANCE.createParameterTable(), diagnostics);
        if (!PdtSchema.VERSION.isGivenIn(table)) {
            PdtSchema.VERSION.set(table, PdtSchema.GAME.of(table).map(Games::usualVersion));
        }
        return table;
    }

    /** Whatever is missing gets a stand-in that is not known. */
    public ParameterTable resolve() {
        ParameterTable table = ownValues(merged, diagnostics);
        for (PdtSchema.Block block : PdtSchema.BLOCKS) {
            EObject values = EcoreUtil.create(block.feature().getEReferenceType());
            table.eSet(block.feature(), ModelBinding.resolve(merged.block(block.section()), values, diagnostics));
        }
        for (Ground ground : Ground.VALUES) {
            Node row = merged.block(CostSchema.tableOf(ground)).block(CostSchema.row(ground));
            ModelBinding.resolve(row, Grounds.addRow(table, ground), diagnostics);
        }
        Games.nations(table.getGame()).forEach(name -> table.getNations().add(nation(name)));
        merged.children(CombatSchema.WEAPON)
                .forEach(weapon -> table.getWeapons().add(weapon(weapon)));
        if (!LayoutSchema.FLAGS.isGivenIn(table.getLayout())) {
            boolean flagged = table.getWeapons().stream().anyMatch(CombatSchema.FLAGS::isGivenIn);
            LayoutSchema.FLAGS.set(table.getLayout(), Sourced.of(flagged, Origins.of(table.getLayout())));
        }
        table.getFireTable().addAll(rows(merged.block(CombatSchema.FIRE_TABLE), CombatSchema.FIRE_ROW));
        addMeleeRows(table);
        all(merged, PdtSchema.EXTRA).forEach(line -> Origins.add(table, Literals.PARAMETER_TABLE__EXTRA, line));
        return table;
    }

    private Nation nation(Nationality name) {
        Node block = merged.child(NationSchema.NATION, name.getLiteral())
                .orElseGet(() -> Node.of(NationSchema.NATION).withPlaces(Places.at(merged.head())));
        Nation nation = BattlegroundFactory.eINSTANCE.createNation();
        nation.setName(name);
        return ModelBinding.resolve(block, nation, diagnostics);
    }

    private Weapon weapon(Node block) {
        Weapon weapon = ModelBinding.resolve(block, BattlegroundFactory.eINSTANCE.createWeapon(), diagnostics);
        weapon.setLetter(block.nameText());
        Origins.set(weapon, Literals.WEAPON__LABEL, block.labelOr(""));
        return weapon;
    }

    private void addMeleeRows(ParameterTable table) {
        Node block = merged.block(CombatSchema.MELEE_TABLE);
        if (block.children().isEmpty()
                && !block.damaged()
                && merged.child(CombatSchema.MELEE_TABLE).isPresent()) {
            diagnostics.add(LanguageCodes.MISSING_PROPERTY
                    .at(block.head(), "the melee table has no rows")
                    .help("add, for example: " + CombatSchema.MELEE_ROW.sample()));
        }
        // A valid table has rows of one kind only.
        table.getMeleeTable().addAll(rows(block, CombatSchema.BARE_MELEE_ROW));
        table.getMeleeTable().addAll(rows(block, CombatSchema.MELEE_ROW));
    }

    private <R extends EObject> List<R> rows(Node block, Property<R> kind) {
        List<R> rows = new ArrayList<>();
        for (Sourced<R> row : all(block, kind)) {
            rows.add(Origins.place(row.value(), row.origin()));
            if (!row.known()) {
                Origins.markIncomplete(row.value());
            }
        }
        return rows;
    }

    /** A row of a damaged table may have lost values, so none of them is known. */
    private <T> List<Sourced<T>> all(Node block, Property<T> repeatable) {
        return block.children(repeatable).stream()
                .map(statement -> repeatable.read(statement, diagnostics))
                .map(value -> block.damaged() ? Sourced.standIn(value.value(), value.origin()) : value)
                .toList();
    }
}
