package org.cws.dsl.ui.tests.pictures;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchPart;
import org.junit.jupiter.api.function.Executable;

/** Takes pictures of the screen, into the folder "images". */
final class Camera {
    /** What stays legible in the manual's pane. */
    static final int WIDTH = 560;

    /** For what would be too small at that width. */
    static final int WIDEST = 700;

    private static final Rectangle WINDOW = new Rectangle(0, 0, 1280, 880);
    private static final int TALL = 1380;
    /** What the window's edges and the bars of the other parts take of its width. */
    private static final int FRAME = 100;

    private static final long PAINTING_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

    private Camera() {}

    /** Gives the window its usual size, and takes the pointer away so that no tip appears. */
    static void prepare() throws Exception {
        Rectangle screen = Display.getCurrent().getBounds();
        Display.getCurrent().setCursorLocation(screen.width - 1, screen.height - 1);
        window().setMaximized(false);
        window().setBounds(WINDOW);
        pause();
    }

    static Shell window() {
        return Ui.page().getWorkbenchWindow().getShell();
    }

    /** Nothing tells when the X server has painted. */
    static void pause() throws Exception {
        long end = System.nanoTime() + PAINTING_NANOS;
        Ui.until("all is painted", () -> System.nanoTime() > end);
    }

    static Rectangle onScreen(Control control) {
        if (control instanceof Shell shell) {
            // Its size counts a frame, which only a window manager would draw.
            Rectangle area = shell.getDisplay().map(shell, null, shell.getClientArea());
            return area.union(new Rectangle(area.x, shell.getLocation().y, 1, 1));
        }
        return control.getDisplay().map(control.getParent(), null, control.getBounds());
    }

    static void take(String name, Control control) throws Exception {
        pause();
        save(onScreen(control), file(name));
    }

    static void take(String name, Rectangle area) throws Exception {
        pause();
        save(area, file(name));
    }

    /** Lets a part fill a window of this width while something is done. */
    static void enlarged(IWorkbenchPart part, int width, Executable action) throws Throwable {
        Ui.page().toggleZoom(Ui.page().getReference(part));
        window().setSize(width + FRAME, TALL);
        pause();
        action.execute();
        Ui.page().toggleZoom(Ui.page().getReference(part));
        prepare();
    }

    /** An editor's text, and the filled rows of the list that is open over it. */
    static void takeWithList(String name, Editing editing) throws Exception {
        pause();
        StyledText text = editing.editor().viewer().getTextWidget();
        Rectangle area = onScreen(text);
        area.height = text.getLinePixel(text.getLineCount());
        area.width = WIDTH;
        Arrays.stream(window().getShells())
                .filter(Shell::isVisible)
                .flatMap(shell -> Ui.all(shell, Table.class).stream())
                .forEach(list -> {
                    Rectangle rows = onScreen(list);
                    rows.height = Math.min(rows.height, list.getItemCount() * list.getItemHeight());
                    area.add(rows);
                });
        Geometry.expand(area, 0, 4, 0, 4);
        save(area, file(name));
    }

    static Path file(String name) {
        return Path.of("images", name + ".png").toAbsolutePath();
    }

    static void save(Rectangle area, Path file) {
        Image image = new Image(Display.getCurrent(), area.width, area.height);
        GC screen = new GC(Display.getCurrent());
        screen.copyArea(image, area.x, area.y);
        screen.dispose();
        ImageLoader writer = new ImageLoader();
        writer.data = new ImageData[] {image.getImageData()};
        writer.save(file.toString(), SWT.IMAGE_PNG);
        image.dispose();
    }
}
