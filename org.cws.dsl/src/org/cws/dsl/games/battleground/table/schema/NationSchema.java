package org.cws.dsl.games.battleground.table.schema;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes what differs between the nations, and the bases of their chances. */
public final class NationSchema {
    public static final Property<Integer> AMMUNITION_BASE = TableNumbers.from(
                    1,
                    "ammunition",
                    Amount.PLAIN,
                    "What each nation's 'ammunition_loss' is out of: with 24, a chance of 1 comes up once in 24 times.")
            .required(24)
            .boundTo(Literals.CHANCE_BASE__AMMUNITION);
    public static final Property<Integer> LEADER_BASE = TableNumbers.from(
                    1,
                    "leaders",
                    Amount.PLAIN,
                    "What each nation's chances of losing a leader are out of: with 100 they are percentages.")
            .required(100)
            .boundTo(Literals.CHANCE_BASE__LEADERS);
    public static final Section CHANCE_BASE = TableNumbers.block(
            "chance_base",
            "What the nations' chances are out of. A higher base makes the event rarer for all.",
            List.of(AMMUNITION_BASE, LEADER_BASE));

    public static final Property<Integer> BRIGADE = TableNumbers.count(
                    "brigade", "How many hexes a brigade's units may be from its leader and stay in command.")
            .required(3)
            .boundTo(Literals.NATION__BRIGADE);
    public static final Property<Integer> DIVISION = TableNumbers.count(
                    "division",
                    "How many hexes a brigade's leader may be from the division's leader and stay in command.")
            .required(6)
            .boundTo(Literals.NATION__DIVISION);
    public static final Property<Integer> AMMUNITION_LOSS = TableNumbers.count(
                    "ammunition_loss",
                    "The chance that a unit runs short of ammunition when it fires, out of 'ammunition' in 'chance_base'.")
            .required(1)
            .boundTo(Literals.NATION__AMMUNITION_LOSS);
    public static final Property<Integer> LOST_WITH_GUN = TableNumbers.count(
                    "lost_with_gun",
                    "The artillery ammunition that the army loses with each gun that is destroyed or taken.")
            .required(3)
            .boundTo(Literals.NATION__LOST_WITH_GUN);
    public static final Property<Integer> BATTERY_AMMUNITION = TableNumbers.count(
                    "battery_ammunition",
                    "The artillery ammunition that the army gains with each battery that arrives. NIR must have it; the other games have no such field.")
            .typically(8)
            .boundTo(Literals.NATION__BATTERY_AMMUNITION);

    /** In the order of the file. */
    public static final List<Property<Integer>> LEADER_LOSSES = List.of(
            leaderLoss("fire_wound", "fire wounds a leader").required(2).boundTo(Literals.NATION__FIRE_WOUND),
            leaderLoss("fire_kill", "fire kills a leader").required(3).boundTo(Literals.NATION__FIRE_KILL),
            leaderLoss("melee_wound", "a leader is wounded in a melee")
                    .required(3)
                    .boundTo(Literals.NATION__MELEE_WOUND),
            leaderLoss("melee_kill", "a leader is killed in a melee")
                    .required(4)
                    .boundTo(Literals.NATION__MELEE_KILL),
            leaderLoss("melee_capture", "a leader is captured in a melee")
                    .required(5)
                    .boundTo(Literals.NATION__MELEE_CAPTURE));

    public static final List<String> NAMES =
            Arrays.stream(Nationality.values()).map(Nationality::getLiteral).toList();

    public static final Section NATION = new Section(
                    "nation",
                    "One army's command, ammunition and leader losses. BGW and PTW have allied, french and prussian; NIR has russian and french.",
                    Stream.concat(
                                    Stream.of(BRIGADE, DIVISION, AMMUNITION_LOSS, LOST_WITH_GUN, BATTERY_AMMUNITION),
                                    LEADER_LOSSES.stream())
                            .toList())
            .with(Trait.NAMED)
            .printed(PrintHint.COMPACT);

    private NationSchema() {}

    private static Property<Integer> leaderLoss(String keyword, String event) {
        return TableNumbers.count(keyword, "The chance that " + event + ", out of 'leaders' in 'chance_base'.");
    }
}
