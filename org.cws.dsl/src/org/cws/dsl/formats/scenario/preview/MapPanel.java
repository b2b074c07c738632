package org.cws.dsl.formats.scenario.preview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.formats.scenario.model.City;
import org.cws.dsl.formats.scenario.model.CityMap;
import org.cws.dsl.formats.scenario.model.Side;
import org.cws.dsl.formats.scenario.schema.Faction;
import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.draw.Badge;
import org.cws.dsl.tools.draw.Box;
import org.cws.dsl.tools.draw.Colour;
import org.cws.dsl.tools.draw.Font;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tools.draw.LabelPlacer;
import org.cws.dsl.tools.draw.LabelPlacer.Line;
import org.cws.dsl.tools.draw.LabelPlacer.Place;
import org.cws.dsl.tools.draw.LabelPlacer.Wish;
import org.cws.dsl.tools.draw.Mark;
import org.cws.dsl.tools.draw.Paint;
import org.cws.dsl.tools.draw.Panel;
import org.cws.dsl.tools.draw.Picture;
import org.cws.dsl.tools.draw.PictureBuilder;
import org.cws.dsl.tools.draw.Point;
import org.cws.dsl.tools.draw.Shape;
import org.cws.dsl.tools.draw.Shape.Align;
import org.cws.dsl.tools.draw.Shape.Circle;
import org.cws.dsl.tools.draw.Shape.Text;
import org.cws.dsl.tools.draw.SignLegend;
import org.cws.dsl.tree.Node;

/** The map: cities, roads, armies and fleets, in the game's own coordinates. */
final class MapPanel {
    /** A map with more than the game's 40 is an error; this bounds the work of laying it out. */
    private static final int MOST_CITIES = 2 * CityMap.SIZE;

    private static final double ANCHOR_WIDTH = 11;
    private static final double LONGEST_LABEL = 110;
    /** A counter that would stand farther from its city drops the name, to come closer. */
    private static final double LONGEST_TIE = 12;

    private static final double STACK_STEP = ForceTag.HEIGHT + 2;

    private final CityMap map;
    private final List<OpeningBalance> openings;
    private final List<Side> sides;
    private final Illustrator.Context context;
    private final Projection projection;
    private final Map<Integer, DrawnCity> towns = new LinkedHashMap<>();
    private final PictureBuilder sketch = new PictureBuilder(Picture.WIDE);

    /** A map on its own has no openings. */
    MapPanel(CityMap map, List<OpeningBalance> openings, Illustrator.Context context) {
        this.map = map;
        this.openings = openings;
        this.sides = openings.stream().map(OpeningBalance::side).toList();
        this.context = context;
        this.projection =
                Projection.of(map.cities().stream().filter(MapPanel::hasPlace).toList());
        for (int i = 0; i < Math.min(MOST_CITIES, map.cities().size()); i++) {
            City city = map.cities().get(i);
            int number = i + 1;
            if (hasPlace(city)) {
                boolean capital = sides.stream().anyMatch(side -> side.capital().is(other -> other == number));
                towns.put(
                        number,
                        new DrawnCity(
                                city,
                                number,
                                projection.toPicture(city.position()),
                                capital,
                                DrawnCity.problemsOf(city, number, sides, context)));
            }
        }
    }

    private static boolean hasPlace(City city) {
        return city.values().get(MapSchema.AT).known();
    }

    /** What the game calls an owner. */
    static String owner(int owner, List<Side> sides) {
        return Arrays.stream(Faction.values())
                .filter(faction -> faction.number() == owner)
                .map(faction -> sides.isEmpty()
                        ? faction.title()
                        : sides.get(faction.ordinal()).label().value())
                .findFirst()
                .orElse("Neutral");
    }

    Panel panel(String title) {
        sketch.strip(projection.frame().bottom());
        MapBackdrop.draw(sketch, projection, towns.values());
        labels(roads());
        towns.values().forEach(this::city);
        MapKey.draw(
                new SignLegend(sketch),
                towns.values(),
                sides,
                towns.values().stream().anyMatch(this::hasOneWayRoad));
        List<String> notes = new ArrayList<>(List.of(
                "The tint shows whose city is nearest. Coast, rivers and mountains lie where Civil War Strategy, "
                        + "by W.R. Hutsell and Dave Mackey, has them; the rulers count its pixels."));
        if (towns.size() < map.cities().size()) {
            notes.add("Not shown, because of errors: "
                    + Wording.count(map.cities().size() - towns.size(), "city", "cities") + ".");
        }
        return new Panel(title, sketch.picture(), notes);
    }

    private boolean hasOneWayRoad(DrawnCity from) {
        return from.city().links().stream().flatMap(link -> end(link).stream()).anyMatch(to -> !to.city()
                .linksTo(from.number()));
    }

    private Optional<DrawnCity> end(Sourced<Integer> link) {
        return Optional.ofNullable(link.known() ? towns.get(link.value()) : null);
    }

    private List<Line> roads() {
        List<Line> lines = new ArrayList<>();
        for (DrawnCity from : towns.values()) {
            for (Sourced<Integer> link : from.city().links()) {
                end(link).ifPresent(to -> {
                    boolean twoWay = to.city().linksTo(from.number());
                    if (!twoWay || from.number() < to.number()) {
                        String tip = twoWay
                                ? "Road between " + from.city().label() + " and "
                                : "One-way road from " + from.city().label() + " to ";
                        sketch.add(Mark.of(
                                        twoWay
                                                ? List.of(Shape.line(from.at(), to.at(), MapSymbols.ROAD))
                                                : MapSymbols.oneWayRoad(from.at(), to.at()))
                                .about(tip + to.city().label(), link.origin()));
                        lines.add(new Line(from.at(), to.at()));
                    }
                });
            }
        }
        return lines;
    }

    private void labels(List<Line> roads) {
        List<Box> symbols = new ArrayList<>();
        List<Wish> wishes = new ArrayList<>();
        Map<DrawnCity, List<ForceTag>> stacks = new LinkedHashMap<>();
        for (DrawnCity town : towns.values()) {
            symbols.add(Box.around(town.at(), town.city().fort() > 0 ? town.radius() : town.radius() * 0.85));
            town.worst().ifPresent(severity -> symbols.add(Box.around(town.badge(), Badge.RADIUS)));
            double width = font(town).width(label(town)) + (town.city().takesShips() ? ANCHOR_WIDTH : 0);
            wishes.add(new Wish(town.at(), town.radius(), width, font(town).size(), 1.5));
            List<ForceTag> stack = openings.stream()
                    .flatMap(side -> ForceTag.at(town.number(), side).stream())
                    .toList();
            if (!stack.isEmpty()) {
                stacks.put(town, stack);
            }
        }
        LabelPlacer placer = new LabelPlacer(projection.frame().grown(-2), symbols, roads);
        Iterator<Place> tried = placer.place(withStacks(wishes, stacks)).listIterator(wishes.size());
        stacks.replaceAll((town, stack) -> tried.next().gap() > LONGEST_TIE
                ? stack.stream().map(ForceTag::brief).toList()
                : stack);
        List<Place> places = placer.place(withStacks(wishes, stacks));

        List<Mark> marks = new ArrayList<>();
        Iterator<Place> next = places.iterator();
        towns.values().forEach(town -> marks.add(name(town, next.next())));
        stacks.forEach((town, stack) -> marks.addAll(stack(stack, next.next())));
        marks.forEach(sketch::add);
    }

    private static List<Wish> withStacks(List<Wish> names, Map<DrawnCity, List<ForceTag>> stacks) {
        List<Wish> wishes = new ArrayList<>(names);
        stacks.forEach((town, stack) -> wishes.add(new Wish(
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
        return font(town).fit(town.city().label().value(), LONGEST_LABEL);
    }

    private Mark name(DrawnCity town, Place place) {
        Box box = place.box();
        if (place.isRemote()) {
            sketch.add(Shape.line(town.at(), box.grown(1).nearest(town.at()), Paint.stroked(Colour.INK, 0.6)));
        }
        List<Shape> shapes = new ArrayList<>(List.of(new Text(
                new Point(box.x(), box.centre().y()),
                Align.START,
                label(town),
                font(town),
                Optional.of(MapSymbols.tint(town.city().owner())))));
        if (town.city().takesShips()) {
            shapes.addAll(
                    MapSymbols.anchor(new Point(box.right() - 4.5, box.centre().y())));
        }
        return about(town, shapes);
    }

    private List<Mark> stack(List<ForceTag> stack, Place place) {
        Point city = place.wish().anchor();
        Box box = place.box();
        List<Mark> marks = new ArrayList<>();
        List<Point> ties = new ArrayList<>();
        for (ForceTag counter : stack) {
            double left = box.centre().x() < city.x() ? box.right() - counter.width() : box.x();
            Point corner = new Point(left, box.y() + marks.size() * STACK_STEP);
            ties.add(new Box(corner.x(), corner.y(), counter.width(), ForceTag.HEIGHT)
                    .grown(-1)
                    .nearest(city));
            marks.add(Mark.of(counter.shapes(corner)).about(counter.tip(), counter.origin()));
        }
        Point tie = Collections.min(ties, Comparator.comparingDouble(point -> point.distance(city)));
        sketch.add(Shape.line(city, tie, Paint.stroked(stack.get(0).colour(), 1.2)));
        return marks;
    }

    private void city(DrawnCity town) {
        City city = town.city();
        List<Shape> shapes = new ArrayList<>(List.of(new Circle(town.at(), town.radius() + 3, Paint.NONE)));
        town.worst()
                .ifPresent(severity ->
                        shapes.add(new Circle(town.at(), town.radius() + 2, Paint.stroked(Badge.colour(severity), 2))));
        shapes.addAll(MapSymbols.city(town.at(), city.owner(), city.income(), city.fort(), town.capital()));
        sketch.add(about(town, shapes));
        town.problems().stream()
                .min(Comparator.comparing(Diagnostic::severity))
                .ifPresent(worst -> sketch.add(
                        Mark.of(Badge.of(worst.severity(), town.badge())).about(worst.message(), worst.span())));
    }

    /** A click leads to what the shown declaration says of the city, if it says anything, and else to where it is declared. */
    private Mark about(DrawnCity town, List<Shape> shapes) {
        City city = town.city();
        Span origin = context.written().stream()
                .flatMap(own -> own.child(MapSchema.SCENARIO_MAP).orElse(own).children(MapSchema.CITY).stream())
                .filter(own -> own.nameText().equals(city.name().value()))
                .map(Node::head)
                .findFirst()
                .orElse(city.name().origin());
        return Mark.of(shapes)
                .about(town.tip(owner(city.owner(), sides)), origin)
                .draggedBy(context.written().map(own -> new CityHandle(city, projection, own, context.contributors())));
    }
}
