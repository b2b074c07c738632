package org.cws.dsl.games.battleground.table.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Plot;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;

/** The losses to expect from fire, by factor, and from melee, by odds. */
record LossPanels(ParameterTable table) {
    private static final int LINES = 6;

    /** A row of a results table, at its place along the base of a chart. */
    private record Entry(double x, String name, RowLosses toll, Span origin) {}

    Panel fire() {
        List<Entry> entries = table.getFireTable().stream()
                .map(row -> new Entry(
                        row.getFactor(),
                        Integer.toString(row.getFactor()),
                        RowLosses.fire(row, table),
                        Origins.of(row)))
                .toList();
        double turns = new MarchRates(table).turnsPerQuarterHour();
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        SignLegend key = new SignLegend(sketch);
        Colour spread = Colour.RED.mix(Colour.WHITE, 0.86);
        Paint scaled = Paint.stroked(Colour.INK, 1.1).withDashes();
        key.line("Men lost on average", Paint.stroked(Colour.RED, 2));
        key.area("Least to most", spread);
        if (turns != 1) {
            key.line("In 15 min", scaled);
        }
        Plot plot = new Plot(
                sketch.strip(235),
                0,
                highest(entries, Entry::x),
                highest(entries, entry -> Math.max(entry.toll.most(), entry.toll.mean() * turns)),
                LINES);
        sketch.add(Plot.band(points(plot, entries, RowLosses::most), points(plot, entries, RowLosses::least), spread));
        axes(sketch, plot, entries, "fire factor");
        if (turns != 1) {
            sketch.add(Plot.curve(points(plot, entries, toll -> toll.mean() * turns), scaled));
        }
        series(sketch, plot, entries, Colour.RED, "Fire factor %s: ");
        return new Panel(
                "Fire losses",
                sketch.picture(),
                "For one fire, with every roll equally likely and no modifiers. A point is "
                        + RowLosses.menPerPoint(table) + " men, and the result -1 is taken as fatigue without loss."
                        + (turns == 1 ? "" : " The dashed curve supposes the same fire in each turn of 15 minutes."));
    }

    Panel melee() {
        List<Entry> attacker = melee(Losses::getAttacker);
        List<Entry> defender = melee(Losses::getDefender);
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        SignLegend key = new SignLegend(sketch);
        key.line("Attacker's men", Paint.stroked(Colour.RED, 2));
        key.line("Defender's men", Paint.stroked(Colour.BLUE, 2));
        ToDoubleFunction<Entry> mean = entry -> entry.toll.mean();
        Plot plot = new Plot(
                sketch.strip(190),
                -0.4,
                attacker.size() - 0.6,
                Math.max(highest(attacker, mean), highest(defender, mean)),
                LINES);
        boolean named = table.getMeleeTable().stream().allMatch(row -> row.getOdds() != null);
        axes(sketch, plot, attacker, named ? "odds" : "row of the table, which does not name its odds");
        String where = named ? "At %s" : "In row %s";
        series(sketch, plot, attacker, Colour.RED, where + " the attacker loses ");
        series(sketch, plot, defender, Colour.BLUE, where + " the defender loses ");
        return new Panel(
                "Melee losses",
                sketch.picture(),
                "The average of one melee, with every roll equally likely and no modifiers.");
    }

    private List<Entry> melee(ToIntFunction<Losses> side) {
        List<Entry> entries = new ArrayList<>();
        for (MeleeRow row : table.getMeleeTable()) {
            entries.add(new Entry(
                    entries.size(),
                    row.getOdds() == null
                            ? NumberLabels.whole(entries.size() + 1)
                            : row.getOdds().toString(),
                    RowLosses.melee(row, side, table),
                    Origins.of(row)));
        }
        return entries;
    }

    private static double highest(List<Entry> entries, ToDoubleFunction<Entry> figure) {
        return entries.stream().mapToDouble(figure).reduce(1, Math::max);
    }

    private static List<Point> points(Plot plot, List<Entry> entries, ToDoubleFunction<RowLosses> figure) {
        return entries.stream()
                .map(entry -> plot.at(entry.x, figure.applyAsDouble(entry.toll)))
                .toList();
    }

    private static void axes(PictureBuilder sketch, Plot plot, List<Entry> entries, String base) {
        SortedMap<Double, String> names = new TreeMap<>();
        entries.forEach(entry -> names.put(entry.x, entry.name));
        sketch.add(plot.axes(names));
        sketch.add(new Text(sketch.strip(14).centre(), Align.MIDDLE, base, Font.SMALL));
    }

    private static void series(PictureBuilder sketch, Plot plot, List<Entry> entries, Colour colour, String tip) {
        sketch.add(Plot.curve(points(plot, entries, RowLosses::mean), Paint.stroked(colour, 2)));
        entries.forEach(entry -> sketch.add(Plot.dot(plot.at(entry.x, entry.toll.mean()), colour, 2.8)
                .about(String.format(Locale.ROOT, tip, entry.name) + entry.toll.inWords(), entry.origin)));
    }
}
