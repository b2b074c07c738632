package org.cws.dsl.games.civilwar.scenario.preview;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.civilwar.scenario.preview.MapChanges.Road;
import org.cws.dsl.games.civilwar.scenario.preview.MapChanges.Site;
import org.cws.dsl.text.Span;

/** Marks on a scenario's map what differs from another scenario, each kind of change with a shape of its own. */
record ChangeMarks(MapChanges changes, Projection projection) {
    private static final Colour COLOUR = Colour.of(0xB0179B);
    private static final Paint SOLID = Paint.stroked(COLOUR, 1.8);
    private static final Paint DASHED = Paint.stroked(COLOUR, 1.3).withDashes();
    private static final Font NAME = Font.SMALL.in(COLOUR);
    private static final double RING = 10;
    private static final double RING_IN_KEY = 5.5;
    private static final double LIST_HEIGHT = 620;

    /** The map with the marks, and their key under its own. */
    Panel on(Panel map) {
        PictureBuilder sketch = new PictureBuilder(map.picture().width());
        sketch.strip(map.picture().height());
        List<Mark> marks = map.picture().marks();
        int names = firstName(marks);
        marks.subList(0, names).forEach(sketch::add);
        for (Road road : changes.roads()) {
            sketch.add(
                    Mark.of(road(at(road.from()), at(road.to()), road.built())).about(road.inWords(), Span.NOWHERE));
        }
        for (Site site : changes.sites()) {
            List<Shape> shapes = new ArrayList<>(signs(site));
            if (site.after().isEmpty()) {
                name(site, sketch.picture().marks(), marks).ifPresent(shapes::add);
            }
            shapes.add(new Shape.Circle(at(site), RING + 3, Paint.NONE));
            sketch.add(Mark.of(shapes).about(site.label() + ": " + String.join("; ", site.changes()), Span.NOWHERE));
        }
        marks.subList(names, marks.size()).forEach(sketch::add);
        key(new SignLegend(sketch));
        return new Panel(map.title(), sketch.picture(), map.notes());
    }

    /** The marks go above the ground and the roads, and below the cities' names, which have a halo against them. */
    private static int firstName(List<Mark> marks) {
        int first = Iterables.indexOf(
                marks, mark -> !mark.tip().isEmpty() && mark.shapes().get(0) instanceof Shape.Text);
        return first < 0 ? marks.size() : first;
    }

    /** The map does not name a city that is gone, so its sign does, where there is room. */
    private Optional<Shape.Text> name(Site site, List<Mark> drawn, List<Mark> map) {
        List<Box> taken = Stream.concat(drawn.stream(), map.stream())
                .flatMap(mark -> mark.shapes().stream())
                .filter(Shape.Text.class::isInstance)
                .map(text -> ((Shape.Text) text).box().grown(3))
                .toList();
        Point at = at(site);
        double across = RING + NAME.width(site.label()) / 2;
        return Stream.of(at.plus(0, RING + 3), at.plus(0, -RING - 3), at.plus(across, 0), at.plus(-across, 0))
                .map(place -> new Shape.Text(place, Shape.Align.MIDDLE, site.label(), NAME))
                .filter(text -> projection.frame().contains(text.box())
                        && taken.stream().allMatch(box -> box.overlap(text.box()) == 0))
                .findFirst();
    }

    private Point at(Site site) {
        return projection.toPicture(site.position());
    }

    private List<Shape> signs(Site site) {
        Point at = at(site);
        List<Shape> shapes = new ArrayList<>();
        if (site.after().isEmpty()) {
            shapes.addAll(removed(at, RING_IN_KEY));
        } else if (site.before().isEmpty()) {
            shapes.addAll(added(at, RING));
        } else if (!site.own().isEmpty()) {
            shapes.add(new Shape.Circle(at, RING, SOLID));
            Point was = projection.toPicture(site.before().get());
            if (was.distance(at) > RING) {
                shapes.addAll(moved(was, at.polar(RING, at.degreesTo(was))));
            }
        }
        if (!site.forces().isEmpty()) {
            shapes.add(forces(at, RING + 5));
        }
        return shapes;
    }

    private static List<Shape> added(Point at, double radius) {
        return List.of(
                new Shape.Circle(at, radius - 1.5, Paint.stroked(COLOUR, 1.2)),
                new Shape.Circle(at, radius + 1.5, SOLID));
    }

    private static List<Shape> removed(Point at, double radius) {
        List<Shape> shapes = new ArrayList<>(cross(at, radius - 2.5));
        shapes.add(new Shape.Circle(at, radius + 1, Paint.stroked(COLOUR, 1.2)));
        return shapes;
    }

    private static List<Shape> cross(Point at, double reach) {
        return List.of(
                Shape.line(at.plus(-reach, -reach), at.plus(reach, reach), SOLID),
                Shape.line(at.plus(-reach, reach), at.plus(reach, -reach), SOLID));
    }

    private static List<Shape> moved(Point from, Point to) {
        double back = to.degreesTo(from);
        return List.of(
                Shape.line(from, to, Paint.stroked(COLOUR, 1.2)),
                Shape.polygon(List.of(to, to.polar(7, back - 25), to.polar(7, back + 25)), Paint.filled(COLOUR)));
    }

    private static Shape forces(Point at, double radius) {
        return Shape.polygon(
                List.of(at.plus(0, -radius), at.plus(radius, 0), at.plus(0, radius), at.plus(-radius, 0)),
                Paint.stroked(COLOUR, 1.4));
    }

    private static List<Shape> road(Point from, Point to, boolean built) {
        if (built) {
            return List.of(Shape.line(from, to, Paint.stroked(COLOUR, 2.8)));
        }
        List<Shape> shapes = new ArrayList<>(cross(from.towards(to, 0.5), 2.5));
        shapes.add(Shape.line(from, to, DASHED));
        return shapes;
    }

    private void key(SignLegend key) {
        key.entry("City changed", at -> List.of(new Shape.Circle(at, RING_IN_KEY, SOLID)));
        key.entry("Added", at -> added(at, RING_IN_KEY));
        key.entry("Removed", at -> removed(at, RING_IN_KEY));
        key.entry("Moved", at -> moved(at.plus(-7, 0), at.plus(7, 0)));
        key.entry("Forces changed", at -> List.of(forces(at, RING_IN_KEY + 1.5)));
        key.entry("New road", at -> road(at.plus(-7, 0), at.plus(7, 0), true));
        key.entry("Road cut", at -> road(at.plus(-8, 0), at.plus(8, 0), false));
    }

    /** The same changes in words, as many as fit beside the map. */
    Panel list() {
        List<String> lines = new ArrayList<>();
        changes.sites().forEach(site -> lines.add(site.label() + ": " + String.join("; ", site.changes())));
        changes.roads().forEach(road -> lines.add(road.inWords()));
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        int shown = 0;
        while (shown < lines.size() && sketch.strip(5).y() < LIST_HEIGHT) {
            sketch.write(lines.get(shown++), Font.BODY);
        }
        if (lines.isEmpty()) {
            sketch.write("The cities, roads, armies and fleets are the same.", Font.BODY);
        } else if (shown < lines.size()) {
            sketch.write("The tables below have the other " + (lines.size() - shown) + ".", Font.SMALL);
        }
        return new Panel("Changes on the map", sketch.picture());
    }
}
