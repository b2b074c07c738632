package org.cws.dsl.games.battleground.table.schema;

import java.util.Arrays;
import java.util.List;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Describes what differs between the nations, and the bases of their chances. */
public final class NationSchema {
    public static final Property<Integer> AMMUNITION_BASE = TableNumbers.from(
                    1,
                    Literals.CHANCE_BASE__AMMUNITION,
                    Amount.PLAIN,
                    "What each nation's 'ammunition_loss' is out of: with 24, a chance of 1 comes up once in 24 times.")
            .required(24);
    public static final Property<Integer> LEADER_BASE = TableNumbers.from(
                    1,
                    Literals.CHANCE_BASE__LEADERS,
                    Amount.PLAIN,
                    "What each nation's chances of losing a leader are out of: with 100 they are percentages.")
            .required(100);
    public static final Section CHANCE_BASE = TableNumbers.block(
            "chance_base",
            "What the nations' chances are out of. A higher base makes the event rarer for all.",
            List.of(AMMUNITION_BASE, LEADER_BASE));

    public static final Property<Integer> BRIGADE = TableNumbers.count(
                    Literals.NATION__BRIGADE,
                    "How many hexes a brigade's units may be from its leader and stay in command.")
            .required(3);
    public static final Property<Integer> DIVISION = TableNumbers.count(
                    Literals.NATION__DIVISION,
                    "How many hexes a brigade's leader may be from the division's leader and stay in command.")
            .required(6);
    public static final Property<Integer> AMMUNITION_LOSS = TableNumbers.count(
                    Literals.NATION__AMMUNITION_LOSS,
                    "The chance that a unit runs short of ammunition when it fires, out of 'ammunition' in 'chance_base'.")
            .required(1);
    public static final Property<Integer> LOST_WITH_GUN = TableNumbers.count(
                    Literals.NATION__LOST_WITH_GUN,
                    "The artillery ammunition that the army loses with each gun that is destroyed or taken.")
            .required(3);
    public static final Property<Integer> BATTERY_AMMUNITION = TableNumbers.count(
                    Literals.NATION__BATTERY_AMMUNITION,
                    "The artillery ammunition that the army gains with each battery that arrives. NIR must have it; "
                            + "the other games have no such value.")
            .typically(8);

    /** In the order of the file. */
    public static final List<Property<Integer>> LEADER_LOSSES = List.of(
            leaderLoss(Literals.NATION__FIRE_WOUND, "fire wounds a leader").required(2),
            leaderLoss(Literals.NATION__FIRE_KILL, "fire kills a leader").required(3),
            leaderLoss(Literals.NATION__MELEE_WOUND, "a leader is wounded in a melee")
                    .required(3),
            leaderLoss(Literals.NATION__MELEE_KILL, "a leader is killed in a melee")
                    .required(4),
            leaderLoss(Literals.NATION__MELEE_CAPTURE, "a leader is captured in a melee")
                    .required(5));

    public static final List<String> NAMES =
            Arrays.stream(Nationality.values()).map(Nationality::getLiteral).toList();

    public static final Section NATION = new Section(
                    "nation",
                    "One army's command, ammunition and leader losses. BGW and PTW have allied, french and prussian; NIR has russian and french.",
                    MoreLists.concat(
                            List.of(BRIGADE, DIVISION, AMMUNITION_LOSS, LOST_WITH_GUN, BATTERY_AMMUNITION),
                            LEADER_LOSSES))
            .with(Trait.NAMED)
            .printed(PrintHint.COMPACT);

    private NationSchema() {}

    private static Property<Integer> leaderLoss(EStructuralFeature feature, String event) {
        return TableNumbers.count(feature, "The chance that " + event + ", out of 'leaders' in 'chance_base'.");
    }
}
