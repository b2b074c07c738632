package org.cws.dsl.ui.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.jobs.IJobManager;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.function.Executable;

/** Drives the workbench from its UI thread, on which the tests run. */
public final class Ui {
    static final long PATIENCE_SECONDS = Long.getLong("cws.patience", 60);
    private static final int POLL = 20;

    /** What a test does with a dialog. */
    @FunctionalInterface
    public interface Step {
        void accept(Shell dialog) throws Exception;
    }

    private Ui() {}

    public static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    /** Lets the workbench run until something holds. */
    public static void until(String what, Callable<Boolean> condition) throws Exception {
        if (!holdsInTime(condition)) {
            fail("Never happened: " + what);
        }
    }

    public static <T> void untilEquals(T expected, Callable<T> actual) throws Exception {
        holdsInTime(() -> expected.equals(actual.call()));
        assertEquals(expected, actual.call());
    }

    private static boolean holdsInTime(Callable<Boolean> condition) throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            while (Display.getCurrent().readAndDispatch()) {
                Thread.onSpinWait();
            }
            if (condition.call()) {
                return true;
            } else if (System.nanoTime() > end) {
                return false;
            }
            Thread.sleep(POLL);
        }
    }

    /** Waits for builds and for the editors' background work. */
    public static void settle() throws Exception {
        until("the jobs end", () -> isQuiet() && !Display.getCurrent().readAndDispatch() && isQuiet());
    }

    private static boolean isQuiet() {
        IJobManager jobs = Job.getJobManager();
        jobs.wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
        return jobs.find(ResourcesPlugin.FAMILY_AUTO_BUILD).length == 0
                && Arrays.stream(jobs.find(null)).noneMatch(job -> job.getName().contains("CWS"));
    }

    /** Runs one of our commands, as its key or menu item does. */
    public static void command(String name) throws Exception {
        PlatformUI.getWorkbench()
                .getService(IHandlerService.class)
                .executeCommand(name.contains(".") ? name : "org.cws.dsl.ui." + name, null);
    }

    /** Runs something that opens dialogs, and gives each, as it appears, to the next step. */
    public static void answering(Executable opening, Step... steps) throws Throwable {
        Dialogs dialogs = new Dialogs(new ArrayDeque<>(List.of(steps)));
        Display.getCurrent().timerExec(POLL, dialogs);
        try {
            opening.execute();
            until("all dialogs appear", () -> dialogs.steps.isEmpty() || dialogs.failure != null);
        } finally {
            dialogs.steps.clear();
        }
        if (dialogs.failure != null) {
            throw dialogs.failure;
        }
    }

    /** The visible controls of a type, in the order of their creation. */
    public static <T> List<T> all(Control parent, Class<T> type) {
        List<T> found = new ArrayList<>();
        if (type.isInstance(parent)) {
            found.add(type.cast(parent));
        }
        if (parent instanceof Composite composite) {
            Arrays.stream(composite.getChildren())
                    .filter(Control::getVisible)
                    .forEach(child -> found.addAll(all(child, type)));
        }
        return found;
    }

    public static Button button(Shell dialog, String label) {
        return all(dialog, Button.class).stream()
                .filter(button -> button.getText().replace("&", "").equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No button " + label + " in " + words(dialog)));
    }

    public static void press(Shell dialog, String label) throws Exception {
        until(label + " is enabled in " + words(dialog), () -> button(dialog, label)
                .isEnabled());
        Button button = button(dialog, label);
        button.setSelection((button.getStyle() & SWT.RADIO) != 0 || !button.getSelection());
        button.notifyListeners(SWT.Selection, new Event());
    }

    /** The fields that can be typed in. */
    public static List<Text> fields(Control parent) {
        return all(parent, Text.class).stream().filter(Text::getEditable).toList();
    }

    /** All that a dialog says. */
    public static String words(Shell dialog) {
        return Stream.concat(
                        all(dialog, Label.class).stream().map(Label::getText),
                        all(dialog, Text.class).stream().map(Text::getText))
                .collect(Collectors.joining("\n"));
    }

    /** Each step runs inside its dialog's event loop, so the next must be looked for before it starts. */
    private static final class Dialogs implements Runnable {
        private final Set<Shell> seen =
                new HashSet<>(List.of(Display.getCurrent().getShells()));
        private final Deque<Step> steps;
        private Throwable failure;

        Dialogs(Deque<Step> steps) {
            this.steps = steps;
        }

        @Override
        public void run() {
            if (steps.isEmpty()) {
                return;
            }
            Display display = Display.getCurrent();
            display.timerExec(POLL, () -> run());
            // GTK runs timers while a window is still being opened.
            if (StackWalker.getInstance()
                    .walk(frames ->
                            frames.anyMatch(frame -> frame.getClassName().equals(Shell.class.getName())))) {
                return;
            }
            Arrays.stream(display.getShells())
                    .filter(shell -> shell.isVisible()
                            && shell.getData() instanceof Window
                            && !(shell.getData() instanceof ProgressMonitorDialog))
                    .filter(seen::add)
                    .findFirst()
                    .ifPresent(this::answer);
        }

        private void answer(Shell dialog) {
            try {
                steps.remove().accept(dialog);
            } catch (Exception | AssertionError cause) {
                failure = failure == null ? cause : failure;
                if (!dialog.isDisposed()) {
                    dialog.close();
                }
            }
        }
    }
}
