package org.cws.dsl.ui;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.cws.dsl.io.Failure;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.progress.IProgressService;

/** Runs what the user waits for off the UI thread, with progress. */
public final class Background {
    /** Work with a result, which is not null. */
    @FunctionalInterface
    public interface Task<T> {
        T run(IProgressMonitor monitor) throws CoreException, Failure;
    }

    private Background() {}

    public static <T> Optional<T> run(String title, Task<T> task) {
        IProgressService progress = PlatformUI.getWorkbench().getProgressService();
        return run((fork, cancelable, runnable) -> progress.busyCursorWhile(runnable), title, task);
    }

    /** The result; nothing if the user cancelled, or has been told of a failure under this title. */
    public static <T> Optional<T> run(IRunnableContext context, String title, Task<T> task) {
        AtomicReference<T> result = new AtomicReference<>();
        try {
            context.run(true, true, monitor -> {
                try {
                    result.set(task.run(monitor));
                } catch (CoreException | Failure failure) {
                    throw new InvocationTargetException(failure);
                }
            });
        } catch (InvocationTargetException failure) {
            Throwable cause = failure.getCause();
            if (!(cause instanceof CoreException || cause instanceof Failure)) {
                ErrorReporting.log(cause);
            }
            ErrorReporting.show(
                    MessageDialog.ERROR, title, ErrorReporting.sentence(String.valueOf(cause.getMessage())), "");
        } catch (InterruptedException cancelled) {
            return Optional.empty();
        }
        return Optional.ofNullable(result.get());
    }

    /** Hands something to the UI thread, unless the workbench is closing. */
    public static void inUi(Runnable runnable) {
        Display display = PlatformUI.getWorkbench().getDisplay();
        if (!display.isDisposed() && !PlatformUI.getWorkbench().isClosing()) {
            display.asyncExec(runnable);
        }
    }
}
