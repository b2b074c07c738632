package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Font;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.NumberLabels;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.PictureBuilder;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;

/** The panels that the Preview view gives to an audit: the map with its layers, and the findings. */
final class AuditPanels {
    private static final double TALLEST = 0.8 * Picture.WIDE;

    /** How many times a pixel of the bitmap can be magnified, and is when a finding is shown. */
    private static final double CLOSEST = 4;

    private static final double CLOSE = 1;
    private static final int LISTED = 25;
    private static final double INDENT = 16;

    private final Audit audit;
    private final double unit;

    private AuditPanels(Audit audit) {
        this.audit = audit;
        unit = Math.min(
                Picture.WIDE / audit.bitmap().width(), TALLEST / audit.bitmap().height());
    }

    static List<Panel> of(Audit audit) {
        AuditPanels panels = new AuditPanels(audit);
        return List.of(panels.map(), panels.findings());
    }

    private Panel map() {
        List<Panel.Layer> layers = MapLayer.allOf(audit.map()).stream()
                .map(layer -> new Panel.Layer(layer.title(), picture(layer), layer.key()))
                .toList();
        return new Panel(
                        audit.verdict(),
                        layers.get(0).picture(),
                        "Point at a hex for its values, and right-click it for its rows.",
                        Estimate.FORMULA)
                .zoomable(Math.max(2, CLOSEST / unit), layers);
    }

    private Picture picture(MapLayer layer) {
        return new Picture(
                audit.bitmap().width() * unit,
                audit.bitmap().height() * unit,
                List.of(),
                Optional.of(new LayerScene(audit, layer, unit)));
    }

    private Panel findings() {
        PictureBuilder sketch = new PictureBuilder(Picture.NARROW);
        sketch.write(audit.summary(), Font.BODY);
        audit.findingsByKind().forEach((kind, findings) -> {
            sketch.strip(8);
            findings.stream().limit(LISTED).forEach(finding -> add(finding, sketch));
            if (findings.size() > LISTED) {
                sketch.add(Mark.of(sketch.paragraph(
                        "And " + NumberLabels.whole(findings.size() - LISTED) + " more, which the map rings.",
                        Font.BODY,
                        INDENT)));
            }
            sketch.add(Mark.of(sketch.paragraph(kind.advice(), Font.SMALL, INDENT)));
        });
        return new Panel("Problems", sketch.picture());
    }

    private void add(Finding finding, PictureBuilder sketch) {
        double top = sketch.strip(2).bottom();
        List<Shape> shapes = new ArrayList<>(sketch.paragraph(finding.message(), Font.BODY, INDENT));
        shapes.add(
                0,
                new Shape.Rectangle(
                        new Box(0, top, sketch.width(), sketch.strip(0).y() - top), 0, Paint.NONE));
        shapes.add(new Shape.Circle(new Point(6, top + 8), 4, Paint.stroked(MapLayer.colourOf(finding), 2)));
        Point place = new Point(
                finding.at().x() / audit.bitmap().width(),
                finding.at().y() / audit.bitmap().height());
        sketch.add(Mark.of(shapes).steering("Show it on the map", view -> view.at(place, CLOSE / unit)));
    }
}
