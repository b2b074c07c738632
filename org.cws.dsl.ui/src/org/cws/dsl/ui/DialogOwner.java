package org.cws.dsl.ui;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/**
 * The window that a dialog must stay in front of. The active shell will not do: just after a dialog or a popup has closed
 * there is none, and a modal box without an owner goes behind the window that it blocks.
 */
public final class DialogOwner {
    private static final int MODAL = SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL | SWT.SYSTEM_MODAL;

    private DialogOwner() {}

    /** For the UI thread. */
    public static Shell shell() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        return openDialog().orElseGet(() -> Objects.requireNonNullElse(
                        workbench.getActiveWorkbenchWindow(), workbench.getWorkbenchWindows()[0])
                .getShell());
    }

    /** The latest dialog that blocks the window. A progress dialog is passed over: it would take a message away with it. */
    public static Optional<Shell> openDialog() {
        return Arrays.stream(PlatformUI.getWorkbench().getDisplay().getShells())
                .filter(DialogOwner::blocks)
                .filter(shell -> Arrays.stream(shell.getShells()).noneMatch(DialogOwner::blocks))
                .findFirst();
    }

    private static boolean blocks(Shell shell) {
        return shell.isVisible()
                && (shell.getStyle() & MODAL) != 0
                && !(shell.getData() instanceof ProgressMonitorDialog);
    }
}
