package org.cws.dsl.ui.preview;

import java.util.Optional;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Viewpoint;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Turns Ctrl with the wheel, the keys + - and 0, and a drag on the ground into moves of a canvas's viewpoint. */
final class ZoomGestures {
    private static final double WHEEL_STEP = 1.25;

    private final PreviewCanvas canvas;

    ZoomGestures(PreviewCanvas canvas) {
        this.canvas = canvas;
        canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
        canvas.addListener(SWT.KeyDown, event -> {
            switch (event.character) {
                case '+', '=' -> canvas.glide(view -> view.zoomed(Viewpoint.STEP, Viewpoint.MIDDLE));
                case '-' -> canvas.glide(view -> view.zoomed(1 / Viewpoint.STEP, Viewpoint.MIDDLE));
                case '0' -> canvas.glide(Viewpoint::whole);
                default -> {}
            }
        });
    }

    private void wheel(Event event) {
        Point at = canvas.scrolled().plus(event.x, event.y);
        frameAround(at).filter(any -> (event.stateMask & SWT.MOD1) != 0).ifPresent(frame -> {
            event.doit = false;
            Point fixed = new Point(
                    (at.x() - frame.box().x()) / frame.box().width(),
                    (at.y() - frame.box().y()) / frame.box().height());
            double factor = Math.pow(WHEEL_STEP, Math.signum(event.count));
            canvas.glide(view -> view.zoomed(Math.min(factor, frame.mostZoom() / view.zoom()), fixed));
        });
    }

    /** Pulls the picture from one point of the sheet to another, if the drag began on it. Says whether it did. */
    boolean pull(Point began, Point from, Point to) {
        Optional<Box> frame = frameAround(began).map(ArrangedPage.Frame::box);
        frame.ifPresent(box -> canvas.glide(
                view -> view.pulled((to.x() - from.x()) / box.width(), (to.y() - from.y()) / box.height())));
        return frame.isPresent();
    }

    private Optional<ArrangedPage.Frame> frameAround(Point point) {
        return canvas.sheet().frame().filter(frame -> frame.box().contains(point));
    }
}
