package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Describes how units stack, split and move. */
public final class UnitSchema {
    private static final Amount MEN = Amount.of("men");

    public static final Property<Integer> INCREMENT = TableNumbers.from(
                    1,
                    Literals.STACKING__INCREMENT,
                    MEN,
                    "The men in one strength point, which is the step in which units take losses. Every number of men in the table is a multiple of it.")
            .required(25);
    public static final Property<Integer> INFANTRY_LIMIT = men(
                    Literals.STACKING__INFANTRY, "The most infantry that one hex holds.")
            .required(2000);
    public static final Property<Integer> ARTILLERY_SHARE = share(
                    Literals.STACKING__ARTILLERY,
                    "The most artillery that one hex holds, as a share of the infantry's strength points. A gun is one point.")
            .required(5);
    public static final Property<Integer> CAVALRY_SHARE = share(
                    Literals.STACKING__CAVALRY, "The most cavalry that one hex holds, as a share of the infantry.")
            .required(2);
    public static final Property<Integer> UNIT_LIMIT = TableNumbers.from(
                    1, Literals.STACKING__UNITS, Amount.PLAIN, "The most counters in one hex, however small they are.")
            .required(8);
    public static final Property<Integer> ARTILLERY_COUNTS = TableNumbers.count(
            Literals.STACKING__ARTILLERY_COUNTS,
            "The counter factor of artillery: probably how many of a hex's units one battery counts as.");
    public static final Property<Integer> CAVALRY_COUNTS = TableNumbers.count(
            Literals.STACKING__CAVALRY_COUNTS,
            "The counter factor of cavalry: probably how many of a hex's units one cavalry unit counts as.");
    public static final Section STACKING = TableNumbers.block(
            "stacking",
            "How much fits in one hex.",
            List.of(
                    INCREMENT,
                    INFANTRY_LIMIT,
                    ARTILLERY_SHARE,
                    CAVALRY_SHARE,
                    UNIT_LIMIT,
                    ARTILLERY_COUNTS,
                    CAVALRY_COUNTS));

    public static final Property<Integer> SKIRMISHERS = share(
                    Literals.DETACHMENTS__SKIRMISHERS, "The part of a battalion that leaves it as one skirmisher unit.")
            .required(4);
    public static final Property<Integer> SQUADRONS = share(
                    Literals.DETACHMENTS__SQUADRONS, "The part of a cavalry regiment that leaves it as one squadron.")
            .required(4);
    public static final Section DETACHMENTS = TableNumbers.block(
            "detachments", "The size of the pieces that units split off.", List.of(SKIRMISHERS, SQUADRONS));

    public static final Property<Integer> THREE_RANKS = men(
                    Literals.EXTENDED_LINE__THREE_RANKS,
                    "The strength at which infantry in three ranks can form extended line.")
            .required(900);
    public static final Property<Integer> TWO_RANKS = men(
                    Literals.EXTENDED_LINE__TWO_RANKS,
                    "The strength at which infantry in two ranks can form extended line.")
            .required(600);
    public static final Property<Integer> EXTENDED_GUNS = TableNumbers.from(
                    0,
                    Literals.EXTENDED_LINE__ARTILLERY,
                    Amount.of("guns"),
                    "The guns that a battery needs to form extended line. A file of version 2, as NIR's is, must "
                            + "have it; version 1 has no such value.")
            .typically(10);
    public static final Section EXTENDED_LINE = TableNumbers.block(
            "extended_line",
            "How large a unit must be to spread over two hexes.",
            List.of(THREE_RANKS, TWO_RANKS, EXTENDED_GUNS));

    /** The values that are written in men, and stored in strength points. */
    public static final List<Property<Integer>> STRENGTHS = List.of(INFANTRY_LIMIT, THREE_RANKS, TWO_RANKS);

    /** By {@link Arm}. */
    public static final List<Property<Integer>> ALLOWANCES = byArm(
            Literals.ALLOWANCE,
            List.of(Arm.values()),
            "The movement points that each %s unit may spend in a turn.",
            12);

    public static final List<Property<Integer>> TURNING_COSTS =
            byArm(Literals.FACING_COSTS, Arm.FACING, "The movement points that %s pays to turn by one hexside.", 2);
    public static final List<Property<Integer>> ABOUT_FACE_COSTS =
            byArm(Literals.FACING_COSTS, Arm.FACING, "The movement points that %s pays to face the opposite way.", 4);
    public static final Section ALLOWANCE =
            TableNumbers.block("allowance", "The movement points that each kind of unit has in a turn.", ALLOWANCES);
    public static final Section TURNING =
            TableNumbers.block("turning", "The cost of changing facing by 60 degrees.", TURNING_COSTS);
    public static final Section ABOUT_FACE =
            TableNumbers.block("about_face", "The cost of turning right round.", ABOUT_FACE_COSTS);
    public static final Property<Integer> REARWARD = TableNumbers.count(
                    Literals.PARAMETER_TABLE__REARWARD,
                    "The movement points that a unit in line pays for a step backwards or sideways.")
            .required(1);
    public static final Property<Integer> UNIT_HEIGHT = TableNumbers.from(
                    0,
                    Literals.PARAMETER_TABLE__UNIT_HEIGHT,
                    Amount.of("m"),
                    "How tall a unit stands when the game works out what it hides from sight.")
            .required(2);

    private UnitSchema() {}

    public static Property<Integer> allowance(Arm arm) {
        return ALLOWANCES.get(arm.ordinal());
    }

    public static Sourced<Integer> allowanceIn(ParameterTable table, Arm arm) {
        return allowance(arm).of(table.getAllowance());
    }

    /** The object that holds one of {@link #STRENGTHS}. */
    public static EObject holderOf(Property<Integer> men, ParameterTable table) {
        return men == INFANTRY_LIMIT ? table.getStacking() : table.getExtendedLine();
    }

    /** One of {@link #STRENGTHS}, unless it or the increment has an error. */
    public static Optional<Sourced<Integer>> soundStrength(Property<Integer> men, ParameterTable table) {
        return Optional.of(men.of(holderOf(men, table)))
                .filter(value -> men.accepts(value) && INCREMENT.isSoundIn(table.getStacking()));
    }

    private static Property<Integer> men(EStructuralFeature feature, String help) {
        return new Property<>(feature, MEN, help).within(0, Integer.MAX_VALUE, "");
    }

    private static Property<Integer> share(EStructuralFeature feature, String help) {
        return TableNumbers.from(1, feature, new ShareType(), help);
    }

    private static List<Property<Integer>> byArm(EClass holder, List<Arm> arms, String help, int typical) {
        return arms.stream()
                .map(arm -> TableNumbers.count(
                                holder.getEStructuralFeature(arm.word()), String.format(Locale.ROOT, help, arm.word()))
                        .required(typical))
                .toList();
    }
}
