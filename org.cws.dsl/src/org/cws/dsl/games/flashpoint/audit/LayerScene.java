package org.cws.dsl.games.flashpoint.audit;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.CaretHighlight;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Scene;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.text.Span;

/** A layer of a map in the Preview view: its pixels, its labels, the rings of its findings, and a mark for each hex. */
final class LayerScene implements Scene {
    /** Hexes are labelled once they are so many pixels of the screen tall. */
    private static final double LABELLED = 36;

    private static final double RING = 22;
    private static final int MOST_RINGS = 300;

    private final Map<Integer, Mark> marks = new ConcurrentHashMap<>();
    private final Audit audit;
    private final HexMap map;
    private final MapLayer layer;
    private final Supplier<LayerPainter> painter;

    /** The picture's units for a pixel of the bitmap. */
    private final double unit;

    LayerScene(Audit audit, MapLayer layer, double unit) {
        this.audit = audit;
        this.map = audit.map();
        this.layer = layer;
        this.unit = unit;
        painter = Suppliers.memoize(() -> new LayerPainter(map, layer));
    }

    private Box inBitmap(Box part) {
        return new Box(part.x() / unit, part.y() / unit, part.width() / unit, part.height() / unit);
    }

    private Point inPicture(Point point) {
        return new Point(point.x() * unit, point.y() * unit);
    }

    @Override
    public int[] pixels(Box part, int width, int height) {
        return painter.get().paint(inBitmap(part), width, height);
    }

    @Override
    public List<Shape> shapes(Box part, double scale) {
        Box seen = inBitmap(part).grown(HexGrid.HALF);
        List<Shape> shapes = new ArrayList<>();
        for (int hex = 0;
                HexGrid.HEIGHT * unit * scale >= LABELLED && hex < map.grid().size();
                hex++) {
            Point centre = map.grid().centre(hex);
            if (seen.contains(centre)) {
                addLabel(hex, inPicture(centre), Math.min(15 / scale, 19 * unit), shapes);
            }
        }
        audit.findings().stream()
                .filter(finding -> seen.contains(finding.at()))
                .limit(MOST_RINGS)
                .forEach(finding -> {
                    double radius = Math.max(RING * unit, 5 / scale);
                    Point at = inPicture(finding.at());
                    shapes.add(new Shape.Circle(at, radius, Paint.stroked(Colour.WHITE.exactly(), 4 / scale)));
                    shapes.add(new Shape.Circle(at, radius, Paint.stroked(MapLayer.colourOf(finding), 2 / scale)));
                });
        return shapes;
    }

    /** On the bare bitmap it stands on a slip, above the roads' crossing. */
    private void addLabel(int hex, Point centre, double size, List<Shape> shapes) {
        String label = layer.label().apply(hex);
        Optional<Colour> tint = layer.tint().apply(hex);
        if (label.isEmpty()) {
            return;
        } else if (tint.isPresent()) {
            shapes.add(new Shape.Text(
                    centre,
                    Shape.Align.MIDDLE,
                    label,
                    new Font(size, false, tint.get().ink())));
            return;
        }
        Shape.Text text = new Shape.Text(
                centre.plus(0, -20 * unit),
                Shape.Align.MIDDLE,
                label,
                new Font(0.8 * size, false, Colour.INK.exactly()));
        shapes.add(new Shape.Rectangle(text.box().grown(size / 12), 0, Paint.filled(Colour.WHITE.exactly())));
        shapes.add(text);
    }

    @Override
    public Optional<Mark> markAt(Point point) {
        int hex = map.grid().hexAt(new Point(point.x() / unit, point.y() / unit));
        return hex == HexGrid.NONE ? Optional.empty() : Optional.of(marks.computeIfAbsent(hex, this::markOf));
    }

    @Override
    public Collection<Mark> marksSoFar() {
        return marks.values();
    }

    private Mark markOf(int hex) {
        List<Point> corners = IntStream.range(0, HexGrid.DIRECTIONS)
                .mapToObj(direction -> inPicture(map.grid().corner(hex, direction)))
                .toList();
        List<Shape> outline = List.of(
                Shape.polygon(corners, Paint.stroked(Mark.SINGLED_OUT.line().orElseThrow(), 6 * unit)));
        List<ScanRow> rows = map.rowsOf(hex);
        StringBuilder tip = new StringBuilder(map.describe(hex));
        audit.findings().stream()
                .filter(finding -> finding.hexes().contains(map.grid().id(hex)))
                .forEach(finding -> tip.append('\n').append(finding.message()));
        return Mark.of(outline)
                .about(
                        tip.toString(),
                        rows.isEmpty() ? Span.NOWHERE : rows.get(0).origin())
                .with(new CaretHighlight(List.of(), outline))
                .withMenu(at -> rows.stream()
                        .<MenuEntry>map(row -> new MenuEntry.Jump("Go to " + row.title(), row.origin()))
                        .toList());
    }
}
