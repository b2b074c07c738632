package org.cws.dsl.games.battleground.table.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Daylight;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Stacking;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.TimeType;
import org.cws.dsl.games.battleground.table.schema.UnitSchema;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.Versions;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The panels of a parameter table. */
public final class TableIllustrator implements Illustrator<ParameterTable> {
    private static final Colour NIGHT = Colour.of(0x27345A).exactly();
    private static final Colour TWILIGHT = Colour.of(0xDD8F5B).exactly();
    private static final Colour DAYLIGHT = Colour.of(0xF7DF8C).exactly();
    private static final int HOURS_BETWEEN_TICKS = 6;

    @Override
    public List<Panel> panels(ParameterTable table, Context context) {
        List<Panel> panels = new ArrayList<>(new MovementPanels(table).panels());
        LossPanels losses = new LossPanels(table);
        panels.addAll(
                List.of(WeaponPanel.of(table), losses.fire(), losses.melee(), day(table), hex(table.getStacking())));
        return panels;
    }

    @Override
    public List<Panel> comparison(Versions<ParameterTable> versions, Context context) {
        return new ComparedTables(versions).panels();
    }

    @Override
    public Optional<String> title(ParameterTable table) {
        return PdtSchema.TITLE.find(table).map(title -> title.value().strip()).filter(title -> !title.isEmpty());
    }

    @Override
    public String summary(ParameterTable table) {
        String title = title(table).map(text -> text + ": a").orElse("A");
        return Origins.isKnown(table, Literals.PARAMETER_TABLE__GAME)
                ? title + " parameter table for " + table.getGame() + "."
                : "";
    }

    private static Panel day(ParameterTable table) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        Optional<DayInTurns> day = DayInTurns.of(table);
        if (day.isPresent()) {
            clock(sketch, day.get(), table.getDaylight());
            turns(sketch, day.get(), table);
        } else {
            sketch.write("Not known, because the clock has an error.", Font.BODY);
        }
        return new Panel(
                "Turns in a day",
                sketch.picture(),
                "Twilight is taken to lie after dawn and before dusk, and a turn to be of the kind in which it begins.");
    }

    private static void turns(PictureBuilder sketch, DayInTurns day, ParameterTable table) {
        Daylight light = table.getDaylight();
        Span dayTurn = Origins.of(table.getTurns(), Literals.TURNS__DAY);
        Span nightTurn = Origins.of(table.getTurns(), Literals.TURNS__NIGHT);
        String hours = light.getDawn() + " to " + light.getDusk();
        sketch.fact("Day turns of " + day.dayTurn() + " min, " + hours, NumberLabels.whole(day.dayTurns()), dayTurn);
        sketch.fact(
                "Of those in twilight, with visibility " + TimeSchema.VISIBILITY.of(light),
                NumberLabels.whole(day.twilightTurns()),
                Origins.of(light, Literals.DAYLIGHT__TWILIGHT));
        sketch.fact("Night turns of " + day.nightTurn() + " min", NumberLabels.whole(day.nightTurns()), nightTurn);
        sketch.fact("Turns in 24 hours", NumberLabels.whole(day.dayTurns() + day.nightTurns()), dayTurn);
    }

    private static void clock(PictureBuilder sketch, DayInTurns day, Daylight light) {
        SignLegend key = new SignLegend(sketch);
        key.area("Night", NIGHT);
        key.area("Twilight", TWILIGHT);
        key.area("Daylight", DAYLIGHT);
        Box band = sketch.strip(40).grown(-4);
        sketch.add(Mark.of(stretch(band, 0, TimeType.MINUTES_PER_DAY, NIGHT))
                .about("Night", Origins.of(light, Literals.DAYLIGHT__DUSK)));
        sketch.add(Mark.of(stretch(band, day.dawn(), day.dusk(), TWILIGHT))
                .about("Twilight", Origins.of(light, Literals.DAYLIGHT__TWILIGHT)));
        sketch.add(Mark.of(stretch(band, day.dawn() + day.twilight(), day.dusk() - day.twilight(), DAYLIGHT))
                .about("Daylight", Origins.of(light, Literals.DAYLIGHT__DAWN)));
        double y = sketch.strip(22).y() + 5;
        for (int hour = 0; hour <= TimeType.HOURS_PER_DAY; hour++) {
            double x = band.x() + band.width() * hour / TimeType.HOURS_PER_DAY;
            sketch.add(
                    Shape.line(new Point(x, band.y()), new Point(x, band.bottom()), Paint.stroked(Colour.WHITE, 0.7)));
            if (hour % HOURS_BETWEEN_TICKS == 0) {
                Align align = hour == 0 ? Align.START : hour == TimeType.HOURS_PER_DAY ? Align.END : Align.MIDDLE;
                sketch.add(new Text(new Point(x, y), align, TimeType.at(hour, 0).toString(), Font.SMALL));
            }
        }
    }

    private static Shape stretch(Box band, int from, int to, Colour colour) {
        double minute = band.width() / TimeType.MINUTES_PER_DAY;
        return new Rectangle(
                new Box(band.x() + from * minute, band.y(), (to - from) * minute, band.height()),
                0,
                Paint.filled(colour));
    }

    private static Panel hex(Stacking stacking) {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        if (Stream.of(
                        UnitSchema.INCREMENT,
                        UnitSchema.INFANTRY_LIMIT,
                        UnitSchema.CAVALRY_SHARE,
                        UnitSchema.ARTILLERY_SHARE)
                .allMatch(limit -> limit.isSoundIn(stacking))) {
            int points = stacking.strengthPoints(stacking.getInfantry());
            int men = stacking.getIncrement();
            Sourced<Integer> cavalry = UnitSchema.CAVALRY_SHARE.of(stacking);
            Sourced<Integer> artillery = UnitSchema.ARTILLERY_SHARE.of(stacking);
            sketch.bar(
                    "Infantry",
                    Wording.count(points, "point"),
                    NumberLabels.whole((long) points * men) + " men",
                    1,
                    Colour.BLUE,
                    Origins.of(stacking, Literals.STACKING__INFANTRY));
            share(sketch, "Cavalry", cavalry, NumberLabels.whole((long) (points / cavalry.value()) * men) + " men");
            share(sketch, "Artillery", artillery, Wording.count(points / artillery.value(), "gun"));
            sketch.strip(6);
        } else {
            sketch.write("Men and guns are not known, because the stacking has an error.", Font.BODY);
        }
        Sourced<Integer> units = UnitSchema.UNIT_LIMIT.of(stacking);
        sketch.fact("Counters, however small", units.toString(), units.origin());
        return new Panel(
                "What a hex holds",
                sketch.picture(),
                "Each limit is for one arm alone, rounded down to whole points. A gun is taken to be one point.");
    }

    private static void share(PictureBuilder sketch, String arm, Sourced<Integer> part, String amount) {
        sketch.bar(arm, "1/" + part + " of the points", amount, 1.0 / part.value(), Colour.BLUE, part.origin());
    }
}
