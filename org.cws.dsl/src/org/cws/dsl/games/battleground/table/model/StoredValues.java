package org.cws.dsl.games.battleground.table.model;

import java.util.List;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.games.battleground.table.values.Ground;
import org.cws.dsl.games.battleground.table.values.OddsForm;
import org.cws.dsl.games.battleground.table.values.TimeOfDay;
import org.cws.dsl.games.battleground.table.values.WeaponForm;
import org.cws.dsl.schema.Values;

/** The accessors of a parameter table: each value by name, in the unit in which main.pdt stores it. */
public record StoredValues(ParameterTable table) {
    /** The twilight is in hours. */
    public record Daylight(TimeOfDay dawn, TimeOfDay dusk, int twilight, int visibility) {}

    /** In minutes. */
    public record Turns(int day, int night) {}

    /** The infantry is in strength points, and the other arms are shares of it. */
    public record Stacking(
            int infantry,
            int artillery,
            int cavalry,
            int units,
            int artilleryCounts,
            int cavalryCounts,
            int increment) {}

    /** The shares that detach, and the strength points for extended line. */
    public record Formations(int skirmishers, int squadrons, int threeRanks, int twoRanks) {}

    /** What is gained, the most there can be, and the recovery by day and by night. */
    public record Fatigue(int fire, int loss, int melee, int most, int day, int night) {}

    /** What the target's posture adds. */
    public record FireModifiers(int enfilade, int cavalry, int unknown) {}

    /** What the nations' chances are out of. */
    public record ChanceBase(int ammunition, int leaders) {}

    /** How weapon lines and melee rows are spelt. */
    public record Spelling(
            WeaponForm weapons, boolean flags, boolean closing, boolean names, OddsForm odds, String oddsMark) {}

    /** What differs between the nations. */
    public record NationValues(Values values) {
        public int brigade() {
            return values.value(NationSchema.BRIGADE);
        }

        public int division() {
            return values.value(NationSchema.DIVISION);
        }

        public int ammunitionLoss() {
            return values.value(NationSchema.AMMUNITION_LOSS);
        }

        public int lostWithGun() {
            return values.value(NationSchema.LOST_WITH_GUN);
        }

        public int batteryAmmunition() {
            return values.value(NationSchema.BATTERY_AMMUNITION);
        }

        public List<Integer> leaderLosses() {
            return NationSchema.LEADER_LOSSES.stream().map(values::value).toList();
        }
    }

    /** The cells of a terrain or hexside. */
    public record GroundValues(Values values) {
        public List<Integer> costs() {
            return CostSchema.COSTS.stream().map(values::value).toList();
        }

        public int fire() {
            return values.value(CostSchema.FIRE);
        }

        public int height() {
            return values.value(CostSchema.HEIGHT);
        }
    }

    public Daylight daylight() {
        return new Daylight(
                table.value(TimeSchema.DAWN),
                table.value(TimeSchema.DUSK),
                table.value(TimeSchema.TWILIGHT),
                table.value(TimeSchema.VISIBILITY));
    }

    public Turns turns() {
        return new Turns(table.value(TimeSchema.DAY_TURN), table.value(TimeSchema.NIGHT_TURN));
    }

    public Stacking stacking() {
        return new Stacking(
                table.strengthPoints(UnitSchema.INFANTRY_LIMIT),
                table.value(UnitSchema.ARTILLERY_SHARE),
                table.value(UnitSchema.CAVALRY_SHARE),
                table.value(UnitSchema.UNIT_LIMIT),
                table.value(UnitSchema.ARTILLERY_COUNTS),
                table.value(UnitSchema.CAVALRY_COUNTS),
                table.value(UnitSchema.INCREMENT));
    }

    public Formations formations() {
        return new Formations(
                table.value(UnitSchema.SKIRMISHERS),
                table.value(UnitSchema.SQUADRONS),
                table.strengthPoints(UnitSchema.THREE_RANKS),
                table.strengthPoints(UnitSchema.TWO_RANKS));
    }

    public Fatigue fatigue() {
        return new Fatigue(
                table.value(TimeSchema.FIRE_FATIGUE),
                table.value(TimeSchema.LOSS_FATIGUE),
                table.value(TimeSchema.MELEE_FATIGUE),
                table.value(TimeSchema.MOST_FATIGUE),
                table.value(TimeSchema.DAY_RECOVERY),
                table.value(TimeSchema.NIGHT_RECOVERY));
    }

    public FireModifiers fireModifiers() {
        return new FireModifiers(
                table.value(CombatSchema.ENFILADE),
                table.value(CombatSchema.AT_CAVALRY),
                table.value(PdtSchema.UNKNOWN_MODIFIER));
    }

    public ChanceBase chanceBase() {
        return new ChanceBase(table.value(NationSchema.AMMUNITION_BASE), table.value(NationSchema.LEADER_BASE));
    }

    public Spelling spelling() {
        return new Spelling(
                table.value(LayoutSchema.WEAPONS),
                table.value(LayoutSchema.FLAGS),
                table.value(LayoutSchema.CLOSING),
                table.value(LayoutSchema.NAMES),
                table.value(LayoutSchema.ODDS),
                table.value(LayoutSchema.ODDS_MARK));
    }

    public String title() {
        return table.value(PdtSchema.TITLE);
    }

    public int firstSide() {
        return table.value(PdtSchema.FIRST);
    }

    public int extendedGuns() {
        return table.value(UnitSchema.EXTENDED_GUNS);
    }

    public List<Integer> allowances() {
        return UnitSchema.ALLOWANCES.stream().map(table::value).toList();
    }

    public List<Integer> turningCosts() {
        return UnitSchema.TURNING_COSTS.stream().map(table::value).toList();
    }

    public List<Integer> aboutFaceCosts() {
        return UnitSchema.ABOUT_FACE_COSTS.stream().map(table::value).toList();
    }

    public int rearward() {
        return table.value(UnitSchema.REARWARD);
    }

    public int unitHeight() {
        return table.value(UnitSchema.UNIT_HEIGHT);
    }

    public int goldenMorale() {
        return table.value(CombatSchema.GOLDEN_MORALE);
    }

    public List<Integer> unknownLine() {
        return PdtSchema.UNKNOWN_LINE.stream().map(table::value).toList();
    }

    public List<NationValues> nations() {
        return table.nations().values().stream().map(NationValues::new).toList();
    }

    public List<GroundValues> terrains() {
        return Ground.TERRAINS.stream().map(this::ground).toList();
    }

    public List<GroundValues> hexsides() {
        return Ground.HEXSIDES.stream().map(this::ground).toList();
    }

    public GroundValues ground(Ground ground) {
        return new GroundValues(table.grounds().get(ground));
    }
}
