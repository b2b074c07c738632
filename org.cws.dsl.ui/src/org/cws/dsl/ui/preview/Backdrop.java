package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/** The painted page, kept for dragging, panning and zooming: painting a map anew takes longer than a frame. */
final class Backdrop {
    private Image image;
    private ArrangedPage sheet;
    private List<Object> painted;

    /** It calls the painter only if it shows another page, or another part of it. */
    void draw(GC gc, Rectangle area, ArrangedPage shown, Point corner, Consumer<GC> painter) {
        List<Object> wanted = List.of(area, corner, gc.getBackground().getRGB());
        if (image == null || shown != sheet || !wanted.equals(painted)) {
            dispose();
            sheet = shown;
            painted = wanted;
            image = new Image(gc.getDevice(), Math.max(1, area.width), Math.max(1, area.height));
            GC onImage = new GC(image);
            try {
                painter.accept(onImage);
            } finally {
                onImage.dispose();
            }
        }
        gc.drawImage(image, 0, 0);
    }

    /** The page as it was last painted, if that differs from another only in its viewpoint. */
    Optional<ArrangedPage> before(ArrangedPage shown, Point corner) {
        return Optional.ofNullable(sheet)
                .filter(last -> image != null
                        && painted.contains(corner)
                        && last.zoomable().isPresent()
                        && last.zoomable().get().picture()
                                == shown.zoomable()
                                        .map(ArrangedPage.Placed::picture)
                                        .orElse(null));
    }

    /** Stretches what was painted of a zoomable picture to where that lies now. The caller clips it to the frame. */
    void stretch(GC gc, ArrangedPage.Placed now, Point scrolled) {
        ArrangedPage.Placed then = sheet.zoomable().orElseThrow();
        Rectangle from = ShapePainter.onScreen(then.bounds(), scrolled).intersection(image.getBounds());
        Point corner = now.toSheet(then.toPicture(scrolled.plus(from.x, from.y)));
        double factor = now.scale() / then.scale();
        Rectangle to = ShapePainter.onScreen(
                new Box(corner.x(), corner.y(), from.width * factor, from.height * factor), scrolled);
        if (!from.isEmpty() && !to.isEmpty()) {
            gc.setInterpolation(SWT.NONE);
            gc.drawImage(image, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height);
        }
    }

    void dispose() {
        if (image != null) {
            image.dispose();
            image = null;
        }
    }
}
