package org.cws.dsl.tools.preview;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.draw.Badge;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Rectangle;
import org.cws.dsl.draw.SignLegend;
import org.cws.dsl.draw.Viewpoint;
import org.cws.dsl.tree.Quoting;

/** A page arranged for a window of some width, as the style sheet of a report arranges it for a browser. */
public record ArrangedPage(double height, List<Placed> pictures) {
    /** Where a zoomable picture shows on the sheet. */
    public record Frame(Box box, double mostZoom) {}

    /** A picture with the place of its top left corner, and how much it is magnified. */
    public record Placed(Picture picture, Point corner, double scale, Optional<Frame> frame) {
        Placed(Picture picture, Point corner, double scale) {
            this(picture, corner, scale, Optional.empty());
        }

        /** What it takes of the sheet. */
        public Box bounds() {
            return frame.map(Frame::box)
                    .orElseGet(
                            () -> new Box(corner.x(), corner.y(), picture.width() * scale, picture.height() * scale));
        }

        private boolean shows(Point onSheet) {
            return frame.isEmpty() || bounds().contains(onSheet);
        }

        private Placed seenFrom(Viewpoint view) {
            Box box = bounds();
            Point shifted = box.centre()
                    .plus(
                            -view.centre().x() * view.zoom() * box.width(),
                            -view.centre().y() * view.zoom() * box.height());
            return new Placed(picture, shifted, view.zoom() * box.width() / picture.width(), frame);
        }

        private Placed magnified(double factor) {
            Box box = bounds();
            return new Placed(
                    picture,
                    new Point(corner.x() * factor, corner.y() * factor),
                    scale * factor,
                    frame.map(was -> new Frame(
                            new Box(box.x() * factor, box.y() * factor, box.width() * factor, box.height() * factor),
                            was.mostZoom)));
        }

        public Point toPicture(Point onSheet) {
            return new Point((onSheet.x() - corner.x()) / scale, (onSheet.y() - corner.y()) / scale);
        }

        public Point toSheet(Point inPicture) {
            return corner.plus(inPicture.x() * scale, inPicture.y() * scale);
        }
    }

    /** A mark, and the picture that holds it. */
    public record Hit(Placed placed, Mark mark) {}

    /** Shapes to draw over a picture for the moment. */
    public record Overlay(Placed placed, List<Shape> shapes) {}

    public static final ArrangedPage EMPTY = new ArrangedPage(0, List.of());

    private static final double MARGIN = 10;
    /** The width at which a wide picture has its natural size. */
    public static final int FULL_WIDTH = (int) (Picture.WIDE + 2 * Panel.PADDING + 2 * MARGIN);

    private static final double COLUMN = Picture.NARROW + 2 * Panel.PADDING;
    private static final double LEAST_WIDTH = 200;
    private static final double MOST_MAGNIFIED = 1.3;
    /** A further column is worth shrinking all of them to this. */
    private static final double LEAST_MAGNIFIED = 0.85;

    private static final int MOST_COLUMNS = 3;
    private static final Font TITLE = new Font(20, true, Colour.INK);

    /** A panel with layers shows the one of this title, or else its first. */
    public static ArrangedPage of(Page page, double windowWidth, String layer) {
        double width = Math.max(LEAST_WIDTH, windowWidth) - 2 * MARGIN;
        int columns =
                (int) Math.max(1, Math.min(MOST_COLUMNS, (width + Panel.GAP) / (COLUMN * LEAST_MAGNIFIED + Panel.GAP)));
        double column = (width + Panel.GAP) / columns - Panel.GAP;
        List<Placed> placed = new ArrayList<>();
        Picture head = head(page, width);
        placed.add(new Placed(head, new Point(MARGIN, MARGIN), 1));
        double[] bottoms = new double[columns];
        Arrays.fill(bottoms, head.height() + 2 * MARGIN);
        for (Panel panel : page.panels()) {
            int span = panel.isWide() ? Math.min(2, columns) : 1;
            int first = IntStream.rangeClosed(0, columns - span)
                    .boxed()
                    .min(Comparator.comparingDouble(i -> Math.max(bottoms[i], bottoms[i + span - 1])))
                    .orElseThrow();
            Point corner = new Point(
                    MARGIN + first * (column + Panel.GAP), Math.max(bottoms[first], bottoms[first + span - 1]));
            double height = card(panel, layer, corner, span * (column + Panel.GAP) - Panel.GAP, placed);
            Arrays.fill(bottoms, first, first + span, corner.y() + height + Panel.GAP);
        }
        double top = Arrays.stream(bottoms).max().orElseThrow();
        Picture problems = problems(page, width);
        placed.add(new Placed(problems, new Point(MARGIN, top), 1));
        return new ArrangedPage(top + problems.height() + MARGIN, List.copyOf(placed));
    }

    /** The same arrangement with everything larger, for a display with small pixels. */
    public ArrangedPage magnified(double factor) {
        return new ArrangedPage(
                height * factor,
                pictures.stream().map(placed -> placed.magnified(factor)).toList());
    }

    /** The same arrangement with its zoomable picture moved within its frame. */
    public ArrangedPage seenFrom(Viewpoint view) {
        return new ArrangedPage(
                height,
                pictures.stream()
                        .map(placed -> placed.frame.isPresent() ? placed.seenFrom(view) : placed)
                        .toList());
    }

    public Optional<Placed> zoomable() {
        return pictures.stream().filter(placed -> placed.frame.isPresent()).findFirst();
    }

    public Optional<Frame> frame() {
        return zoomable().flatMap(Placed::frame);
    }

    /** The pictures that show between two heights. */
    public List<Placed> between(double top, double bottom) {
        return pictures.stream()
                .filter(placed ->
                        placed.bounds().y() - MARGIN < bottom && placed.bounds().bottom() + MARGIN > top)
                .toList();
    }

    public Optional<Hit> hit(Point point) {
        return pictures.stream()
                .filter(placed -> placed.shows(point))
                .flatMap(placed ->
                        placed.picture.markAt(placed.toPicture(point)).map(mark -> new Hit(placed, mark)).stream())
                .findFirst();
    }

    public List<MenuEntry> menuAt(Point point) {
        return pictures.stream()
                .filter(placed -> placed.shows(point))
                .flatMap(placed -> placed.picture.menuAt(placed.toPicture(point)).stream())
                .findFirst()
                .orElse(List.of());
    }

    /** The highlights of the marks of which the innermost text around a caret speaks. */
    public List<Overlay> highlightsAt(Path file, int offset) {
        SortedMap<Integer, List<Overlay>> byLength = new TreeMap<>();
        for (Placed placed : pictures) {
            placed.picture.marks().stream()
                    .flatMap(mark -> mark.highlight().stream())
                    .forEach(highlight -> highlight
                            .tightestAround(file, offset)
                            .ifPresent(length -> byLength.computeIfAbsent(length, any -> new ArrayList<>())
                                    .add(new Overlay(placed, highlight.shapes()))));
        }
        return byLength.values().stream().findFirst().orElse(List.of());
    }

    private static Picture head(Page page, double width) {
        PictureBuilder sketch = new PictureBuilder(width);
        sketch.write(
                page.kind() + " " + page.name()
                        + (page.title().equals(page.name()) ? "" : " " + Quoting.quote(page.title())),
                TITLE);
        sketch.write(page.description(), Font.BODY.in(Colour.MUTED));
        return sketch.picture();
    }

    private static double card(Panel panel, String layerTitle, Point corner, double width, List<Placed> placed) {
        double room = width - 2 * Panel.PADDING;
        Picture fitting = panel.narrow()
                .filter(any -> room < LEAST_MAGNIFIED * panel.picture().width())
                .map(Supplier::get)
                .orElse(panel.picture());
        double scale = Math.min(MOST_MAGNIFIED, room / fitting.width());
        PictureBuilder words = new PictureBuilder(room);
        words.write(panel.title(), Font.HEADING);
        words.strip(6);
        Optional<Panel.Layer> layer = panel.layers().stream()
                .filter(offered -> offered.title().equals(layerTitle))
                .findFirst()
                .or(() -> panel.layers().stream().findFirst());
        if (panel.isZoomable()) {
            ViewButtons.draw(words, panel.layers(), layer);
        }
        Box gap = words.strip(fitting.height() * scale);
        layer.map(shown -> shown.key().get()).filter(key -> !key.isEmpty()).ifPresent(key -> {
            words.strip(4);
            SignLegend legend = new SignLegend(words);
            key.forEach(swatch -> legend.area(swatch.text(), swatch.colour()));
        });
        for (String note : panel.notes()) {
            words.strip(6);
            words.write(note, Font.SMALL);
        }
        Box card = new Box(0, 0, width, words.picture().height() + 2 * Panel.PADDING);
        Mark ground = Mark.of(new Rectangle(card, 6, Paint.filled(Colour.WHITE).outlined(Colour.RULE, 1)));
        Point inside = corner.plus(Panel.PADDING, Panel.PADDING);
        placed.add(new Placed(new Picture(width, card.height(), List.of(ground)), corner, 1));
        placed.add(new Placed(words.picture(), inside, 1));
        Picture picture = layer.map(Panel.Layer::picture).orElse(fitting);
        Point at = inside.plus((room - picture.width() * scale) / 2, gap.y());
        Frame frame = new Frame(new Box(at.x(), at.y(), picture.width() * scale, gap.height()), panel.mostZoom());
        placed.add(new Placed(picture, at, scale, Optional.of(frame).filter(any -> panel.isZoomable())));
        return card.height();
    }

    private static Picture problems(Page page, double width) {
        PictureBuilder sketch = new PictureBuilder(width);
        if (!page.problems().isEmpty()) {
            sketch.write("Problems", Font.HEADING);
        }
        for (Diagnostic problem : page.problems()) {
            double top = sketch.strip(4).bottom();
            List<Shape> shapes = new ArrayList<>(Badge.of(problem.severity(), new Point(7, top + 8)));
            shapes.addAll(
                    sketch.paragraph(problem.message() + " (" + problem.span().fileAndLine() + ")", Font.BODY, 20));
            sketch.add(Mark.of(shapes).about(problem.details().note(), problem.span()));
        }
        return sketch.picture();
    }
}
