package org.cws.dsl.ui.preview;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Scene;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.ui.preferences.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontMetrics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Control;

/** Draws the core's shapes with SWT. */
final class ShapePainter {
    /** SWT's fonts come in whole points, so texts are drawn in one large font and scaled. */
    private static final int POINTS = 36;

    private static final double PIXELS_PER_POINT = 96.0 / 72;
    private static final String SAMPLE = "Washington 1861";

    /** A font, with the size that it has in the units of a picture, and how far down its baseline is. */
    private record Face(Font font, double size, double ascent) {}

    private final Map<Boolean, Face> faces = new HashMap<>();
    private final Control control;

    ShapePainter(Control control) {
        this.control = control;
    }

    /** A colour as it suits the background that the theme has given the control. */
    Color themed(Colour colour) {
        return color(Palette.on(control.getBackground().getRGB()) == Palette.DARK ? colour.inDarkTheme() : colour);
    }

    /**
     * How much larger than SWT's coordinates the display's text is, in quarters. SWT scales coordinates by whole numbers
     * only, so at 150% nothing but the fonts tells.
     */
    double displayScale() {
        GC gc = new GC(control);
        try {
            double size = faces.computeIfAbsent(false, bold -> measure(gc, bold)).size;
            return Math.max(1, Math.round(4 * size / (POINTS * PIXELS_PER_POINT)) / 4.0);
        } finally {
            gc.dispose();
        }
    }

    static Color color(Colour colour) {
        return new Color(colour.red(), colour.green(), colour.blue());
    }

    static Rectangle onScreen(Box box, Point scrolled) {
        int x = (int) Math.round(box.x() - scrolled.x());
        int y = (int) Math.round(box.y() - scrolled.y());
        return new Rectangle(x, y, (int) Math.round(box.width()), (int) Math.round(box.height()));
    }

    /** Draws what is in sight of a picture's scene, if it has one. With pixels larger than 1 it leaves out the shapes. */
    void drawScene(GC gc, ArrangedPage.Placed placed, Point scrolled, int pixelSize) {
        if (placed.picture().scene().isEmpty()) {
            return;
        }
        Scene scene = placed.picture().scene().get();
        Box extent = scene.extent(placed.picture());
        Box onSheet = Box.between(
                placed.toSheet(new Point(extent.x(), extent.y())),
                placed.toSheet(new Point(extent.right(), extent.bottom())));
        Rectangle seen = onScreen(onSheet, scrolled)
                .intersection(onScreen(placed.bounds(), scrolled))
                .intersection(gc.getClipping());
        if (seen.isEmpty()) {
            return;
        }
        Point corner = placed.toPicture(scrolled.plus(seen.x, seen.y));
        Box part = new Box(corner.x(), corner.y(), seen.width / placed.scale(), seen.height / placed.scale());
        int width = Math.max(1, seen.width / pixelSize);
        int height = Math.max(1, seen.height / pixelSize);
        ImageData data = new ImageData(width, height, Integer.SIZE, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        ByteBuffer.wrap(data.data).asIntBuffer().put(scene.pixels(part, width, height));
        Image image = new Image(gc.getDevice(), data);
        gc.setInterpolation(SWT.NONE);
        gc.drawImage(image, 0, 0, width, height, seen.x, seen.y, seen.width, seen.height);
        image.dispose();
        if (pixelSize == 1) {
            draw(gc, placed, scrolled, scene.shapes(part, placed.scale()));
        }
    }

    /** Draws shapes of a picture on a sheet that is scrolled to a point. */
    void draw(GC gc, ArrangedPage.Placed placed, Point scrolled, List<Shape> shapes) {
        gc.setAdvanced(true);
        gc.setAntialias(SWT.ON);
        gc.setTextAntialias(SWT.ON);
        for (Shape shape : shapes) {
            Transform transform = new Transform(gc.getDevice());
            Path path = new Path(gc.getDevice());
            try {
                transform.translate((float) (placed.corner().x() - scrolled.x()), (float)
                        (placed.corner().y() - scrolled.y()));
                transform.scale((float) placed.scale(), (float) placed.scale());
                if (shape instanceof Shape.Text text) {
                    write(gc, text, transform);
                } else {
                    gc.setTransform(transform);
                    paint(gc, path, trace(shape, path));
                }
            } finally {
                gc.setTransform(null);
                path.dispose();
                transform.dispose();
            }
        }
    }

    private static Paint trace(Shape shape, Path path) {
        if (shape instanceof Shape.Rectangle rectangle) {
            trace(rectangle.box(), rectangle.radius(), path);
            return rectangle.paint();
        } else if (shape instanceof Shape.Circle circle) {
            trace(Box.around(circle.centre(), circle.radius()), circle.radius(), path);
            return circle.paint();
        }
        Shape.Polyline line = (Shape.Polyline) shape;
        for (int i = 0; i < line.points().size(); i++) {
            Point point = line.points().get(i);
            if (i == 0) {
                path.moveTo((float) point.x(), (float) point.y());
            } else {
                path.lineTo((float) point.x(), (float) point.y());
            }
        }
        if (line.closed()) {
            path.close();
        }
        return line.paint();
    }

    private static void trace(Box box, double radius, Path path) {
        float x = (float) box.x();
        float y = (float) box.y();
        float round = (float) Math.min(2 * radius, Math.min(box.width(), box.height()));
        if (round <= 0) {
            path.addRectangle(x, y, (float) box.width(), (float) box.height());
            return;
        }
        float right = (float) box.right() - round;
        float bottom = (float) box.bottom() - round;
        path.moveTo(right + round, y + round / 2);
        path.addArc(right, y, round, round, 0, 90);
        path.addArc(x, y, round, round, 90, 90);
        path.addArc(x, bottom, round, round, 180, 90);
        path.addArc(right, bottom, round, round, 270, 90);
        path.close();
    }

    private void paint(GC gc, Path path, Paint paint) {
        paint.fill().ifPresent(colour -> {
            gc.setBackground(themed(colour));
            gc.fillPath(path);
        });
        paint.line().ifPresent(colour -> {
            LineAttributes line = new LineAttributes((float) paint.lineWidth(), SWT.CAP_ROUND, SWT.JOIN_ROUND);
            if (paint.dashed()) {
                line.style = SWT.LINE_CUSTOM;
                line.dash = new float[] {(float) paint.dash(), (float) paint.dash()};
            }
            gc.setLineAttributes(line);
            gc.setForeground(themed(colour));
            gc.drawPath(path);
        });
    }

    /** A text is narrowed to the room that the core gave it, should this system's font be wider. */
    private void write(GC gc, Shape.Text text, Transform transform) {
        Face face = faces.computeIfAbsent(text.font().bold(), bold -> measure(gc, bold));
        gc.setFont(face.font);
        double scale = text.font().size() / face.size;
        double natural = gc.stringExtent(text.text()).x * scale;
        if (natural <= 0) {
            return;
        }
        Box box = text.box();
        double width = Math.min(natural, box.width());
        transform.translate(
                (float) (box.x() + (box.width() - width) * text.align().share()),
                (float) (text.baseline() - face.ascent * scale));
        transform.scale((float) (scale * width / natural), (float) scale);
        gc.setTransform(transform);
        text.halo().ifPresent(halo -> {
            gc.setForeground(themed(halo));
            for (int degrees = 0; degrees < 360; degrees += 45) {
                Point shift = new Point(0, 0).polar(Shape.Text.HALO_WIDTH / 2 / scale, degrees);
                gc.drawString(text.text(), (int) shift.x(), (int) shift.y(), true);
            }
        });
        gc.setForeground(themed(text.font().colour()));
        gc.drawString(text.text(), 0, 0, true);
    }

    private Face measure(GC gc, boolean bold) {
        Font font = new Font(gc.getDevice(), "Arial", POINTS, bold ? SWT.BOLD : SWT.NORMAL);
        gc.setFont(font);
        FontMetrics metrics = gc.getFontMetrics();
        double size = gc.stringExtent(SAMPLE).x / new org.cws.dsl.draw.Font(1, bold, Colour.INK).width(SAMPLE);
        return new Face(font, size, metrics.getLeading() + metrics.getAscent());
    }

    void dispose() {
        faces.values().forEach(face -> face.font.dispose());
    }
}
