package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__AT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Badge;
import org.cws.dsl.draw.Easel;
import org.cws.dsl.draw.LabelPlacer.Line;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Scene;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Circle;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.opening.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Wording;

/** The map: cities, roads, armies and fleets, in the game's own coordinates. */
final class MapPanel {
    /** A map with more than the game's 40 is an error; this bounds the work of laying it out. */
    private static final int MOST_CITIES = 2 * MapSchema.CITY_COUNT;

    private static final int MOST_ZOOM = 6;

    private final CityMap map;
    private final List<OpeningBalance> openings;
    private final List<Side> sides;
    private final Projection projection;
    private final Map<City, DrawnCity> towns = new LinkedHashMap<>();
    private final DrawnMap drawn;
    private final MapMarks marks;
    private final Easel easel;

    /** A map on its own has no openings. */
    MapPanel(CityMap map, List<OpeningBalance> openings, OpeningAttacks attacks, Illustrator.Context context) {
        this.map = map;
        this.easel = context.easel().orElseGet(Easel::blank);
        this.openings = openings;
        this.sides = openings.stream().map(OpeningBalance::side).toList();
        this.projection = Projection.of(
                map.getCities().stream().filter(MapPanel::hasPlace).toList());
        for (int i = 0; i < Math.min(MOST_CITIES, map.getCities().size()); i++) {
            City city = map.getCities().get(i);

            if (hasPlace(city)) {
                boolean capital = sides.stream().anyMatch(side -> side.getCapital() == city);
                Point at = projection.toPicture(city.getAt());
                List<Diagnostic> problems = DrawnCity.problemsOf(city, sides, context);
                towns.put(city, new DrawnCity(city, at, capital, problems));
            }
        }
        this.drawn = new DrawnMap(
                map, openings.stream().map(OpeningBalance::scenario).findFirst(), projection, towns.values());
        this.marks = new MapMarks(drawn, attacks, context);
    }

    private static boolean hasPlace(City city) {
        return Origins.isKnown(city, CITY__AT);
    }

    /** What the game calls an owner. */
    static String owner(int owner, List<Side> sides) {
        return Arrays.stream(Faction.values())
                .filter(faction -> faction.number() == owner)
                .map(faction -> sides.isEmpty()
                        ? faction.title()
                        : sides.get(faction.ordinal()).getLabel())
                .findFirst()
                .orElse("Neutral");
    }

    Panel panel(String title) {
        return panel(title, false).or("Names as in game", () -> panel(title, true));
    }

    private Panel panel(String title, boolean gameLabels) {
        PictureBuilder sketch = new PictureBuilder(Picture.WIDE);
        sketch.strip(projection.frame().bottom());
        Optional<Scene> traced = easel.tracing().map(picture -> picture.in(projection.map()));
        if (traced.isPresent()) {
            MapBackdrop.drawClear(sketch, projection);
        } else {
            MapBackdrop.draw(sketch, projection, towns.values());
        }
        sketch.add(marks.ground());
        new MapLabels(drawn, marks, sketch).draw(openings, roads(sketch), gameLabels, easel);
        towns.values().forEach(town -> city(town, sketch));
        MapKey.draw(
                new SignLegend(sketch),
                towns.values(),
                sides,
                towns.values().stream().anyMatch(this::hasOneWayRoad));
        List<String> notes = new ArrayList<>(List.of(
                traced.isPresent()
                        ? "Your picture is only for tracing. The game draws its own land, with the coast that"
                                + " is dashed here."
                        : "The tint shows whose city is nearest. Coast, rivers and mountains lie where Civil"
                                + " War Strategy, by W.R. Hutsell and Dave Mackey, has them; the rulers count"
                                + " its pixels."));
        if (gameLabels) {
            notes.add("The labels stand as the game draws them. One in a frame runs into another label or a city.");
        }
        if (towns.size() < map.getCities().size()) {
            notes.add("Not shown, because of errors: "
                    + Wording.count(map.getCities().size() - towns.size(), "city", "cities") + ".");
        }
        Picture picture = sketch.picture();
        return new Panel(title, new Picture(picture.width(), picture.height(), picture.marks(), traced), notes)
                .zoomable(MOST_ZOOM);
    }

    private boolean hasOneWayRoad(DrawnCity from) {
        return from.city().getLinks().stream()
                .flatMap(link -> end(link).stream())
                .anyMatch(to -> !to.city().linksTo(from.city()));
    }

    private Optional<DrawnCity> end(CityLink link) {
        return Optional.ofNullable(towns.get(link.getCity()));
    }

    private List<Line> roads(PictureBuilder sketch) {
        List<Line> lines = new ArrayList<>();
        for (DrawnCity from : towns.values()) {
            for (CityLink link : from.city().getLinks()) {
                end(link).ifPresent(to -> {
                    boolean twoWay = to.city().linksTo(from.city());
                    if (!twoWay || from.city().getNumber() < to.city().getNumber()) {
                        sketch.add(marks.road(from, to, twoWay, CityReferences.originOf(link)));
                        lines.add(new Line(from.at(), to.at()));
                    }
                });
            }
        }
        return lines;
    }

    private void city(DrawnCity town, PictureBuilder sketch) {
        City city = town.city();
        List<Shape> shapes = new ArrayList<>(List.of(new Circle(town.at(), town.reach(), Paint.NONE)));
        town.worst()
                .ifPresent(severity ->
                        shapes.add(new Circle(town.at(), town.radius() + 2, Paint.stroked(Badge.colour(severity), 2))));
        shapes.addAll(MapSymbols.city(town.at(), city.getOwner(), city.getIncome(), city.getFort(), town.capital()));
        sketch.add(marks.city(town, shapes).with(marks.highlight(town)));
        town.problems().stream()
                .min(Comparator.comparing(Diagnostic::severity))
                .ifPresent(worst -> sketch.add(
                        Mark.of(Badge.of(worst.severity(), town.badge())).about(worst.message(), worst.span())));
    }
}
