package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Point;
import org.cws.dsl.edit.Change;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Page;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/** Shows a page and scrolls it, with its highlights and what is dragged over it. */
public final class PreviewCanvas extends Canvas {
    private static final int LINE = 24;

    private final ShapePainter painter = new ShapePainter(this);
    private final ScrollBar bar = getVerticalBar();
    private final ScrollBar across = getHorizontalBar();
    private final Backdrop backdrop = new Backdrop();
    private final MouseGestures gestures;
    private boolean fullSize;
    private Optional<Page> page = Optional.empty();
    private ArrangedPage sheet = ArrangedPage.EMPTY;
    private boolean editable;
    private Optional<EditorCaret> caret = Optional.empty();
    private Optional<ArrangedPage.Hit> selection = Optional.empty();
    private List<ArrangedPage.Overlay> highlights = List.of();

    PreviewCanvas(Composite parent, Consumer<Span> opened, Consumer<Change> changed) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL | SWT.H_SCROLL);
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

    Optional<ArrangedPage.Hit> selection() {
        return selection;
    }

    /** It lasts until the caret moves, or the page is arranged anew. */
    void select(Optional<ArrangedPage.Hit> hit) {
        selection = hit;
        highlights = highlighted();
        redraw();
    }

    boolean isEditable() {
        return editable;
    }

    /** A page that is not editable offers no dragging and no menus. */
    void show(Optional<Page> next, boolean nowEditable, Optional<EditorCaret> nowCaret) {
        editable = nowEditable;
        selection = selection.filter(any -> caret.equals(nowCaret));
        caret = nowCaret;
        if (next.orElse(null) != page.orElse(null)) {
            if (!next.map(Page::kind).equals(page.map(Page::kind))) {
                bar.setSelection(0);
            }
            page = next;
            arrange();
        } else if (!highlighted().equals(highlights)) {
            highlights = highlighted();
            redraw();
        }
    }

    private List<ArrangedPage.Overlay> highlighted() {
        return selection
                .map(hit -> List.of(
                        new ArrangedPage.Overlay(hit.placed(), hit.mark().outline())))
                .or(() -> caret.map(at -> sheet.highlightsAt(at.path(), at.offset())))
                .orElse(List.of());
    }

    /** At full size a narrow view scrolls sideways instead of shrinking the wide pictures. */
    void setFullSize(boolean on) {
        fullSize = on;
        arrange();
    }

    private void arrange() {
        Rectangle area = getClientArea();
        double scale = painter.displayScale();
        int width = Math.max(area.width, fullSize ? (int) (ArrangedPage.FULL_WIDTH * scale) : 0);
        sheet = page.map(shown -> ArrangedPage.of(shown, width / scale).magnified(scale))
                .orElse(ArrangedPage.EMPTY);
        selection = Optional.empty();
        highlights = highlighted();
        fit(bar, (int) Math.ceil(sheet.height()), area.height);
        fit(across, width, area.width);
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
        Optional<ArrangedPage.Overlay> ghost = gestures.ghost();
        if (ghost.isPresent()) {
            backdrop.draw(event.gc, getClientArea(), sheet, scrolled(), gc -> paintPage(gc, getClientArea()));
        } else {
            backdrop.dispose();
            paintPage(event.gc, event.getBounds());
        }
        ghost.map(List::of)
                .orElse(highlights)
                .forEach(overlay -> painter.draw(event.gc, overlay.placed(), scrolled(), overlay.shapes()));
    }

    private void paintPage(GC gc, Rectangle area) {
        gc.setBackground(painter.themed(Colour.PAPER));
        gc.fillRectangle(getClientArea());
        Point scrolled = scrolled();
        for (ArrangedPage.Placed placed : sheet.between(scrolled.y() + area.y, scrolled.y() + area.y + area.height)) {
            placed.picture().marks().forEach(mark -> painter.draw(gc, placed, scrolled, mark.shapes()));
        }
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
