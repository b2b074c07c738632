package org.cws.dsl.games.battleground.table.files;

import java.util.List;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.games.battleground.table.values.Game;
import org.cws.dsl.schema.Property;

/** The fields of the longer records, in the order in which they are read. */
final class FieldOrder {
    static final List<Property<Integer>> TURNS = List.of(TimeSchema.DAY_TURN, TimeSchema.NIGHT_TURN);
    static final List<Property<Integer>> STACKING = List.of(
            UnitSchema.INFANTRY_LIMIT,
            UnitSchema.ARTILLERY_SHARE,
            UnitSchema.CAVALRY_SHARE,
            UnitSchema.UNIT_LIMIT,
            UnitSchema.ARTILLERY_COUNTS,
            UnitSchema.CAVALRY_COUNTS,
            UnitSchema.INCREMENT);
    static final List<Property<Integer>> FATIGUE = List.of(
            TimeSchema.FIRE_FATIGUE,
            TimeSchema.LOSS_FATIGUE,
            TimeSchema.MELEE_FATIGUE,
            TimeSchema.MOST_FATIGUE,
            TimeSchema.DAY_RECOVERY,
            TimeSchema.NIGHT_RECOVERY);
    static final List<Property<Integer>> FIRE_MODIFIERS =
            List.of(CombatSchema.ENFILADE, CombatSchema.AT_CAVALRY, PdtSchema.UNKNOWN_MODIFIER);

    private static final List<Property<Integer>> FORMATIONS = List.of(
            UnitSchema.SKIRMISHERS,
            UnitSchema.SQUADRONS,
            UnitSchema.THREE_RANKS,
            UnitSchema.TWO_RANKS,
            UnitSchema.EXTENDED_GUNS);

    private FieldOrder() {}

    static List<Property<Integer>> formations(int version) {
        return Game.hasExtendedGuns(version) ? FORMATIONS : FORMATIONS.subList(0, FORMATIONS.size() - 1);
    }
}
