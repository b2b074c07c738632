package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.LabelPlacer;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.text.Span;

/** The map of a scenario without errors, with a share from 0 to 1 as a disc at each city. */
public final class CityShareMap {
    private static final double RADIUS = 7.5;
    private static final double LONGEST_LABEL = 110;
    private static final int ARC_STEPS = 24;

    /** The words follow the city's name in its tip. */
    public record Share(double value, String words) {}

    private CityShareMap() {}

    /** The function gets a city's number. */
    public static Picture of(Scenario scenario, IntFunction<Share> shareOf) {
        List<City> cities = scenario.getMap().getCities();
        Projection projection = Projection.of(cities);
        List<DrawnCity> towns = cities.stream()
                .map(city -> new DrawnCity(
                        city,
                        projection.toPicture(city.getAt()),
                        scenario.getUnion().getCapital() == city
                                || scenario.getRebel().getCapital() == city,
                        List.of()))
                .toList();
        PictureBuilder sketch = new PictureBuilder(Picture.WIDE);
        sketch.strip(projection.frame().bottom());
        MapBackdrop.draw(sketch, projection, towns);
        List<LabelPlacer.Line> roads = roads(towns);
        roads.forEach(road -> sketch.add(Shape.line(road.from(), road.to(), MapSymbols.ROAD)));
        List<Share> shares = towns.stream()
                .map(town -> shareOf.apply(town.city().getNumber()))
                .toList();
        List<Shape.Text> labels = towns.stream()
                .map(town -> label(town, shares.get(town.city().getNumber() - 1)))
                .toList();
        List<LabelPlacer.Place> places = new LabelPlacer(
                        projection.frame().grown(-2),
                        towns.stream()
                                .map(town -> Box.around(town.at(), RADIUS))
                                .toList(),
                        roads,
                        Map.of())
                .place(labels.stream()
                        .map(label -> new LabelPlacer.Wish(
                                label.text(),
                                label.at(),
                                RADIUS,
                                label.box().width(),
                                label.box().height(),
                                1))
                        .toList());
        places.stream()
                .filter(LabelPlacer.Place::isRemote)
                .forEach(place ->
                        sketch.add(Shape.line(place.wish().anchor(), place.tie(), Paint.stroked(Colour.INK, 0.6))));
        for (int i = 0; i < towns.size(); i++) {
            Shape.Text label = labels.get(i);
            List<Shape> shapes = disc(towns.get(i), shares.get(i).value);
            shapes.add(new Shape.Text(
                    places.get(i).box().centre(), label.align(), label.text(), label.font(), label.halo()));
            sketch.add(Mark.of(shapes).about(towns.get(i).label() + " " + shares.get(i).words, Span.NOWHERE));
        }
        return sketch.picture();
    }

    private static List<LabelPlacer.Line> roads(List<DrawnCity> towns) {
        return towns.stream()
                .flatMap(from -> towns.stream()
                        .filter(to -> from.city().getNumber() < to.city().getNumber()
                                && (from.city().linksTo(to.city()) || to.city().linksTo(from.city())))
                        .map(to -> new LabelPlacer.Line(from.at(), to.at())))
                .toList();
    }

    private static Shape.Text label(DrawnCity town, Share share) {
        Font font = new Font(10.5, town.capital(), share.value > 0 ? Colour.INK : Colour.MUTED);
        String percent = share.value > 0 ? " " + Math.max(1, Math.round(100 * share.value)) + "%" : "";
        return new Shape.Text(
                town.at(),
                Shape.Align.MIDDLE,
                font.fit(town.label(), LONGEST_LABEL) + percent,
                font,
                Optional.of(MapSymbols.tint(town.city().getOwner())));
    }

    private static List<Shape> disc(DrawnCity town, double share) {
        Point at = town.at();
        Paint rim = Paint.filled(Colour.WHITE)
                .outlined(MapSymbols.colour(town.city().getOwner()), 1.4);
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Circle(at, RADIUS, rim)));
        if (share > 0) {
            List<Point> corners = new ArrayList<>(List.of(at));
            IntStream.rangeClosed(0, ARC_STEPS)
                    .forEach(step -> corners.add(at.polar(RADIUS - 1, 360 * share * step / ARC_STEPS - 90)));
            shapes.add(Shape.polygon(corners, Paint.filled(Colour.INK)));
        }
        return shapes;
    }
}
