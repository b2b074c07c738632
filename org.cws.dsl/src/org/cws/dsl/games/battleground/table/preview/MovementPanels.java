package org.cws.dsl.games.battleground.table.preview;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.CostSchema;
import org.cws.dsl.games.battleground.table.schema.Grounds;
import org.cws.dsl.games.battleground.table.schema.Mover;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;

/** Heat maps of movement, with a row for each ground and a column for each kind of unit. */
record MovementPanels(ParameterTable table) {
    private static final double NAMES = 76;
    private static final double CELL = (Picture.NARROW - NAMES) / Mover.values().length;
    private static final double ROW = 20;
    /** The hexes in 15 minutes that get the deepest colour. It is fixed, so that two tables' pages can be compared. */
    private static final double FASTEST = 15;

    private static final List<Colour> SPEED =
            List.of(Colour.of(0xFCF6DC), Colour.of(0xA9D8B4), Colour.of(0x2F93A8), Colour.of(0x1C3F7C));
    private static final List<Colour> DELAY =
            List.of(Colour.of(0xFCF6DC), Colour.of(0xF3BC78), Colour.of(0xCF6338), Colour.of(0x7E2320));
    private static final Colour BARRED = Colour.of(0xF0EFEC);
    private static final Heat UNKNOWN = new Heat("?", Colour.WHITE, "not known");

    private static final List<Ground> WAYS =
            Arrays.stream(Ground.values()).filter(Grounds::isWay).toList();

    /** What a cell shows. */
    private record Heat(String text, Colour colour, String meaning) {}

    private MarchRates pace() {
        return new MarchRates(table);
    }

    List<Panel> panels() {
        List<Ground> obstacles = Arrays.stream(Ground.values())
                .filter(ground -> !WAYS.contains(ground))
                .toList();
        return List.of(
                new Panel(
                        "Hexes per turn",
                        grid(WAYS, this::perTurn),
                        "The allowance divided by the cost, rounded down: level ground of one kind, no turning, and no points "
                                + "carried over. A road's cost is taken to replace the terrain's."),
                quarterHour(),
                new Panel(
                        "Cost of a crossing",
                        grid(obstacles, this::delay),
                        "As a share of one turn's allowance, taken to come on top of the hex that is entered.",
                        "In all three tables, a dash marks what a unit cannot enter, cross or use."));
    }

    private Panel quarterHour() {
        return new Panel(
                "Hexes per 15 minutes",
                grid(WAYS, this::perQuarterHour),
                "The hexes of a day turn of " + TimeSchema.DAY_TURN.of(table.getTurns()) + " minutes, scaled to 15. "
                        + "The colours of both tables show this speed, on a scale that is the same for every parameter table.");
    }

    private Heat perTurn(Ground ground, Mover mover) {
        OptionalInt hexes = pace().hexesPerTurn(ground, mover);
        return hexes.isPresent() ? speed(ground, mover, hexes.getAsInt(), "a turn") : UNKNOWN;
    }

    private Heat perQuarterHour(Ground ground, Mover mover) {
        OptionalDouble hexes = pace().hexesPerQuarterHour(ground, mover);
        return hexes.isPresent() ? speed(ground, mover, hexes.getAsDouble(), "15 minutes") : UNKNOWN;
    }

    private Heat speed(Ground ground, Mover mover, double hexes, String time) {
        String text = NumberLabels.rounded(hexes, 1);
        Colour colour = shade(SPEED, pace().hexesPerQuarterHour(ground, mover).orElse(0) / FASTEST);
        return new Heat(text, colour, text + (hexes == 1 ? " hex in " : " hexes in ") + time);
    }

    private Heat delay(Ground ground, Mover mover) {
        OptionalDouble share = pace().shareOfTurn(ground, mover);
        if (share.isEmpty()) {
            return UNKNOWN;
        }
        String text = NumberLabels.rounded(share.getAsDouble(), 0) + "%";
        return new Heat(text, shade(DELAY, share.getAsDouble() / 100), text + " of a turn");
    }

    private static Colour shade(List<Colour> ramp, double share) {
        double place = Math.min(1, share) * (ramp.size() - 1);
        int below = (int) Math.min(ramp.size() - 2, place);
        return ramp.get(below).mix(ramp.get(below + 1), place - below);
    }

    private Picture grid(List<Ground> grounds, BiFunction<Ground, Mover, Heat> cells) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        double top = sketch.strip(18).centre().y();
        for (Mover mover : Mover.values()) {
            Sourced<Integer> allowance = UnitSchema.allowanceIn(table, mover.arm());
            sketch.add(Mark.of(new Text(
                            new Point(NAMES + (mover.ordinal() + 0.5) * CELL, top),
                            Align.MIDDLE,
                            mover.word(),
                            Font.SMALL))
                    .about(mover.arm().word() + " allowance: " + allowance, allowance.origin()));
        }
        for (Ground ground : grounds) {
            sketch.strip(ground == Ground.PATH || ground == Ground.UPHILL ? 6 : 0);
            Box row = sketch.strip(ROW);
            String name = ground.getLiteral().replace('_', ' ');
            sketch.add(Mark.of(new Text(
                            new Point(0, row.centre().y()), Align.START, name, new Font(11.5, false, Colour.INK)))
                    .about("", Origins.of(table.row(ground))));
            for (Mover mover : Mover.values()) {
                Sourced<Integer> cost = CostSchema.costIn(table, ground, mover);
                boolean barred = pace().isBarred(ground, mover);
                Heat heat = barred
                        ? new Heat("–", BARRED, Grounds.isRoute(ground) ? "of no use" : "barred")
                        : cells.apply(ground, mover);
                Box cell = new Box(NAMES + mover.ordinal() * CELL, row.y(), CELL, ROW).grown(-0.8);
                Font font = new Font(11.5, !barred, barred ? Colour.MUTED : heat.colour.ink());
                sketch.add(Mark.tile(cell, heat.colour, heat.text, font)
                        .about(
                                name + ", " + mover.word() + ": " + heat.meaning
                                        + (barred
                                                ? ""
                                                : "\ncost " + cost + " of "
                                                        + UnitSchema.allowanceIn(table, mover.arm())),
                                cost.origin()));
            }
        }
        return sketch.picture();
    }
}
