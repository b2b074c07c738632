package org.cws.dsl.ui.preview;

import java.util.function.Consumer;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/** The painted page, kept while something is dragged over it: painting a map anew takes longer than a frame. */
final class Backdrop {
    private Image image;
    private ArrangedPage sheet;
    private Point scrolled;

    /** It calls the painter only if it shows another page, or another part of it. */
    void draw(GC gc, Rectangle area, ArrangedPage shown, Point corner, Consumer<GC> painter) {
        if (image == null || shown != sheet || !corner.equals(scrolled)) {
            dispose();
            sheet = shown;
            scrolled = corner;
            image = new Image(gc.getDevice(), area.width, area.height);
            GC onImage = new GC(image);
            try {
                painter.accept(onImage);
            } finally {
                onImage.dispose();
            }
        }
        gc.drawImage(image, 0, 0);
    }

    void dispose() {
        if (image != null) {
            image.dispose();
            image = null;
        }
    }
}
