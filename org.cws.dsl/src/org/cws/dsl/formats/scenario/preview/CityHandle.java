package org.cws.dsl.formats.scenario.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.formats.scenario.model.City;
import org.cws.dsl.formats.scenario.schema.MapSchema;
import org.cws.dsl.formats.scenario.source.MapEdit;
import org.cws.dsl.formats.scenario.values.Position;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.draw.Box;
import org.cws.dsl.tools.draw.Colour;
import org.cws.dsl.tools.draw.Font;
import org.cws.dsl.tools.draw.Handle;
import org.cws.dsl.tools.draw.Paint;
import org.cws.dsl.tools.draw.Picture;
import org.cws.dsl.tools.draw.Point;
import org.cws.dsl.tools.draw.Shape;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/**
 * Moves a city. A variant gets a position of its own, so that what it extends stays as it is; any other declaration
 * has the city's {@code at} rewritten where that stands.
 *
 * @param written the declaration that is shown
 */
record CityHandle(City city, Projection projection, Node written, List<Node> contributors) implements Handle {
    @Override
    public Point at() {
        return projection.toPicture(city.position());
    }

    @Override
    public String hint() {
        return "Drag a city to move it.";
    }

    @Override
    public String effect() {
        Span coordinates = city.position().x().origin();
        return contributors.stream()
                .filter(other -> other != written
                        && !overrides()
                        && other.places().whole().contains(coordinates))
                .findFirst()
                .map(other -> "Drag to move it in " + other.title() + ", for every scenario that uses that map.")
                .orElse("Drag to move it in " + written.title() + ".");
    }

    @Override
    public Drop dropAt(Point point) {
        Position position = projection.toGame(point);
        String at = "at " + position.x() + ", " + position.y();
        return new Drop(
                projection.toPicture(position),
                ghost(projection.toPicture(position), at),
                overrides() ? override(at) : rewrite(position));
    }

    private List<Shape> ghost(Point to, String at) {
        String caption = city.label() + " " + at;
        double half = Font.STRONG.width(caption) / 2 + 6;
        Point middle = new Point(Math.max(half, Math.min(Picture.WIDE - half, to.x())), to.y() - 22);
        List<Shape> shapes = new ArrayList<>(List.of(
                Shape.line(at(), to, Paint.stroked(Colour.INK, 1).withDashes()),
                new Shape.Rectangle(
                        new Box(middle.x() - half, middle.y() - 10, 2 * half, 20), 4, Paint.filled(Colour.INK)),
                new Shape.Text(middle, Shape.Align.MIDDLE, caption, Font.STRONG.in(Colour.WHITE))));
        shapes.addAll(MapSymbols.city(to, city.owner(), city.income(), city.fort(), false));
        return shapes;
    }

    private boolean overrides() {
        return written.child(CommonSchema.EXTENDS).isPresent()
                && !written.places().whole().contains(city.position().x().origin());
    }

    private TextEdit rewrite(Position position) {
        Span x = city.position().x().origin();
        Span y = city.position().y().origin();
        return new TextEdit(
                x.through(y), position.x() + x.source().span(x.end(), y.start()).text() + position.y());
    }

    private TextEdit override(String at) {
        String statement = MapSchema.CITY.keyword() + " " + city.name() + " " + at;
        Optional<Node> map =
                written.member() == MapSchema.MAP ? Optional.of(written) : written.child(MapSchema.SCENARIO_MAP);
        return map.stream()
                .flatMap(block -> block.children(MapSchema.CITY).stream())
                .filter(own -> own.nameText().equals(city.name().value()) && own.modifier() != Modifier.REMOVE)
                .findFirst()
                .map(own -> new TextEdit(own.shownText().origin().after(), " " + at))
                .orElseGet(() -> new MapEdit(written).add(statement).edits().get(0));
    }
}
