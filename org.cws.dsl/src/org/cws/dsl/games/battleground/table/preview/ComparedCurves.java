package org.cws.dsl.games.battleground.table.preview;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Plot;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.spi.Versions;
import org.cws.dsl.text.Span;

/** One figure of two tables in one chart: the base's curve is dashed and grey, and the other is solid. */
record ComparedCurves(List<Sample> before, List<Sample> after) {
    private static final Paint BEFORE = Paint.stroked(Colour.MUTED, 1.3).withDashes();
    private static final Paint AFTER = Paint.stroked(Colour.RED, 1.8);
    private static final int LINES = 4;

    /** A value at a place along the base of a chart, which has a name there. */
    record Sample(double x, String name, double value) {}

    static void key(PictureBuilder sketch, Versions<?> versions) {
        SignLegend key = new SignLegend(sketch);
        key.line(versions.beforeName(), BEFORE);
        key.line(versions.afterName(), AFTER);
    }

    double highest(ToDoubleFunction<Sample> figure) {
        return samples().mapToDouble(figure).reduce(1, Math::max);
    }

    private Stream<Sample> samples() {
        return Stream.concat(before.stream(), after.stream());
    }

    /** On axes that fit the curves and name each sample. */
    void draw(PictureBuilder sketch, Box box, Versions<?> versions) {
        SortedMap<Double, String> names = new TreeMap<>();
        samples().forEach(sample -> names.put(sample.x, sample.name));
        Plot plot = new Plot(box, 0, highest(Sample::x), highest(Sample::value), LINES);
        sketch.add(plot.axes(names));
        draw(sketch, plot, versions);
    }

    void draw(PictureBuilder sketch, Plot plot, Versions<?> versions) {
        curve(sketch, plot, after, AFTER, versions.afterName());
        curve(sketch, plot, before, BEFORE, versions.beforeName());
    }

    private static void curve(PictureBuilder sketch, Plot plot, List<Sample> samples, Paint paint, String table) {
        List<Point> points =
                samples.stream().map(sample -> plot.at(sample.x, sample.value)).toList();
        if (points.size() == 1) {
            sketch.add(Plot.dot(points.get(0), paint.line().orElseThrow(), paint.lineWidth() + 1));
        } else if (!points.isEmpty()) {
            sketch.add(Plot.curve(points, paint));
        }
        for (Sample sample : samples) {
            sketch.add(Mark.of(new Shape.Circle(plot.at(sample.x, sample.value), 4, Paint.NONE))
                    .about(table + ": " + NumberLabels.rounded(sample.value, 1) + " at " + sample.name, Span.NOWHERE));
        }
    }
}
