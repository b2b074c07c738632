package org.cws.dsl.games.civilwar.scenario.preview;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__AT;

import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Badge;
import org.cws.dsl.draw.CaretHighlight;
import org.cws.dsl.draw.Easel;
import org.cws.dsl.draw.LabelPlacer.Line;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Scene;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Circle;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** The map: cities, roads, armies and fleets, in the game's own coordinates. */
final class MapPanel {
    /** A map with more than the game's 40 is an error; this bounds the work of laying it out. */
    private static final int MOST_CITIES = 2 * MapSchema.CITY_COUNT;

    private static final int MOST_ZOOM = 6;

    private final Projection projection;
    private final Map<City, DrawnCity> towns = new LinkedHashMap<>();
    private final DrawnMap drawn;
    private final MapMarks marks;
    private final Easel easel;
    private final ListMultimap<String, Span> mentions;

    /** A map on its own has no scenario. */
    MapPanel(CityMap map, Optional<Scenario> scenario, OpeningAttacks attacks, Illustrator.Context context) {
        this.easel = context.easel().orElseGet(Easel::blank);
        this.projection = Projection.of(
                map.getCities().stream().filter(MapPanel::hasPlace).toList());
        this.drawn = new DrawnMap(map, scenario, projection, towns.values());
        this.mentions = CityOccurrences.in(context.contributors());
        this.marks = new MapMarks(drawn, attacks, context);
        map.getCities().stream().limit(MOST_CITIES).filter(MapPanel::hasPlace).forEach(city -> {
            boolean capital = drawn.sides().stream().anyMatch(side -> side.getCapital() == city);
            List<Diagnostic> problems = DrawnCity.problemsOf(city, drawn.sides(), context);
            towns.put(city, new DrawnCity(city, projection.toPicture(city.getAt()), capital, problems));
        });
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
        new MapLabels(drawn, marks, sketch).draw(roads(sketch), gameLabels, easel);
        towns.values().forEach(town -> city(town, sketch));
        MapKey.draw(new SignLegend(sketch), drawn, towns.values().stream().anyMatch(this::hasOneWayRoad));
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
        int hidden = drawn.map().getCities().size() - towns.size();
        if (hidden > 0) {
            notes.add("Not shown, because of errors: " + Wording.count(hidden, "city", "cities") + ".");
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
        sketch.add(marks.city(town, shapes).with(new CaretHighlight(mentions.get(town.name()), town.ring())));
        town.problems().stream()
                .min(Comparator.comparing(Diagnostic::severity))
                .ifPresent(worst -> sketch.add(
                        Mark.of(Badge.of(worst.severity(), town.badge())).about(worst.message(), worst.span())));
    }
}
