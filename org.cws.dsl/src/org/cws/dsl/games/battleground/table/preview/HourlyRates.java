package org.cws.dsl.games.battleground.table.preview;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.games.battleground.model.ChanceBase;
import org.cws.dsl.games.battleground.model.FacingCosts;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.Nation;
import org.cws.dsl.games.battleground.model.Nationality;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.preview.RateGrid.Rate;
import org.cws.dsl.games.battleground.table.schema.Arm;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.Mover;
import org.cws.dsl.games.battleground.table.schema.NationSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.TimeType;
import org.cws.dsl.games.battleground.table.schema.TurnChange;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Sets all that counts by the turn against the clock, for two tables whose turns may differ in length. */
record HourlyRates(ParameterTable before, ParameterTable after) {
    private static final String BARRED = "\u2013";
    private static final String UNKNOWN = "?";
    private static final double NAMES = 90;
    private static final int PERCENT = 100;

    /** None if a turn's length has an error. */
    List<Panel> panels() {
        boolean sound = Stream.of(before, after)
                .map(ParameterTable::getTurns)
                .allMatch(turns -> TimeSchema.DAY_TURN.isSoundIn(turns) && TimeSchema.NIGHT_TURN.isSoundIn(turns));
        return sound ? List.of(hexes(), lossesAndChances(), delays()) : List.of();
    }

    private TurnChange day() {
        return new TurnChange(before.getTurns().getDay(), after.getTurns().getDay());
    }

    private static TurnChange toAnHour(int turn) {
        return new TurnChange(turn, TimeType.MINUTES_PER_HOUR);
    }

    private static RateGrid byMover() {
        return new RateGrid(
                Picture.WIDE, NAMES, Stream.of(Mover.values()).map(Mover::word).toList());
    }

    private static void row(RateGrid grid, String name, String unit, Function<Mover, Rate> rate) {
        grid.row(
                name.replace('_', ' '),
                unit,
                Stream.of(Mover.values()).map(rate).toList());
    }

    private Panel hexes() {
        RateGrid grid = byMover();
        Ground.VALUES.stream()
                .filter(Grounds::isWay)
                .forEach(ground -> row(grid, ground.getLiteral(), "hexes in an hour", mover -> hexes(ground, mover)));
        return new Panel(
                "Hexes in an hour",
                grid.picture(),
                "The whole hexes of a day turn, times the turns in an hour: level ground of one kind, no turning, and no points carried over. A dash marks what a unit cannot enter or use.",
                RateGrid.LEGEND);
    }

    private Rate hexes(Ground ground, Mover mover) {
        int old = new MarchRates(before).hexesPerTurn(ground, mover).orElse(0);
        int now = new MarchRates(after).hexesPerTurn(ground, mover).orElse(0);
        return new Rate(
                hexes(before, ground, mover),
                hexes(after, ground, mover),
                old > 0 && now > 0 && Math.abs(now - old * day().ratio()) < 1,
                CostSchema.costIn(after, ground, mover).origin());
    }

    private static String hexes(ParameterTable table, Ground ground, Mover mover) {
        MarchRates pace = new MarchRates(table);
        OptionalInt hexes = pace.hexesPerTurn(ground, mover);
        if (hexes.isEmpty()) {
            return UNKNOWN;
        }
        return pace.isBarred(ground, mover)
                ? BARRED
                : NumberLabels.rounded(
                        hexes.getAsInt() * toAnHour(table.getTurns().getDay()).ratio(), 1);
    }

    private Panel delays() {
        RateGrid grid = byMover();
        Ground.VALUES.stream()
                .filter(ground -> !Grounds.isWay(ground))
                .forEach(ground -> row(
                        grid,
                        ground.getLiteral(),
                        "minutes",
                        mover -> delay(mover.arm(), table -> CostSchema.costIn(table, ground, mover), BARRED)));
        facing(grid, "turning", UnitSchema.TURNING_COSTS, ParameterTable::getTurning);
        facing(grid, "about-face", UnitSchema.ABOUT_FACE_COSTS, ParameterTable::getAboutFace);
        grid.row("rearward", "minutes", List.of(delay(Arm.INFANTRY, UnitSchema.REARWARD::of, "0")));
        return new Panel(
                "Minutes to cross or turn",
                grid.picture(),
                "The cost as a share of the allowance, times the length of a day turn.");
    }

    private void facing(
            RateGrid grid, String name, List<Property<Integer>> costs, Function<ParameterTable, FacingCosts> block) {
        grid.row(
                name,
                "minutes",
                Stream.of(Mover.values())
                        .map(Mover::arm)
                        .filter(Arm.FACING::contains)
                        .map(arm -> delay(arm, table -> costs.get(arm.ordinal()).of(block.apply(table)), "0"))
                        .toList());
    }

    private Rate delay(Arm arm, Function<ParameterTable, Sourced<Integer>> cost, String free) {
        ToDoubleFunction<ParameterTable> point =
                table -> (double) table.getTurns().getDay()
                        / UnitSchema.allowanceIn(table, arm).value();
        ToDoubleFunction<ParameterTable> minutes = table -> cost.apply(table).value() * point.applyAsDouble(table);
        Function<ParameterTable, String> text =
                table -> cost.apply(table).value() == 0 ? free : figure(minutes.applyAsDouble(table), 1);
        boolean near =
                Math.abs(minutes.applyAsDouble(after) - minutes.applyAsDouble(before)) < point.applyAsDouble(after);
        return new Rate(
                text.apply(before),
                text.apply(after),
                near && day().ratio() != 1,
                cost.apply(after).origin());
    }

    private Panel lossesAndChances() {
        RateGrid grid = new RateGrid(Picture.NARROW, Picture.NARROW * 0.6, List.of(""));
        TurnChange night =
                new TurnChange(before.getTurns().getNight(), after.getTurns().getNight());
        grid.row(
                "Recovery by day",
                "in an hour",
                List.of(chance(day(), table -> TimeSchema.DAY_RECOVERY.of(table.getFatigue()), table -> PERCENT)));
        grid.row(
                "Recovery by night",
                "in an hour",
                List.of(chance(night, table -> TimeSchema.NIGHT_RECOVERY.of(table.getFatigue()), table -> PERCENT)));
        losses(
                grid,
                "Men lost to fire",
                table -> table.getFireTable().stream().map(row -> RowLosses.fire(row, table)),
                after.getFireTable().get(0).getResults().size());
        int rolls = after.getMeleeTable().get(0).getResults().size();
        losses(
                grid,
                "Men lost attacking in melee",
                table -> table.getMeleeTable().stream().map(row -> RowLosses.melee(row, Losses::getAttacker, table)),
                rolls);
        losses(
                grid,
                "Men lost defending in melee",
                table -> table.getMeleeTable().stream().map(row -> RowLosses.melee(row, Losses::getDefender, table)),
                rolls);
        for (Nation nation : after.getNations()) {
            Nationality name = nation.getName();
            if (before.nation(name) != null) {
                chance(grid, name, NationSchema.AMMUNITION_LOSS, ChanceBase::getAmmunition);
                NationSchema.LEADER_LOSSES.forEach(loss -> chance(grid, name, loss, ChanceBase::getLeaders));
            }
        }
        return new Panel(
                "Losses and chances in an hour",
                grid.picture(),
                "With one rest, fire or melee in each turn. Losses are averaged over all rows and rolls. A percentage is the chance that it happens at least once.");
    }

    private void losses(RateGrid grid, String name, Function<ParameterTable, Stream<RowLosses>> rows, int rolls) {
        ToDoubleFunction<ParameterTable> hourly = table ->
                rows.apply(table).mapToDouble(RowLosses::mean).average().orElse(0)
                        * toAnHour(table.getTurns().getDay()).ratio();
        double halfAPoint = 0.5
                * RowLosses.menPerPoint(after)
                / rolls
                * toAnHour(day().after()).ratio();
        boolean near = Math.abs(hourly.applyAsDouble(after) - hourly.applyAsDouble(before)) <= halfAPoint;
        grid.row(
                name,
                "in an hour",
                List.of(new Rate(
                        figure(hourly.applyAsDouble(before), 0),
                        figure(hourly.applyAsDouble(after), 0),
                        near && day().ratio() != 1,
                        Span.NOWHERE)));
    }

    private void chance(RateGrid grid, Nationality nation, Property<Integer> chance, ToIntFunction<ChanceBase> base) {
        grid.row(
                nation.name().charAt(0) + nation.getLiteral().substring(1) + " "
                        + chance.keyword().replace('_', ' '),
                "in an hour",
                List.of(chance(
                        day(),
                        table -> chance.of(table.nation(nation)),
                        table -> base.applyAsInt(table.getChanceBase()))));
    }

    private Rate chance(
            TurnChange turn, Function<ParameterTable, Sourced<Integer>> count, ToIntFunction<ParameterTable> base) {
        double old = (double) count.apply(before).value() / base.applyAsInt(before);
        double now = (double) count.apply(after).value() / base.applyAsInt(after);
        boolean near = Math.abs(turn.compounded(old) - now) * base.applyAsInt(after) < 1;
        return new Rate(
                figure(PERCENT * toAnHour(turn.before()).compounded(old), 1) + "%",
                figure(PERCENT * toAnHour(turn.after()).compounded(now), 1) + "%",
                near && turn.ratio() != 1,
                count.apply(after).origin());
    }

    private static String figure(double number, int decimals) {
        return Double.isFinite(number) ? NumberLabels.rounded(number, decimals) : UNKNOWN;
    }
}
