package org.cws.dsl.ui.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.edit.Change;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Selection;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Turns the mouse on a canvas into tips, selections, jumps to the source, drops, pans and context menus. */
final class MouseGestures {
    /** A hand that trembles less than this is clicking. */
    private static final int DRAG_THRESHOLD = 4;

    private record Press(ArrangedPage.Hit hit, Point at, boolean second) {}

    private final PreviewCanvas canvas;
    private final Consumer<Span> opened;
    private final Consumer<Change> changed;
    private final ContextMenu menu;
    private final ZoomGestures zooming;
    private Optional<Press> press = Optional.empty();
    private Optional<Handle.Drop> drop = Optional.empty();

    /** Where a button went down on nothing that can be dragged, and how far the picture has been pulled since. */
    private Optional<Point> ground = Optional.empty();

    private Optional<Point> pulledTo = Optional.empty();

    /** Whether a drag on the ground draws a box rather than pulls the picture, and whether Ctrl or Shift was down. */
    private boolean boxing;

    private boolean adding;

    MouseGestures(PreviewCanvas canvas, Consumer<Span> opened, Consumer<Change> changed) {
        this.canvas = canvas;
        this.opened = opened;
        this.changed = changed;
        this.menu = new ContextMenu(canvas, changed, opened);
        this.zooming = new ZoomGestures(canvas);
        canvas.addListener(SWT.MouseDown, this::down);
        // It counts only on release, since a quick click and then a drag begins with the same event.
        canvas.addListener(
                SWT.MouseDoubleClick, event -> press = press.map(held -> new Press(held.hit, held.at, true)));
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseUp, this::up);
        canvas.addListener(SWT.MenuDetect, this::openMenu);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                letGo();
                canvas.select(Selection.NONE);
            } else if (event.character == SWT.CR) {
                openSelection();
            }
        });
    }

    /** What a drag draws over the page, while there is one. */
    Optional<ArrangedPage.Overlay> ghost() {
        return press.flatMap(held -> drop.map(let -> new ArrangedPage.Overlay(held.hit.placed(), let.ghost())))
                .or(() -> box().flatMap(box -> canvas.sheet().zoomable().map(map -> boxGhost(box, map))));
    }

    private Optional<Box> box() {
        return ground.filter(any -> boxing).flatMap(from -> pulledTo.map(to -> Box.between(from, inFrame(to))));
    }

    private Point inFrame(Point point) {
        return canvas.sheet().frame().map(frame -> frame.box().nearest(point)).orElse(point);
    }

    private Selection selectedBy(Box box) {
        return (adding ? canvas.selection() : Selection.NONE).plus(canvas.sheet(), box);
    }

    private ArrangedPage.Overlay boxGhost(Box box, ArrangedPage.Placed map) {
        List<Shape> shapes = new ArrayList<>();
        selectedBy(box)
                .on(canvas.sheet())
                .forEach(hit -> shapes.addAll(hit.mark().outline()));
        Box inPicture = Box.between(
                map.toPicture(new Point(box.x(), box.y())), map.toPicture(new Point(box.right(), box.bottom())));
        shapes.add(new Shape.Rectangle(
                inPicture, 0, Paint.stroked(Colour.INK, 1 / map.scale()).withDashes()));
        return new ArrangedPage.Overlay(map, shapes);
    }

    private void down(Event event) {
        letGo();
        press = canvas.sheet()
                .hit(onSheet(event))
                .filter(hit -> event.button == 1)
                .map(hit -> new Press(hit, onSheet(event), false));
        adding = (event.stateMask & (SWT.MOD1 | SWT.SHIFT)) != 0;
        boxing = event.button == 1
                && (adding || !canvas.isZoomedIn())
                && canvas.hasGroups()
                && inFrame(onSheet(event)).equals(onSheet(event));
        ground = Optional.of(onSheet(event))
                .filter(any -> event.button < 3
                        && (adding && boxing
                                || press.flatMap(held -> handleOf(held.hit)).isEmpty()));
    }

    private void move(Event event) {
        Point to = onSheet(event);
        if (ground.isEmpty()) {
            press.ifPresentOrElse(held -> drag(held, event), () -> hover(event));
        } else if ((pulledTo.isPresent() || ground.get().distance(to) >= DRAG_THRESHOLD)
                && (boxing || zooming.pull(ground.get(), pulledTo.orElse(ground.get()), to))) {
            pulledTo = Optional.of(to);
            canvas.redraw();
            canvas.setToolTipText(null);
        }
    }

    private void up(Event event) {
        Optional<Change> change = drop.flatMap(Handle.Drop::change);
        Optional<Press> click = press.filter(held -> drop.isEmpty() && isNear(held, event));
        boolean dragged = pulledTo.isPresent() || drop.isPresent();
        box().map(this::selectedBy).ifPresent(canvas::select);
        letGo();
        change.ifPresent(changed);
        if (dragged) {
            return;
        }
        Optional<Mark> mark = click.map(held -> held.hit.mark());
        if (mark.flatMap(Mark::steering).isPresent()) {
            mark.flatMap(Mark::steering).ifPresent(canvas::steer);
        } else if (event.button == 1 && adding) {
            mark.map(canvas.selection()::toggling).ifPresent(canvas::select);
        } else if (event.button == 1) {
            canvas.select(mark.filter(any -> any.source().isPresent())
                    .map(Selection::of)
                    .orElse(Selection.NONE));
        }
        if (!adding && click.filter(Press::second).isPresent()) {
            openSelection();
        }
    }

    private void openSelection() {
        canvas.selectedPlaces().stream().findFirst().ifPresent(opened);
    }

    private void openMenu(Event event) {
        letGo();
        // Or else GTK shows the tip on top of the menu.
        canvas.setToolTipText(null);
        org.eclipse.swt.graphics.Point at = canvas.toControl(event.x, event.y);
        ArrangedPage sheet = canvas.isEditable() ? canvas.sheet() : ArrangedPage.EMPTY;
        Point point = canvas.scrolled().plus(at.x, at.y);
        Optional<Mark> mark = sheet.hit(point).map(ArrangedPage.Hit::mark);
        menu.offer(canvas.selection().menuAt(sheet, point));
        if (canvas.isEditable()) {
            menu.offerProperties(() -> {
                if (mark.filter(canvas.selection()::holds).isEmpty()) {
                    canvas.select(mark.map(Selection::of).orElse(Selection.NONE));
                }
            });
        }
    }

    private void hover(Event event) {
        Optional<ArrangedPage.Hit> hit = canvas.sheet().hit(onSheet(event));
        Optional<Handle> handle = hit.flatMap(this::handleOf);
        String tip = hit.map(found -> found.mark().tip()).orElse("")
                + handle.map(found -> "\n" + found.hint()).orElse("");
        String shown = tip.isEmpty() ? null : LegacyActionTools.escapeMnemonics(tip);
        if (!Objects.equals(shown, canvas.getToolTipText())) {
            canvas.setToolTipText(shown);
        }
        boolean leads = hit.filter(found -> found.mark().source().isPresent()
                        || found.mark().steering().isPresent())
                .isPresent();
        canvas.setCursor(canvas.getDisplay()
                .getSystemCursor(handle.isPresent() ? SWT.CURSOR_SIZEALL : leads ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW));
    }

    private void drag(Press held, Event event) {
        if (drop.isPresent() || !isNear(held, event)) {
            Point from = held.hit.placed().toPicture(held.at);
            Point to = held.hit.placed().toPicture(onSheet(event));
            drop = handleOf(held.hit)
                    .map(handle -> handle.dropAt(handle.at().plus(to.x() - from.x(), to.y() - from.y()), to));
            canvas.setToolTipText(null);
            canvas.redraw();
        }
    }

    private void letGo() {
        if (drop.isPresent() || box().isPresent()) {
            canvas.redraw();
        }
        press = Optional.empty();
        drop = Optional.empty();
        ground = Optional.empty();
        pulledTo = Optional.empty();
    }

    private Optional<Handle> handleOf(ArrangedPage.Hit hit) {
        return canvas.selection().dragging(hit.mark()).filter(handle -> canvas.isEditable());
    }

    private boolean isNear(Press held, Event event) {
        return held.at.distance(onSheet(event)) < DRAG_THRESHOLD;
    }

    private Point onSheet(Event event) {
        return canvas.scrolled().plus(event.x, event.y);
    }
}
