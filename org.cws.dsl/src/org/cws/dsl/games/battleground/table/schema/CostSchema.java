package org.cws.dsl.games.battleground.table.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes the tables of terrain and hexsides. Each row is a block whose properties are its cells. */
public final class CostSchema {
    /** The cost that forbids a move, which sources write as {@code no}. */
    public static final int FORBIDDEN = 0;

    /** By {@link Mover}. */
    public static final List<Property<Integer>> COSTS = Arrays.stream(Mover.values())
            .map(mover -> TableNumbers.from(
                            0,
                            Literals.GROUND_ROW.getEStructuralFeature(mover.word()),
                            CostType.TYPE,
                            "The movement points that " + mover.phrase()
                                    + " pays. 'no' bars the hex or the crossing; on a road it means that the road is of no use.")
                    .with(Trait.REQUIRED))
            .toList();

    public static final Property<Integer> FIRE = TableNumbers.signed(
                    Literals.GROUND_ROW__FIRE,
                    Amount.PLAIN,
                    "The modifier to fire at a unit in this terrain, behind this hexside or uphill. Below 0 it protects the target.")
            .required(0);
    public static final Property<Integer> HEIGHT = TableNumbers.signed(
                    Literals.TERRAIN_ROW__HEIGHT,
                    Amount.of("m"),
                    "How far the terrain rises above the ground, and so what it hides from sight.")
            .required(0);

    private static final List<Property<Integer>> HEXSIDE_CELLS = MoreLists.concat(COSTS, List.of(FIRE));
    private static final List<Property<Integer>> TERRAIN_CELLS = MoreLists.concat(HEXSIDE_CELLS, List.of(HEIGHT));
    private static final List<Section> ROWS = Arrays.stream(Ground.values())
            .map(ground -> new Section(
                            ground.getLiteral(),
                            help(ground),
                            Grounds.isTerrain(ground) ? TERRAIN_CELLS : HEXSIDE_CELLS)
                    .with(Trait.ROW, Trait.REQUIRED))
            .toList();

    public static final Section TERRAIN = table(
            "terrain", "What it costs to enter each kind of hex, how it shelters a unit, and how high it is.", true);
    public static final Section HEXSIDES = table(
            "hexsides",
            "What it costs to follow a road, to cross an obstacle or to climb, and how each affects fire across it.",
            false);
    public static final List<Section> TABLES = List.of(TERRAIN, HEXSIDES);

    private CostSchema() {}

    public static Property<Integer> cost(Mover mover) {
        return COSTS.get(mover.ordinal());
    }

    public static Sourced<Integer> costIn(ParameterTable table, Ground ground, Mover mover) {
        return cost(mover).of(table.row(ground));
    }

    public static Section row(Ground ground) {
        return ROWS.get(ground.ordinal());
    }

    public static Section tableOf(Ground ground) {
        return Grounds.isTerrain(ground) ? TERRAIN : HEXSIDES;
    }

    private static Section table(String keyword, String help, boolean terrain) {
        List<Property<Integer>> cells = terrain ? TERRAIN_CELLS : HEXSIDE_CELLS;
        Property<List<Literal>> columns = new Property<>(
                        "columns",
                        new ColumnsType(cells.stream().map(Member::keyword).toList()),
                        "Names the values in the rows below it, so that a variant can restate some columns only. Without it a row has every column, or the five costs.")
                .with(Trait.REPEATABLE, Trait.HEADER);
        List<Member> members = new ArrayList<>(List.of(columns));
        Arrays.stream(Ground.values())
                .filter(ground -> Grounds.isTerrain(ground) == terrain)
                .map(CostSchema::row)
                .forEach(members::add);
        return new Section(keyword, help + " A variant's cells replace the inherited ones singly.", members)
                .with(Trait.REQUIRED)
                .printed(PrintHint.TABLE)
                .mergedBy(new CostRows(columns, cells));
    }

    private static String help(Ground ground) {
        String name = ground.getLiteral().replace('_', ' ');
        if (ground == Ground.UPHILL) {
            return "The cost of climbing to a higher hex, and the modifier for firing at one.";
        } else if (Grounds.isTerrain(ground)) {
            return "The cost of entering a hex of " + name
                    + " terrain, the modifier for firing into it, and its height.";
        }
        return "The cost of " + (Grounds.isRoute(ground) ? "following " : "crossing ") + Wording.indefinite(name)
                + ", and the modifier for firing across it.";
    }
}
