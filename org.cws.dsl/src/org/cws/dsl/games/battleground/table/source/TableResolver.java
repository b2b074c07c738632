package org.cws.dsl.games.battleground.table.source;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.values.Game;
import org.cws.dsl.games.battleground.table.values.Ground;
import org.cws.dsl.games.battleground.table.values.MeleeRow;
import org.cws.dsl.games.battleground.table.values.Nation;
import org.cws.dsl.games.battleground.table.values.Weapon;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Gives a merged parameter table its meaning. */
public record TableResolver(Node table, Diagnostics diagnostics) {
    /** The values outside any block, with the version that the game implies. */
    static Values ownValues(Node table, Diagnostics diagnostics) {
        Values values = Values.read(table, diagnostics);
        return values.isGiven(PdtSchema.VERSION)
                ? values
                : values.with(PdtSchema.VERSION, values.get(PdtSchema.GAME).map(Game::version));
    }

    public ParameterTable resolve() {
        Map<Section, Values> blocks = new HashMap<>();
        blocks.put(PdtSchema.PDT, ownValues(table, diagnostics));
        PdtSchema.BLOCKS.forEach(block -> blocks.put(block, Values.read(table.block(block), diagnostics)));
        boolean flagged = table.children(CombatSchema.WEAPON).stream()
                .anyMatch(weapon -> weapon.child(CombatSchema.FLAGS).isPresent());
        blocks.compute(
                LayoutSchema.LAYOUT,
                (block, layout) ->
                        layout.isGiven(LayoutSchema.FLAGS) ? layout : layout.with(LayoutSchema.FLAGS, flagged));
        Map<Ground, Values> grounds = new EnumMap<>(Ground.class);
        for (Ground ground : Ground.values()) {
            grounds.put(
                    ground,
                    Values.read(table.block(CostSchema.tableOf(ground)).block(CostSchema.row(ground)), diagnostics));
        }
        return new ParameterTable(
                Map.copyOf(blocks),
                nations(blocks.get(PdtSchema.PDT).value(PdtSchema.GAME)),
                Collections.unmodifiableMap(grounds),
                table.children(CombatSchema.WEAPON).stream().map(this::weapon).toList(),
                all(table.block(CombatSchema.FIRE_TABLE), CombatSchema.FIRE_ROW),
                meleeRows(),
                all(table, PdtSchema.EXTRA));
    }

    private Map<Nation, Values> nations(Game game) {
        Map<Nation, Values> nations = new EnumMap<>(Nation.class);
        for (Nation nation : game.nations()) {
            nations.put(
                    nation,
                    table.children(NationSchema.NATION).stream()
                            .filter(block -> block.nameText().equals(nation.word()))
                            .findFirst()
                            .map(block -> Values.read(block, diagnostics))
                            .orElse(Values.empty(NationSchema.NATION, table.head())));
        }
        return Collections.unmodifiableMap(nations);
    }

    private Weapon weapon(Node weapon) {
        Values values = Values.read(weapon, diagnostics);
        return new Weapon(
                Sourced.of(weapon.nameText(), weapon.head()),
                weapon.label().map(Literal::sourcedText).orElse(Sourced.of("", weapon.head())),
                values.get(CombatSchema.FLAGS),
                values.isGiven(CombatSchema.EFFECTS)
                        ? values.get(CombatSchema.EFFECTS)
                        : new Sourced<>(List.of(), weapon.head(), !weapon.damaged()));
    }

    private List<Sourced<MeleeRow>> meleeRows() {
        Node block = table.block(CombatSchema.MELEE_TABLE);
        if (block.children().isEmpty()
                && !block.damaged()
                && table.child(CombatSchema.MELEE_TABLE).isPresent()) {
            diagnostics.add(LanguageCodes.MISSING_PROPERTY
                    .at(block.head(), "the melee table has no rows")
                    .help("add, for example: " + CombatSchema.MELEE_ROW.sample()));
        }
        // A valid table has rows of one kind only.
        return Stream.of(CombatSchema.BARE_MELEE_ROW, CombatSchema.MELEE_ROW)
                .flatMap(kind -> all(block, kind).stream())
                .toList();
    }

    /** A row of a damaged table may have lost values, so none of them is known. */
    private <T> List<Sourced<T>> all(Node block, Property<T> repeatable) {
        return block.children(repeatable).stream()
                .map(statement -> repeatable.read(statement, diagnostics))
                .map(value -> block.damaged() ? Sourced.standIn(value.value(), value.origin()) : value)
                .toList();
    }
}
