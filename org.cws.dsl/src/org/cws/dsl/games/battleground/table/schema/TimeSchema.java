package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.TimeOfDay;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Describes the clock of a battle, and fatigue. */
public final class TimeSchema {
    public static final Property<TimeOfDay> DAWN = new Property<>(
                    Literals.DAYLIGHT__DAWN, new TimeType(), "When night ends and the morning twilight begins.")
            .required(TimeType.at(5, 0));
    public static final Property<TimeOfDay> DUSK = new Property<>(
                    Literals.DAYLIGHT__DUSK, new TimeType(), "When the evening twilight ends and night turns begin.")
            .required(TimeType.at(19, 0));
    public static final Property<Integer> TWILIGHT = new Property<>(
                    Literals.DAYLIGHT__TWILIGHT,
                    Amount.of("h"),
                    "How long sight stays short after dawn, and again before dusk.")
            .within(0, TimeType.HOURS_PER_DAY / 2, "a day has two twilights")
            .required(1);
    public static final Property<Integer> VISIBILITY = TableNumbers.count(
                    Literals.DAYLIGHT__VISIBILITY, "How many hexes units can see in twilight.")
            .required(4);
    public static final Section DAYLIGHT = TableNumbers.block(
            "daylight",
            "When it is light, and how far units see in the half-light.",
            List.of(DAWN, DUSK, TWILIGHT, VISIBILITY));

    public static final Property<Integer> DAY_TURN = turn(
                    Literals.TURNS__DAY, "How far the clock moves in a turn by day or in twilight.")
            .required(15);
    public static final Property<Integer> NIGHT_TURN = turn(
                    Literals.TURNS__NIGHT, "How far the clock moves in a turn at night.")
            .required(60);
    public static final Section TURNS = TableNumbers.block(
                    "turns",
                    "The length of a turn. Movement, losses and recovery count by the turn, and do not follow it; 'retime' changes them together.",
                    List.of(DAY_TURN, NIGHT_TURN))
            .mistaking("write it in place of this block, as in: retime to 10 min", "retime");

    public static final Property<Integer> RETIME = new Property<>(
                    "retime",
                    new RetimeType(),
                    "Gives the inherited table a day turn of another length and a night turn in proportion, and "
                            + "keeps the pace of the battle by the clock: movement, fire and melee losses, recovery, "
                            + "and the chances of losing ammunition and leaders. Allowances become 100, or more where "
                            + "that is too coarse, so that a cost is a percentage of a turn. Values that are written "
                            + "beside it win.")
            .with(Trait.OPERATION)
            .printed(PrintHint.OWN_LINE);

    public static final Property<Integer> FIRE_FATIGUE = TableNumbers.count(
                    Literals.FATIGUE__FIRE, "The fatigue that a unit gains from effective fire on it.")
            .required(1);
    public static final Property<Integer> LOSS_FATIGUE = TableNumbers.count(
                    Literals.FATIGUE__LOSS, "The fatigue that a unit gains when it loses men.")
            .required(1);
    public static final Property<Integer> MELEE_FATIGUE = TableNumbers.count(
                    Literals.FATIGUE__MELEE, "The fatigue that a unit gains from fighting a melee.")
            .required(1);
    public static final Property<Integer> MOST_FATIGUE = TableNumbers.count(
                    Literals.FATIGUE__MAXIMUM, "The fatigue past which a unit tires no further.")
            .required(9);
    public static final Property<Integer> DAY_RECOVERY =
            recovery(Literals.FATIGUE__DAY).required(15);
    public static final Property<Integer> NIGHT_RECOVERY =
            recovery(Literals.FATIGUE__NIGHT).required(75);
    public static final Section FATIGUE = TableNumbers.block(
            "fatigue",
            "How units tire in combat, and how they recover at rest.",
            List.of(FIRE_FATIGUE, LOSS_FATIGUE, MELEE_FATIGUE, MOST_FATIGUE, DAY_RECOVERY, NIGHT_RECOVERY));

    private TimeSchema() {}

    private static Property<Integer> turn(EStructuralFeature feature, String help) {
        return new Property<>(feature, Amount.of("min"), help)
                .within(1, TimeType.MINUTES_PER_DAY, "a turn must move the clock on, by a day at most");
    }

    private static Property<Integer> recovery(EStructuralFeature feature) {
        return new Property<>(
                        feature,
                        Amount.PERCENT,
                        "The chance that a resting unit recovers fatigue in one " + feature.getName() + " turn.")
                .within(0, 100, "a chance lies between never and always");
    }
}
