package org.cws.dsl.games.battleground.table.schema;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes 'scale', and the words for what it can multiply. */
public final class ScaleSchema {
    public static final String ALL_WEAPONS = "weapons";

    /** The rows of costs, and their two tables. */
    public static final List<String> GROUNDS = Stream.concat(
                    Arrays.stream(Ground.values()).map(Ground::getLiteral),
                    CostSchema.TABLES.stream().map(Member::keyword))
            .toList();

    public static final List<String> COLUMNS =
            CostSchema.COSTS.stream().map(Member::keyword).toList();
    public static final List<String> ARMS =
            UnitSchema.ALLOWANCES.stream().map(Member::keyword).toList();
    public static final String ALLOWANCE = UnitSchema.ALLOWANCE.keyword();

    public static final List<String> RESULT_TABLES =
            List.of(CombatSchema.FIRE_TABLE.keyword(), CombatSchema.MELEE_TABLE.keyword());

    static final Property<ScaleRequest> SCALE = new Property<>(
                    "scale",
                    new ScaleType(),
                    "Multiplies values by a percentage or a fraction, after the values that are written beside it: "
                            + "the costs of rows, of 'terrain' or 'hexsides', or of columns ('cavalry in forest'); "
                            + "the 'allowance' of all arms, or of some ('cavalry in allowance'); 'weapons' or 'weapon "
                            + "A, B'; or the mean losses of the 'fire table' and 'melee table', which 'in 18 columns' "
                            + "also widens. Costs, allowances and weapons round half up and never fall to 0.")
            .with(Trait.OPERATION)
            .printed(PrintHint.OWN_LINE);

    private ScaleSchema() {}

    public static boolean isScale(Member member) {
        return member == SCALE;
    }

    /** The block's keyword names all allowances, and so does its plural. */
    static boolean isAllowance(Literal name) {
        return name.isWord(ALLOWANCE) || name.isWord(ALLOWANCE + "s");
    }

    /** Whether a statement changes the fire or the melee table without stating it. */
    public static boolean scalesResults(Node statement) {
        return isScale(statement.member())
                && statement.values().stream().anyMatch(name -> RESULT_TABLES.contains(name.text()));
    }
}
