package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Viewpoint;
import org.cws.dsl.edit.Change;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.tools.preview.Selection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/** Shows a page and scrolls it, zooms its map, with its highlights and what is dragged over it. */
public final class PreviewCanvas extends Canvas {
    private static final int LINE = 24;

    /** So many milliseconds after the last move of the viewpoint, the picture is painted anew. */
    private static final int REST = 120;

    /** Meanwhile a scene is painted with pixels so many times as large. */
    private static final int COARSE = 4;

    private final ShapePainter painter = new ShapePainter(this);
    private final ScrollBar bar = getVerticalBar();
    private final ScrollBar across = getHorizontalBar();
    private final Backdrop backdrop = new Backdrop();
    private final MouseGestures gestures;
    private final Consumer<List<Span>> selected;
    private final Runnable rest = this::rest;
    private Viewpoint viewpoint = Viewpoint.WHOLE;
    private boolean gliding;
    private boolean fullSize;
    private Optional<Page> page = Optional.empty();
    private ArrangedPage sheet = ArrangedPage.EMPTY;
    private boolean editable;
    private Optional<EditorCaret> caret = Optional.empty();
    private Selection selection = Selection.NONE;
    private List<ArrangedPage.Overlay> highlights = List.of();

    PreviewCanvas(Composite parent, Consumer<Span> opened, Consumer<Change> changed, Consumer<List<Span>> selected) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL | SWT.H_SCROLL);
        this.selected = selected;
        across.addListener(SWT.Selection, event -> redraw());
        bar.addListener(SWT.Selection, event -> redraw());
        addListener(SWT.Resize, event -> arrange());
        addListener(SWT.Paint, this::paint);
        addListener(SWT.KeyDown, this::key);
        addListener(SWT.Dispose, event -> {
            painter.dispose();
            backdrop.dispose();
        });
        gestures = new MouseGestures(this, opened, changed);
    }

    /** What is drawn, as it is arranged for the present width. */
    public ArrangedPage sheet() {
        return sheet;
    }

    /** What is singled out because of a click, or else of the caret. */
    public List<ArrangedPage.Overlay> highlights() {
        return highlights;
    }

    Selection selection() {
        return selection;
    }

    /** Where the sources speak of what is selected. */
    List<Span> selectedPlaces() {
        return selection.on(sheet).stream()
                .flatMap(hit -> hit.mark().source().stream())
                .toList();
    }

    void select(Selection next) {
        if (!next.equals(selection)) {
            selection = next;
            highlights = highlighted();
            redraw();
            selected.accept(selectedPlaces());
        }
    }

    boolean hasGroups() {
        return page.filter(Page::hasGroups).isPresent();
    }

    boolean isZoomedIn() {
        return viewpoint.zoom() > 1;
    }

    boolean isEditable() {
        return editable;
    }

    /** A page that is not editable offers no dragging and no menus. */
    void show(Optional<Page> next, boolean nowEditable, Optional<EditorCaret> nowCaret) {
        editable = nowEditable;
        caret = nowCaret;
        if (next.orElse(null) != page.orElse(null)) {
            if (!next.map(Page::kind).equals(page.map(Page::kind))) {
                bar.setSelection(0);
                viewpoint = Viewpoint.WHOLE;
            }
            if (!next.map(Page::name).equals(page.map(Page::name))) {
                select(Selection.NONE);
            }
            page = next;
            arrange();
        } else if (!highlighted().equals(highlights)) {
            highlights = highlighted();
            redraw();
        }
    }

    private List<ArrangedPage.Overlay> highlighted() {
        List<ArrangedPage.Overlay> outlines = selection.on(sheet).stream()
                .map(hit -> new ArrangedPage.Overlay(hit.placed(), hit.mark().outline()))
                .toList();
        return caret.filter(any -> outlines.isEmpty())
                .map(at -> sheet.highlightsAt(at.path(), at.offset()))
                .orElse(outlines);
    }

    /** At full size a narrow view scrolls sideways instead of shrinking the wide pictures. */
    void setFullSize(boolean on) {
        fullSize = on;
        arrange();
    }

    void scrollToTop() {
        bar.setSelection(0);
        redraw();
    }

    private void arrange() {
        Rectangle area = getClientArea();
        double scale = painter.displayScale();
        int width = Math.max(area.width, fullSize ? (int) (ArrangedPage.FULL_WIDTH * scale) : 0);
        sheet = page.map(shown ->
                        ArrangedPage.of(shown, width / scale, viewpoint.layer()).magnified(scale))
                .orElse(ArrangedPage.EMPTY);
        gliding = false;
        look(viewpoint);
        fit(bar, (int) Math.ceil(sheet.height()), area.height);
        fit(across, width, area.width);
        redraw();
    }

    /** Goes to another viewpoint, and scrolls the picture into sight. */
    void steer(UnaryOperator<Viewpoint> move) {
        viewpoint = move.apply(viewpoint);
        arrange();
        sheet.frame().map(ArrangedPage.Frame::box).ifPresent(box -> {
            if (box.centre().y() < bar.getSelection() + LINE) {
                bar.setSelection((int) box.centre().y() - getClientArea().height / 2);
            }
        });
    }

    /** Moves the viewpoint as one step of many, which must each be shown within a frame. */
    void glide(UnaryOperator<Viewpoint> move) {
        gliding = true;
        getDisplay().timerExec(REST, rest);
        look(move.apply(viewpoint));
    }

    private void rest() {
        if (!isDisposed()) {
            gliding = false;
            redraw();
        }
    }

    private void look(Viewpoint wanted) {
        viewpoint = sheet.frame().map(frame -> wanted.within(frame.mostZoom())).orElse(wanted);
        sheet = sheet.seenFrom(viewpoint);
        highlights = highlighted();
        redraw();
    }

    private static void fit(ScrollBar scroller, int length, int visible) {
        int thumb = Math.max(1, visible);
        int whole = Math.max(length, thumb);
        scroller.setValues(
                Math.min(scroller.getSelection(), whole - thumb), 0, whole, thumb, LINE, Math.max(LINE, thumb - LINE));
    }

    Point scrolled() {
        return new Point(across.getSelection(), bar.getSelection());
    }

    private void paint(Event event) {
        GC gc = event.gc;
        Optional<ArrangedPage> before = backdrop.before(sheet, scrolled()).filter(any -> gliding);
        backdrop.draw(gc, getClientArea(), before.orElse(sheet), scrolled(), this::paintPage);
        before.flatMap(any -> sheet.zoomable())
                .ifPresent(placed -> inFrame(gc, placed, () -> {
                    gc.setBackground(painter.themed(Colour.WHITE));
                    gc.fillRectangle(getClientArea());
                    painter.drawScene(gc, placed, scrolled(), COARSE);
                    backdrop.stretch(gc, placed, scrolled());
                }));
        for (ArrangedPage.Overlay overlay : gestures.ghost().map(List::of).orElse(highlights)) {
            inFrame(gc, overlay.placed(), () -> painter.draw(gc, overlay.placed(), scrolled(), overlay.shapes()));
        }
    }

    private void paintPage(GC gc) {
        gc.setBackground(painter.themed(Colour.PAPER));
        gc.fillRectangle(getClientArea());
        Point scrolled = scrolled();
        for (ArrangedPage.Placed placed : sheet.between(scrolled.y(), scrolled.y() + getClientArea().height)) {
            inFrame(gc, placed, () -> {
                painter.drawScene(gc, placed, scrolled, 1);
                placed.picture().marks().forEach(mark -> painter.draw(gc, placed, scrolled, mark.shapes()));
            });
        }
    }

    private void inFrame(GC gc, ArrangedPage.Placed placed, Runnable painting) {
        if (placed.frame().isEmpty()) {
            painting.run();
            return;
        }
        Rectangle clipping = gc.getClipping();
        gc.setClipping(ShapePainter.onScreen(placed.bounds(), scrolled()).intersection(clipping));
        painting.run();
        gc.setClipping(clipping);
    }

    private void key(Event event) {
        bar.setSelection(bar.getSelection()
                + switch (event.keyCode) {
                    case SWT.ARROW_UP -> -LINE;
                    case SWT.ARROW_DOWN -> LINE;
                    case SWT.PAGE_UP -> -bar.getPageIncrement();
                    case SWT.PAGE_DOWN -> bar.getPageIncrement();
                    case SWT.HOME -> -bar.getMaximum();
                    case SWT.END -> bar.getMaximum();
                    default -> 0;
                });
        across.setSelection(across.getSelection()
                + (event.keyCode == SWT.ARROW_RIGHT ? LINE : event.keyCode == SWT.ARROW_LEFT ? -LINE : 0));
        redraw();
    }
}
