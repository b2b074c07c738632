package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.FireRow;
import org.cws.dsl.games.battleground.model.FireValue;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.schema.Amount;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Describes weapons, and the tables of fire and melee. */
public final class CombatSchema {
    public static final Property<Integer> FLAGS = TableNumbers.count(
                    Literals.WEAPON__FLAGS,
                    "A number between the weapon's letter and its values, as a related game's file has. Its meaning in these games is unknown.")
            .typically(1)
            .with(Trait.IN_HEADING);
    public static final Property<List<FireValue>> FIRE_VALUES = new Property<>(
                    Literals.WEAPON__VALUES,
                    new FireValuesType(),
                    "The weapon's fire value at each range in hexes, from 1 on; it reaches no further than the last. '1: 8  6: 4' lists only some ranges.")
            .with(Trait.IMPLICIT);
    public static final Section WEAPON = new Section(
                    "weapon",
                    "A weapon's strength by range. The order of battle gives each unit one, by its letter. After 'change', it keeps the inherited ranges that are not restated.",
                    FLAGS,
                    FIRE_VALUES)
            .with(Trait.NAMED, Trait.LABELLED, Trait.REQUIRED)
            .printed(PrintHint.COMPACT, PrintHint.ALIGNED)
            .mergedBy(new WeaponMerging());

    public static final Property<FireRow> FIRE_ROW = new Property<>(
                    "row",
                    new FireRowType(),
                    "A fire factor, then the strength points that the target loses on each roll. 0 is no effect; -1 is probably fatigue without loss.")
            .with(Trait.IMPLICIT, Trait.REPEATABLE, Trait.ROW, Trait.REQUIRED);
    public static final Section FIRE_TABLE = new Section(
                    "fire table",
                    "The losses from fire, by rising fire factor and by roll. A variant's table replaces the inherited one, and may be wider; after 'change' it replaces only its own rows.",
                    FIRE_ROW)
            .with(Trait.WHOLE, Trait.REQUIRED)
            .printed(PrintHint.TABLE)
            .mergedBy(new ResultTableMerging());

    public static final Property<Integer> ENFILADE = TableNumbers.signed(
                    Literals.FIRE_MODIFIERS__ENFILADE,
                    Amount.PLAIN,
                    "The modifier to fire that strikes a unit from its flank. Above 0 it hurts more.")
            .required(2);
    public static final Property<Integer> AT_CAVALRY = TableNumbers.signed(
                    Literals.FIRE_MODIFIERS__CAVALRY,
                    Amount.PLAIN,
                    "The modifier to fire at cavalry. Above 0 it hurts more.")
            .required(2);
    public static final Section FIRE_MODIFIERS = TableNumbers.block(
            "fire_modifiers",
            "What the target's posture adds to fire. Terrain and hexsides have theirs in the column 'fire'.",
            List.of(ENFILADE, AT_CAVALRY));

    public static final Property<MeleeRow> MELEE_ROW = new Property<>(
                    "odds",
                    new MeleeRowType(true),
                    "The attacker's strength to the defender's, then for each roll the strength points that the attacker/the defender loses. The odds reach the file only if 'layout' says so.")
            .with(Trait.REPEATABLE);
    public static final Property<MeleeRow> BARE_MELEE_ROW = new Property<>(
                    "row",
                    new MeleeRowType(false),
                    "For each roll, the strength points that the attacker/the defender loses. A row without odds ends with its line.")
            .with(Trait.IMPLICIT, Trait.REPEATABLE);
    public static final Section MELEE_TABLE = new Section(
                    "melee table",
                    "Both sides' losses in a melee, by rising odds and by roll. A variant's table replaces the inherited one, and may be wider; after 'change' it replaces only its own rows.",
                    MELEE_ROW,
                    BARE_MELEE_ROW)
            .with(Trait.WHOLE, Trait.REQUIRED)
            .printed(PrintHint.TABLE)
            .mergedBy(new ResultTableMerging());

    public static final Property<Integer> GOLDEN_MORALE = TableNumbers.signed(
                    Literals.PARAMETER_TABLE__GOLDEN_MORALE,
                    Amount.PLAIN,
                    "The morale bonus of units that have golden morale. NIR must have it; the other games have no "
                            + "such value.")
            .typically(4);

    private CombatSchema() {}

    /** Whether a weapon may have this name. */
    public static boolean isLetter(String name) {
        return name.length() == 1 && name.matches("[A-Za-z]");
    }
}
