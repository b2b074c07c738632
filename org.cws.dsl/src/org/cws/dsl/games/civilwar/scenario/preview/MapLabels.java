package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Badge;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Easel;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.LabelPlacer;
import org.cws.dsl.draw.LabelPlacer.Line;
import org.cws.dsl.draw.LabelPlacer.Place;
import org.cws.dsl.draw.LabelPlacer.Wish;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Align;
import org.cws.dsl.draw.Shape.Text;

/** Places the cities' names and the tags of armies and fleets where they cover least. */
record MapLabels(DrawnMap map, MapMarks marks, PictureBuilder sketch) {
    private static final double ANCHOR_WIDTH = 11;
    private static final double LONGEST_LABEL = 110;
    /** A counter that would stand farther from its city drops the name, to come closer. */
    private static final double LONGEST_TIE = 12;

    private static final double STACK_STEP = ForceTag.HEIGHT + 2;

    private static final String NAME = "name";
    private static final String TAGS = "tags";
    private static final String BRIEF_TAGS = "brief tags";

    /** Where the names stand as in the game, only the tags are free to move. */
    void draw(List<Line> roads, boolean asInTheGame, Easel easel) {
        GameLabels fixed = new GameLabels(map.projection(), map.towns());
        List<Box> symbols = new ArrayList<>();
        List<Wish> wishes = new ArrayList<>();
        Map<DrawnCity, List<ForceTag>> stacks = new LinkedHashMap<>();
        for (DrawnCity town : map.towns()) {
            symbols.add(Box.around(town.at(), town.city().getFort() > 0 ? town.radius() : town.radius() * 0.85));
            town.worst().ifPresent(severity -> symbols.add(Box.around(town.badge(), Badge.RADIUS)));
            if (asInTheGame) {
                symbols.add(fixed.box(town).grown(1));
            } else {
                double width = font(town).width(label(town)) + (town.city().takesShips() ? ANCHOR_WIDTH : 0);
                wishes.add(new Wish(
                        NAME, town.at(), town.radius(), width, font(town).size(), 1.5));
            }
            List<ForceTag> stack = map.sides().stream()
                    .flatMap(side -> ForceTag.at(town.city(), side).stream())
                    .toList();
            if (!stack.isEmpty()) {
                stacks.put(town, stack);
            }
        }
        String way = asInTheGame ? "game" : "legible";
        Map<LabelPlacer.Subject, Integer> earlier = easel.labels().getOrDefault(way, Map.of());
        LabelPlacer placer = new LabelPlacer(map.projection().frame().grown(-2), symbols, roads, earlier);
        stacks.replaceAll((town, stack) ->
                earlier.containsKey(new LabelPlacer.Subject(BRIEF_TAGS, town.at())) ? brief(stack) : stack);
        Iterator<Place> tried = placer.place(withStacks(wishes, stacks)).listIterator(wishes.size());
        stacks.replaceAll((town, stack) -> {
            Place place = tried.next();
            boolean stayed = Integer.valueOf(place.number())
                    .equals(earlier.get(place.wish().subject()));
            return !stayed && place.gap() > LONGEST_TIE ? brief(stack) : stack;
        });
        List<Place> places = placer.place(withStacks(wishes, stacks));
        easel.labels()
                .put(
                        way,
                        places.stream()
                                .collect(Collectors.toMap(
                                        place -> place.wish().subject(), Place::number, (first, second) -> first)));
        Iterator<Place> next = places.iterator();

        List<Mark> inFront = new ArrayList<>();
        map.towns()
                .forEach(town ->
                        inFront.add(marks.city(town, asInTheGame ? fixed.shapes(town) : name(town, next.next()))));
        // The tags by their places, so that a dragged army knows what it is over.
        Map<Box, ForceTag> placed = new LinkedHashMap<>();
        stacks.forEach((town, stack) -> inFront.addAll(stack(stack, next.next(), placed)));
        inFront.forEach(sketch::add);
    }

    private static List<ForceTag> brief(List<ForceTag> stack) {
        return stack.stream().map(ForceTag::brief).toList();
    }

    private static List<Wish> withStacks(List<Wish> names, Map<DrawnCity, List<ForceTag>> stacks) {
        List<Wish> wishes = new ArrayList<>(names);
        stacks.forEach((town, stack) -> wishes.add(new Wish(
                stack.equals(brief(stack)) ? BRIEF_TAGS : TAGS,
                town.at(),
                town.radius(),
                stack.stream().mapToDouble(ForceTag::width).max().orElseThrow(),
                stack.size() * STACK_STEP - 2,
                1.2)));
        return wishes;
    }

    private static Font font(DrawnCity town) {
        return new Font(town.capital() ? 11.5 : 10.5, town.capital(), Colour.INK);
    }

    private static String label(DrawnCity town) {
        return font(town).fit(town.city().getLabel(), LONGEST_LABEL);
    }

    private List<Shape> name(DrawnCity town, Place place) {
        Box box = place.box();
        if (place.isRemote()) {
            sketch.add(Shape.line(town.at(), box.grown(1).nearest(town.at()), Paint.stroked(Colour.INK, 0.6)));
        }
        List<Shape> shapes = new ArrayList<>(List.of(new Text(
                new Point(box.x(), box.centre().y()),
                Align.START,
                label(town),
                font(town),
                Optional.of(MapSymbols.tint(town.city().getOwner())))));
        if (town.city().takesShips()) {
            shapes.addAll(
                    MapSymbols.anchor(new Point(box.right() - 4.5, box.centre().y())));
        }
        return shapes;
    }

    private List<Mark> stack(List<ForceTag> stack, Place place, Map<Box, ForceTag> placed) {
        Point city = place.wish().anchor();
        Box box = place.box();
        List<Mark> tags = new ArrayList<>();
        List<Point> ties = new ArrayList<>();
        for (ForceTag counter : stack) {
            double left = box.centre().x() < city.x() ? box.right() - counter.width() : box.x();
            Point corner = new Point(left, box.y() + tags.size() * STACK_STEP);
            ties.add(new Box(corner.x(), corner.y(), counter.width(), ForceTag.HEIGHT)
                    .grown(-1)
                    .nearest(city));
            tags.add(marks.force(counter, corner, placed));
        }
        Point tie = Collections.min(ties, Comparator.comparingDouble(point -> point.distance(city)));
        sketch.add(Shape.line(city, tie, Paint.stroked(stack.get(0).colour(), 1.2)));
        return tags;
    }
}
