package org.cws.dsl.ui.tests.pictures;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.ui.preview.PlaytestView;
import org.cws.dsl.ui.preview.PreviewCanvas;
import org.cws.dsl.ui.preview.PreviewView;
import org.cws.dsl.ui.tests.support.Menus;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;

/** The Preview or the Playtest view, as the reader sees it and works it with the mouse. */
record Drawing(IViewPart view, PreviewCanvas canvas) {
    private static final int ABOVE_CITY = 110;

    static Drawing preview() throws Exception {
        PreviewView view = (PreviewView) Ui.page().showView(PreviewView.ID, null, IWorkbenchPage.VIEW_VISIBLE);
        Ui.settle();
        Camera.pause();
        return new Drawing(view, view.canvas());
    }

    static Drawing playtest() {
        PlaytestView view = (PlaytestView) Ui.page().findView(PlaytestView.ID);
        return new Drawing(view, view.canvas());
    }

    /** Takes the map, which is the first panel. */
    void takeMap(String name) throws Throwable {
        takeWide(name, "");
    }

    void takeWide(String name, String title) throws Throwable {
        take(name, title, Camera.WIDEST, panel -> panel);
    }

    /** Takes a part of the map at its natural size, with a city near its top left. */
    void takeMapAround(String name, String city, int height, Runnable first) throws Throwable {
        take(name, "", ArrangedPage.FULL_WIDTH, panel -> {
            first.run();
            return new Box(panel.x(), Math.max(panel.y(), city(city).y() - ABOVE_CITY), Camera.WIDTH, height);
        });
    }

    /** Takes the first panel whose title begins so. */
    void take(String name, String title) throws Throwable {
        take(name, title, Camera.WIDTH, panel -> panel);
    }

    /** Lets the view fill a window of some width, and takes a part of a panel. */
    void take(String name, String title, int width, UnaryOperator<Box> part) throws Throwable {
        Camera.enlarged(view, width, () -> {
            Camera.window()
                    .setSize(
                            Camera.window().getSize().x + width - canvas.getClientArea().width,
                            Camera.window().getSize().y);
            Camera.pause();
            Box box = part.apply(panel(title));
            scrollTo(box.bottom() + 2 - canvas.getClientArea().height);
            Rectangle area = new Rectangle(
                    (int) box.x(),
                    (int) box.y() - canvas.getVerticalBar().getSelection(),
                    (int) box.width() + 1,
                    (int) box.height() + 1);
            Camera.take(name, canvas.getDisplay().map(canvas, null, area.intersection(canvas.getClientArea())));
            Optional.ofNullable(canvas.getMenu()).ifPresent(menu -> menu.setVisible(false));
            scrollTo(0);
        });
    }

    private void scrollTo(double top) {
        canvas.getVerticalBar().setSelection((int) top);
        canvas.redraw();
    }

    /** A panel's ground comes just before its heading. */
    private Box panel(String title) {
        List<ArrangedPage.Placed> pictures = canvas.sheet().pictures();
        return IntStream.range(2, pictures.size())
                .filter(index -> pictures.get(index).picture().marks().stream()
                        .limit(1)
                        .flatMap(mark -> mark.shapes().stream())
                        .anyMatch(shape -> shape instanceof Shape.Text words
                                && words.text().startsWith(title)))
                .mapToObj(index -> pictures.get(index - 1).bounds())
                .findFirst()
                .orElseThrow(() -> new AssertionError("No panel " + title));
    }

    /** The place on the sheet of what can be dragged, and has these words in the first line of its tip. */
    private Point find(String tipPart, double right, double down) {
        return canvas.sheet().pictures().stream()
                .flatMap(placed -> placed.picture().marks().stream()
                        .filter(mark -> mark.tip().lines().limit(1).anyMatch(line -> line.contains(tipPart)))
                        .flatMap(mark -> mark.handle().stream())
                        .map(handle -> placed.toSheet(handle.at().plus(right, down))))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing is about " + tipPart));
    }

    Point city(String label) {
        return find(label + " (city", 0, 0);
    }

    Point army(String commander) {
        return find(commander, 6, 7);
    }

    Menu rightClick(Point at) {
        Event event = eventAt(at);
        event.setBounds(canvas.getDisplay().map(canvas, null, event.getBounds()));
        canvas.notifyListeners(SWT.MenuDetect, event);
        canvas.getMenu().setLocation(event.x, event.y);
        return canvas.getMenu();
    }

    void choose(Point at, String path) throws Exception {
        Menus.choose(rightClick(at), path);
        Ui.settle();
        Camera.pause();
    }

    void drag(Point from, Point to) throws Exception {
        canvas.notifyListeners(SWT.MouseDown, eventAt(from));
        canvas.notifyListeners(SWT.MouseMove, eventAt(from.towards(to, 0.5)));
        canvas.notifyListeners(SWT.MouseMove, eventAt(to));
        canvas.notifyListeners(SWT.MouseUp, eventAt(to));
        Ui.settle();
    }

    private Event eventAt(Point onSheet) {
        Event event = new Event();
        event.x = (int) Math.round(onSheet.x());
        event.y = (int) Math.round(onSheet.y()) - canvas.getVerticalBar().getSelection();
        event.button = 1;
        return event;
    }
}
