package org.cws.dsl.product.tests.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IHandler;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;

/** Works a window's menus and controls, and notes what opens. It closes each dialog, and stands in for the browser. */
final class Desktop {
    private static final int POLL = 50;

    private final Shell window;
    private final Display display;
    private final Command manual;
    private final IHandler realManual;
    private final List<String> opened = new ArrayList<>();
    private final Set<Shell> seen = new HashSet<>();

    Desktop(IWorkbenchWindow workbenchWindow) {
        window = workbenchWindow.getShell();
        display = window.getDisplay();
        seen.add(window);
        manual = workbenchWindow.getService(ICommandService.class).getCommand("org.cws.dsl.ui.manual");
        realManual = manual.getHandler();
        manual.setHandler(new AbstractHandler() {
            @Override
            public Object execute(ExecutionEvent event) {
                return opened.add(
                        Optional.ofNullable(event.getParameter("entry")).orElse("index.html"));
            }
        });
        closeDialogs();
    }

    /** Runs an action while nothing stands in for the manual. */
    void withRealManual(Runnable action) {
        IHandler standIn = manual.getHandler();
        manual.setHandler(realManual);
        opens(action);
        manual.setHandler(standIn);
    }

    /** The titles of the windows, and the entries of the manual, that an action opens. */
    List<String> opens(Runnable action) {
        opened.clear();
        action.run();
        until(() -> Stream.of(Job.getJobManager().find(null)).noneMatch(Desktop::isBusy));
        until(() -> newWindows().findAny().isEmpty());
        return List.copyOf(opened);
    }

    private static boolean isBusy(Job job) {
        return job.getState() != Job.SLEEPING;
    }

    void until(BooleanSupplier condition) {
        while (true) {
            if (display.readAndDispatch()) {
                continue;
            }
            if (!condition.getAsBoolean()) {
                // The timer that closes dialogs ends each sleep.
                display.sleep();
            } else if (!display.readAndDispatch()) {
                return;
            }
        }
    }

    private Stream<Shell> newWindows() {
        return Arrays.stream(display.getShells())
                .filter(shell -> shell.isVisible() && !seen.contains(shell))
                .filter(shell -> !(shell.getData() instanceof ProgressMonitorDialog));
    }

    private void closeDialogs() {
        display.timerExec(POLL, () -> closeDialogs());
        // GTK runs timers while a window is still being opened.
        if (StackWalker.getInstance()
                .walk(frames -> frames.noneMatch(frame -> frame.getClassName().equals(Shell.class.getName())))) {
            newWindows().findFirst().ifPresent(shell -> {
                seen.add(shell);
                opened.add(shell.getText().isEmpty() ? "a popup" : shell.getText());
                shell.close();
            });
        }
    }

    /** Every item of the menu bar, as "File > New > Folder". */
    List<String> menuItems() {
        return itemsOf(window.getMenuBar())
                .flatMap(item -> pathsBelow(item, ""))
                .toList();
    }

    private static Stream<String> pathsBelow(MenuItem item, String above) {
        String path = above + label(item.getText());
        return item.getMenu() == null
                ? Stream.of(path)
                : itemsOf(item.getMenu()).flatMap(inner -> pathsBelow(inner, path + " > "));
    }

    /** Nothing if the item is disabled, or has gone. */
    Optional<Runnable> menuItem(String path) {
        Optional<Menu> menu = Optional.of(window.getMenuBar());
        Optional<MenuItem> item = Optional.empty();
        for (String step : path.split(" > ")) {
            item = menu.flatMap(shown -> itemsOf(shown)
                    .filter(each -> each.isEnabled() && label(each.getText()).equals(step))
                    .findFirst());
            menu = item.map(MenuItem::getMenu);
        }
        return item.map(found -> () -> found.notifyListeners(SWT.Selection, new Event()));
    }

    /** A menu fills itself when it is shown. */
    private static Stream<MenuItem> itemsOf(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        return Arrays.stream(menu.getItems()).filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0);
    }

    static String label(String text) {
        return text.replaceAll("&|\t.*", "");
    }

    <T extends Control> List<T> visible(Class<T> type) {
        return below(window)
                .filter(Control::isVisible)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static Stream<Control> below(Control control) {
        return Stream.concat(
                Stream.of(control),
                control instanceof Composite parent
                        ? Arrays.stream(parent.getChildren()).flatMap(Desktop::below)
                        : Stream.empty());
    }
}
