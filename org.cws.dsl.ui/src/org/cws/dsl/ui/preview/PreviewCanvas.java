package org.cws.dsl.ui.preview;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.draw.ArrangedPage;
import org.cws.dsl.tools.draw.Colour;
import org.cws.dsl.tools.draw.Handle;
import org.cws.dsl.tools.draw.Page;
import org.cws.dsl.tools.draw.Point;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/** Shows a page, scrolls it, and turns the mouse into tips, clicks and drops. */
public final class PreviewCanvas extends Canvas {
    /** A hand that trembles less than this is clicking. */
    private static final int DRAG_THRESHOLD = 4;

    private static final int LINE = 24;

    private record Press(ArrangedPage.Hit hit, Point at) {}

    private final ShapePainter painter = new ShapePainter(this);
    private final ScrollBar bar = getVerticalBar();
    private final ScrollBar across = getHorizontalBar();
    private boolean fullSize;
    private Optional<Page> page = Optional.empty();
    private ArrangedPage sheet = ArrangedPage.EMPTY;
    private boolean editable;
    private Optional<Press> press = Optional.empty();
    private Optional<Handle.Drop> drop = Optional.empty();

    PreviewCanvas(Composite parent, Consumer<Span> clicked, Consumer<TextEdit> dropped) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL | SWT.H_SCROLL);
        across.addListener(SWT.Selection, event -> redraw());
        bar.addListener(SWT.Selection, event -> redraw());
        addListener(SWT.Resize, event -> arrange());
        addListener(SWT.Paint, this::paint);
        addListener(SWT.KeyDown, this::key);
        addListener(SWT.MouseDown, event -> {
            letGo();
            press = sheet.hit(onSheet(event))
                    .filter(hit -> event.button == 1)
                    .map(hit -> new Press(hit, onSheet(event)));
        });
        addListener(SWT.MouseMove, event -> press.ifPresentOrElse(held -> drag(held, event), () -> hover(event)));
        addListener(SWT.MouseUp, event -> {
            Optional<Press> held = press;
            Optional<Handle.Drop> let = drop;
            letGo();
            held.ifPresent(was -> let.ifPresentOrElse(
                    where -> {
                        if (!where.at()
                                .equals(was.hit.mark().handle().orElseThrow().at())) {
                            dropped.accept(where.edit());
                        }
                    },
                    () -> was.hit
                            .mark()
                            .source()
                            .filter(span -> isNear(was, event))
                            .ifPresent(clicked)));
        });
        addListener(SWT.Dispose, event -> painter.dispose());
    }

    /** What is drawn, as it is arranged for the present width. */
    public ArrangedPage sheet() {
        return sheet;
    }

    /** A page that is not editable offers no dragging. */
    void show(Optional<Page> next, boolean nowEditable) {
        editable = nowEditable;
        if (next.orElse(null) != page.orElse(null)) {
            if (!next.map(Page::kind).equals(page.map(Page::kind))) {
                bar.setSelection(0);
            }
            page = next;
            arrange();
        }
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

    private Point scrolled() {
        return new Point(across.getSelection(), bar.getSelection());
    }

    private void paint(Event event) {
        event.gc.setBackground(painter.themed(Colour.PAPER));
        event.gc.fillRectangle(getClientArea());
        Point scrolled = scrolled();
        for (ArrangedPage.Placed placed :
                sheet.between(scrolled.y() + event.y, scrolled.y() + event.y + event.height)) {
            placed.picture().marks().forEach(mark -> painter.draw(event.gc, placed, scrolled, mark.shapes()));
        }
        press.ifPresent(held -> painter.draw(
                event.gc,
                held.hit.placed(),
                scrolled,
                drop.map(Handle.Drop::ghost).orElse(List.of())));
    }

    private Point onSheet(Event event) {
        return scrolled().plus(event.x, event.y);
    }

    private boolean isNear(Press held, Event event) {
        return held.at.distance(onSheet(event)) < DRAG_THRESHOLD;
    }

    private Optional<Handle> handleOf(ArrangedPage.Hit hit) {
        return hit.mark().handle().filter(handle -> editable);
    }

    private void hover(Event event) {
        Optional<ArrangedPage.Hit> hit = sheet.hit(onSheet(event));
        Optional<Handle> handle = hit.flatMap(this::handleOf);
        String tip = hit.map(found -> found.mark().tip()).orElse("")
                + handle.map(found -> "\n" + found.effect()).orElse("");
        // SWT takes a single ampersand as a mnemonic.
        String shown = tip.isEmpty() ? null : tip.replace("&", "&&");
        if (!Objects.equals(shown, getToolTipText())) {
            setToolTipText(shown);
        }
        boolean leads = hit.flatMap(found -> found.mark().source()).isPresent();
        setCursor(getDisplay()
                .getSystemCursor(handle.isPresent() ? SWT.CURSOR_SIZEALL : leads ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW));
    }

    private void drag(Press held, Event event) {
        if (drop.isPresent() || !isNear(held, event)) {
            Point from = held.hit.placed().toPicture(held.at);
            Point to = held.hit.placed().toPicture(onSheet(event));
            drop = handleOf(held.hit)
                    .map(handle -> handle.dropAt(handle.at().plus(to.x() - from.x(), to.y() - from.y())));
            setToolTipText(null);
            redraw();
        }
    }

    private void letGo() {
        press = Optional.empty();
        drop = Optional.empty();
        redraw();
    }

    private void key(Event event) {
        if (event.keyCode == SWT.ESC) {
            letGo();
        }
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
