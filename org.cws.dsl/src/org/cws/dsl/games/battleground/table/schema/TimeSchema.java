package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.TimeOfDay;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes the clock of a battle, and fatigue. */
public final class TimeSchema {
    public static final Property<TimeOfDay> DAWN = new Property<>(
                    "dawn", new TimeType(), "When night ends and the morning twilight begins.")
            .required(TimeType.at(5, 0))
            .boundTo(Literals.DAYLIGHT__DAWN);
    public static final Property<TimeOfDay> DUSK = new Property<>(
                    "dusk", new TimeType(), "When the evening twilight ends and night turns begin.")
            .required(TimeType.at(19, 0))
            .boundTo(Literals.DAYLIGHT__DUSK);
    public static final Property<Integer> TWILIGHT = new Property<>(
                    "twilight", Amount.of("h"), "How long sight stays short after dawn, and again before dusk.")
            .within(LanguageCodes.OUT_OF_RANGE, 0, TimeType.HOURS_PER_DAY / 2, "a day has two twilights")
            .required(1)
            .boundTo(Literals.DAYLIGHT__TWILIGHT);
    public static final Property<Integer> VISIBILITY = TableNumbers.count(
                    "visibility", "How many hexes units can see in twilight.")
            .required(4)
            .boundTo(Literals.DAYLIGHT__VISIBILITY);
    public static final Section DAYLIGHT = TableNumbers.block(
            "daylight",
            "When it is light, and how far units see in the half-light.",
            List.of(DAWN, DUSK, TWILIGHT, VISIBILITY));

    public static final Property<Integer> DAY_TURN = turn(
                    "day", "How far the clock moves in a turn by day or in twilight.")
            .required(15)
            .boundTo(Literals.TURNS__DAY);
    public static final Property<Integer> NIGHT_TURN = turn("night", "How far the clock moves in a turn at night.")
            .required(60)
            .boundTo(Literals.TURNS__NIGHT);
    public static final Section TURNS = TableNumbers.block(
                    "turns",
                    "The length of a turn. Movement, losses and recovery count by the turn, and do not follow it; 'retime' changes them together.",
                    List.of(DAY_TURN, NIGHT_TURN))
            .mistaking("write it in place of this block, as in: retime to 10 min", "retime");

    public static final Property<Integer> RETIME = new Property<>(
                    "retime",
                    new RetimeType(),
                    "Gives the inherited table a day turn of another length and a night turn in proportion, and keeps the pace of the battle by the clock: movement, fire and melee losses, recovery, and the chances of losing ammunition and leaders. Allowances become 100, or more where that is too coarse, so that a cost is a percentage of a turn. Values in the same body win.")
            .with(Trait.OPERATION)
            .printed(PrintHint.OWN_LINE);

    public static final Property<Integer> FIRE_FATIGUE = TableNumbers.count(
                    "fire", "The fatigue that a unit gains from effective fire on it.")
            .required(1)
            .boundTo(Literals.FATIGUE__FIRE);
    public static final Property<Integer> LOSS_FATIGUE = TableNumbers.count(
                    "loss", "The fatigue that a unit gains when it loses men.")
            .required(1)
            .boundTo(Literals.FATIGUE__LOSS);
    public static final Property<Integer> MELEE_FATIGUE = TableNumbers.count(
                    "melee", "The fatigue that a unit gains from fighting a melee.")
            .required(1)
            .boundTo(Literals.FATIGUE__MELEE);
    public static final Property<Integer> MOST_FATIGUE = TableNumbers.count(
                    "maximum", "The fatigue past which a unit tires no further.")
            .required(9)
            .boundTo(Literals.FATIGUE__MAXIMUM);
    public static final Property<Integer> DAY_RECOVERY =
            recovery("day").required(15).boundTo(Literals.FATIGUE__DAY);
    public static final Property<Integer> NIGHT_RECOVERY =
            recovery("night").required(75).boundTo(Literals.FATIGUE__NIGHT);
    public static final Section FATIGUE = TableNumbers.block(
            "fatigue",
            "How units tire in combat, and how they recover at rest.",
            List.of(FIRE_FATIGUE, LOSS_FATIGUE, MELEE_FATIGUE, MOST_FATIGUE, DAY_RECOVERY, NIGHT_RECOVERY));

    private TimeSchema() {}

    private static Property<Integer> turn(String keyword, String help) {
        return new Property<>(keyword, Amount.of("min"), help)
                .within(
                        LanguageCodes.OUT_OF_RANGE,
                        1,
                        TimeType.MINUTES_PER_DAY,
                        "a turn must move the clock on, by a day at most");
    }

    private static Property<Integer> recovery(String keyword) {
        return new Property<>(
                        keyword,
                        Amount.PERCENT,
                        "The chance that a resting unit recovers fatigue in one " + keyword + " turn.")
                .within(LanguageCodes.OUT_OF_RANGE, 0, 100, "a chance lies between never and always");
    }
}
