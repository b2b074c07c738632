package org.cws.dsl.draw;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Polyline;
import org.cws.dsl.draw.Shape.Text;

/** The frame of a chart, whose values run from 0 up to a round number. */
public final class Plot {
    private static final Font TICK = new Font(9.5, false, Colour.MUTED);
    private static final double AXIS_HEIGHT = 17;

    private final Box area;
    private final double first;
    private final double last;
    private final double step;
    private final int steps;

    /** It fills a box, with the numbers of its axes, and has at most so many lines above its base. */
    public Plot(Box box, double first, double last, double highest, int mostSteps) {
        this.first = first;
        this.last = Math.max(last, first + 1);
        this.step = roundStep(highest / mostSteps);
        this.steps = (int) Math.max(1, Math.ceil(highest / step));
        double left = TICK.width(NumberLabels.whole((long) (step * steps))) + 6;
        this.area = new Box(box.x() + left, box.y() + 6, box.width() - left - 9, box.height() - 6 - AXIS_HEIGHT);
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is no less than a number. */
    public static double roundStep(double least) {
        double unit = 1;
        while (unit * 5 < least) {
            unit *= 10;
        }
        return unit >= least ? unit : unit * 2 >= least ? unit * 2 : unit * 5;
    }

    /** A value beyond an axis stands at its end. */
    public Point at(double x, double value) {
        return area.nearest(new Point(
                area.x() + (x - first) / (last - first) * area.width(),
                area.bottom() - value / (step * steps) * area.height()));
    }

    /** The lines and numbers of the values, and the names along the base, less those that would touch. */
    public Mark axes(SortedMap<Double, String> names) {
        List<Shape> shapes = new ArrayList<>();
        for (int line = 0; line <= steps; line++) {
            Point left = at(first, line * step);
            shapes.add(Shape.line(
                    left, at(last, line * step), Paint.stroked(line == 0 ? Colour.MUTED : Colour.RULE, 0.8)));
            shapes.add(new Text(left.plus(-5, 0), Align.END, NumberLabels.whole((long) (line * step)), TICK));
        }
        double used = Double.NEGATIVE_INFINITY;
        for (Map.Entry<Double, String> name : names.entrySet()) {
            Point foot = at(name.getKey(), 0);
            Text text = Text.fitted(foot.plus(0, 11), Align.MIDDLE, name.getValue(), TICK, 40);
            if (text.box().x() > used + 3 && text.box().right() <= area.right() + 10) {
                shapes.add(Shape.line(foot, foot.plus(0, 3), Paint.stroked(Colour.MUTED, 0.8)));
                shapes.add(text);
                used = text.box().right();
            }
        }
        return Mark.of(shapes);
    }

    public static Shape curve(List<Point> points, Paint paint) {
        return new Polyline(points, false, paint);
    }

    /** The area between two curves. */
    public static Shape band(List<Point> upper, List<Point> lower, Colour colour) {
        List<Point> corners = new ArrayList<>(Lists.reverse(lower));
        corners.addAll(upper);
        return Shape.polygon(corners, Paint.filled(colour));
    }

    /** A point of a curve, with some room around it for the mouse. */
    public static Mark dot(Point at, Colour colour, double radius) {
        return Mark.of(
                new Shape.Circle(at, radius + 3, Paint.NONE), new Shape.Circle(at, radius, Paint.filled(colour)));
    }
}
