package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.ErrorReporting;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Runs a tool in the background, where the Progress view shows it and can cancel it. */
public final class ToolJob extends Job {
    /** The work. It returns what the UI thread does afterwards. */
    @FunctionalInterface
    interface Work {
        Runnable run(SubMonitor progress) throws CoreException, Failure, Flawed;
    }

    /** A definition has errors that keep the tool from it. */
    static final class Flawed extends Exception {
        private static final long serialVersionUID = 1L;

        private final String details;

        Flawed(String name, List<Diagnostic> errors, Path folder) {
            super(name + " has errors. Mend them first.");
            details = ErrorReporting.render(errors, folder);
        }
    }

    private final String title;
    private final Work work;

    /** The title is that of its dialogs, and the name says what it does. */
    ToolJob(String title, String name, Work work) {
        super(name);
        this.title = title;
        this.work = work;
        setUser(true);
    }

    /** The definition as it is saved, which must have no error. */
    static SelectedDefinition valid(DefinitionChoice choice) throws Failure, Flawed {
        return valid(choice.select(new Workspace(Formats.LANGUAGE)), choice.name(), choice.file());
    }

    /** Its errors are shown with paths as they are seen from a file. */
    static SelectedDefinition valid(SelectedDefinition selection, String name, Path file) throws Flawed {
        if (selection.definition().filter(Compiled::valid).isEmpty()) {
            throw new Flawed(name, selection.errors(), file.getParent());
        }
        return selection;
    }

    /** For the UI thread. */
    static void tell(int kind, String title, String message, String details) {
        ErrorReporting.show(kind, title, message, details);
    }

    /** For a job. It asks before a file of the user's is replaced; No, which Enter answers, cancels the job. */
    static Overwriting asking(String title) {
        return objection -> {
            String question = ErrorReporting.sentence(objection) + "\n\nReplace it?";
            String[] answers = {IDialogConstants.NO_LABEL, IDialogConstants.YES_LABEL};
            IWorkbench workbench = PlatformUI.getWorkbench();
            int answer = workbench
                    .getDisplay()
                    .syncCall(() -> MessageDialog.open(
                            MessageDialog.QUESTION,
                            workbench.getModalDialogShellProvider().getShell(),
                            title,
                            question,
                            SWT.NONE,
                            answers));
            if (answer != 1) {
                throw new CancellationException();
            }
        };
    }

    /** Two jobs of one name would write the same files. */
    void start() {
        if (Arrays.stream(getJobManager().find(ToolJob.class))
                .anyMatch(other -> other.getName().equals(getName()))) {
            tell(MessageDialog.INFORMATION, title, getName() + " is under way already.", "");
        } else {
            schedule();
        }
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == ToolJob.class;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        try {
            Background.inUi(work.run(SubMonitor.convert(monitor)));
        } catch (CancellationException cancelled) {
            return Status.CANCEL_STATUS;
        } catch (CoreException | Failure failure) {
            Background.inUi(() -> tell(MessageDialog.ERROR, title, ErrorReporting.sentence(failure.getMessage()), ""));
        } catch (Flawed flawed) {
            Background.inUi(() -> tell(MessageDialog.ERROR, title, flawed.getMessage(), flawed.details));
        }
        return Status.OK_STATUS;
    }
}
