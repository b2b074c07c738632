package org.cws.dsl.ui.tests.speed;

import java.io.File;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.preview.PreviewView;
import org.cws.dsl.ui.project.ProjectSetup;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.jobs.IJobManager;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;

/**
 * Times the workbench for benchmark/run, which names a project of variants in CWS_BENCHMARK and reads the seconds from
 * the file that this leaves there. JUnit only starts it; its name keeps it out of the tests.
 */
class WorkbenchBenchmark extends WorkbenchTest {
    private static final int WARM_UP = 40;
    private static final int ROUNDS = 100;
    private static final int SAVES = 5;

    private final Path folder = Path.of(System.getenv("CWS_BENCHMARK"));
    private final IProject variants = workspace.getRoot().getProject("Variants");
    private final Properties figures = new Properties();
    private Editing base;
    private PreviewView view;

    @Test
    void measure() throws Exception {
        ProjectSetup.open(variants, folder.toUri(), null);
        Ui.settle();
        view = (PreviewView) Ui.page().showView(PreviewView.ID);
        base = new Editing(variants.getFile("base/1861.cws"));
        String saved = base.text();

        typing();
        dragging();
        note("zoom", 0.95, gliding());
        saving();

        base.editor().viewer().getDocument().set(saved);
        base.save();
        variants.delete(false, true, null);
        auditing();
        try (Writer out = Files.newBufferedWriter(folder.resolve("workbench.properties"))) {
            figures.store(out, null);
        }
    }

    private void typing() throws Exception {
        List<Double> underlines = new ArrayList<>();
        List<Double> previews = new ArrayList<>();
        for (int round = 0; round < WARM_UP + ROUNDS; round++) {
            base.after("capital Richmond");
            underlines.add(seconds(editorText(), () -> base.type("x"), () -> base.marked("error")
                    .contains("Richmondx")));
            base.replace("Richmondx", "Richmond");
            spinUntil(() -> base.marked("error").isEmpty() && view.state().current());

            Page shown = view.state().page().orElseThrow();
            base.editor().selectAndReveal(base.offsetOf("cash 2") + "cash 2".length(), 1);
            String digit = Integer.toString(1 + round % 2);
            previews.add(seconds(
                    view.canvas(),
                    () -> base.type(digit),
                    () -> view.state().page().orElseThrow() != shown));
        }
        Ui.settle();
        note("underline", 0.95, underlines.subList(WARM_UP, underlines.size()));
        note("preview", 0.95, previews.subList(WARM_UP, previews.size()));
    }

    private void dragging() throws Exception {
        Point city = view.canvas().sheet().pictures().stream()
                .flatMap(placed -> placed.picture().marks().stream()
                        .filter(mark -> mark.tip().contains("Nashville (city"))
                        .map(mark -> placed.toSheet(mark.handle().orElseThrow().at())))
                .findFirst()
                .orElseThrow();
        List<Double> frames = new ArrayList<>();
        mouse(SWT.MouseDown, city);
        for (int round = 0; round < WARM_UP + ROUNDS; round++) {
            Point to = city.plus(10 + round % 30, 10 + round % 20);
            frames.add(seconds(view.canvas(), () -> mouse(SWT.MouseMove, to), () -> true));
        }
        mouse(SWT.MouseUp, city.plus(10, 10));
        Ui.until("the drag has moved the city", () -> base.text().contains("city Nashville at"));
        Ui.settle();
        note("frame", 0.95, frames.subList(WARM_UP, frames.size()));
    }

    /** Each save changes what all the variants generate. A key is typed ten times a second while they are built. */
    private void saving() throws Exception {
        List<Double> saves = new ArrayList<>();
        List<Double> keys = new ArrayList<>();
        IJobManager jobs = Job.getJobManager();
        for (int round = 0; round < SAVES; round++) {
            base.editor().selectAndReveal(base.text().indexOf("cash 2") + "cash 2".length(), 1);
            base.type(Integer.toString(3 + round)).after("/** The");
            long start = System.nanoTime();
            Ui.page().saveEditor(base.editor(), false);
            do {
                keys.add(seconds(editorText(), () -> base.type("x"), () -> true));
                long next = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(100);
                spinUntil(() -> System.nanoTime() > next);
            } while (jobs.find(ResourcesPlugin.FAMILY_AUTO_BUILD).length > 0);
            saves.add((System.nanoTime() - start) / 1e9);
            Ui.settle();
        }
        note("save", 0.5, saves);
        note("keyWhileBuilding", 0.95, keys);
    }

    /** CWS_BITMAPS names the bitmaps. */
    private void auditing() throws Exception {
        Path example = Path.of(System.getProperty("cws.root"), "examples", "flashpoint", "central-europe.cws");
        base = open("terrain.cws", Files.readString(example));
        String[] bitmaps = System.getenv("CWS_BITMAPS").split(File.pathSeparator);
        for (int i = 0; i < bitmaps.length; i++) {
            Settings.store().setToDefault(Settings.BITMAP);
            spinUntil(() ->
                    view.state().takesBitmap() && view.canvas().sheet().frame().isEmpty());
            Settings.store().setValue(Settings.BITMAP, bitmaps[i]);
            spinUntil(() -> view.canvas().sheet().frame().isPresent());
            Ui.settle();
            note("value" + i, 0.95, retyping("visibility 10  cover 6"));
            note("colour" + i, 0.95, retyping("color #2C391"));
            note("glide" + i, 0.95, gliding());
        }
        Settings.store().setToDefault(Settings.BITMAP);
    }

    /** Types the digit after a text again and again. */
    private List<Double> retyping(String before) throws Exception {
        List<Double> redraws = new ArrayList<>();
        for (int round = 0; round < WARM_UP + ROUNDS / 2; round++) {
            Page shown = view.state().page().orElseThrow();
            base.editor().selectAndReveal(base.offsetOf(before) + before.length(), 1);
            String digit = base.text().contains(before + "8") ? "7" : "8";
            redraws.add(seconds(
                    view.canvas(),
                    () -> base.type(digit),
                    () -> view.state().page().orElseThrow() != shown));
        }
        return redraws.subList(WARM_UP, redraws.size());
    }

    /** Turns the wheel in and out with Ctrl held, and pulls the map between the turns. */
    private List<Double> gliding() throws Exception {
        Point middle = view.canvas().sheet().frame().orElseThrow().box().centre();
        List<Double> frames = new ArrayList<>();
        // The middle button pulls the map, whatever is under it.
        mouse(SWT.MouseDown, middle, 2);
        for (int round = 0; round < WARM_UP + ROUNDS; round++) {
            Event wheel = new Event();
            wheel.x = (int) middle.x();
            wheel.y = (int) middle.y();
            wheel.stateMask = SWT.MOD1;
            wheel.count = round % 40 < 20 ? 1 : -1;
            Point to = middle.plus(10 + round % 30, 10 + round % 20);
            Runnable input = round % 2 == 0
                    ? () -> view.canvas().notifyListeners(SWT.MouseVerticalWheel, wheel)
                    : () -> mouse(SWT.MouseMove, to);
            frames.add(seconds(view.canvas(), input, () -> true));
        }
        mouse(SWT.MouseUp, middle, 2);
        return frames.subList(WARM_UP, frames.size());
    }

    private void mouse(int type, Point at) {
        mouse(type, at, type == SWT.MouseMove ? 0 : 1);
    }

    private void mouse(int type, Point at, int button) {
        Event event = new Event();
        event.x = (int) Math.round(at.x());
        event.y = (int) Math.round(at.y());
        event.button = button;
        view.canvas().notifyListeners(type, event);
    }

    private Control editorText() {
        return base.editor().viewer().getTextWidget();
    }

    /** From an input until its effect is there and painted. GTK paints on its own clock, whatever update() asks. */
    private static double seconds(Control shown, Runnable input, BooleanSupplier effect) throws InterruptedException {
        long start = System.nanoTime();
        input.run();
        spinUntil(effect);
        AtomicBoolean painted = new AtomicBoolean();
        Listener onPaint = event -> painted.set(true);
        shown.addListener(SWT.Paint, onPaint);
        shown.redraw();
        spinUntil(painted::get);
        shown.removeListener(SWT.Paint, onPaint);
        return (System.nanoTime() - start) / 1e9;
    }

    /** Ui.until sleeps too long between its looks to time anything. */
    private static void spinUntil(BooleanSupplier condition) throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > end) {
                throw new IllegalStateException("what the benchmark waits for has not come in a minute");
            } else if (!Display.getCurrent().readAndDispatch()) {
                Thread.sleep(1);
            }
        }
    }

    private void note(String name, double share, List<Double> seconds) {
        figures.setProperty(
                name,
                seconds.stream()
                        .sorted()
                        .toList()
                        .get((int) Math.ceil(share * seconds.size()) - 1)
                        .toString());
    }
}
