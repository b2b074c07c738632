package org.cws.dsl.ui.game;

import java.util.Optional;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.ResourceUtil;

/** A command that works on one saved definition: that at the caret, or one in what is selected. */
abstract class DefinitionTool extends AbstractHandler {
    private final String title;
    private final String subject;

    /** The subject says what it takes, as in "a scenario". */
    DefinitionTool(String title, String subject) {
        this.title = title;
        this.subject = subject;
    }

    boolean takes(DefinitionChoice definition) {
        return true;
    }

    /** Asks for what else it needs, and starts its job. */
    abstract void start(Shell shell, Candidates candidates);

    final String title() {
        return title;
    }

    @Override
    public final Object execute(ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        Shell shell = window.getShell();
        Optional<Candidates.Focus> edited = edited(window.getActivePage().getActiveEditor());
        // Where the edited file is also the selected one, its caret still counts.
        Optional<Candidates.Focus> focus = selected(event)
                .filter(chosen -> !edited.map(Candidates.Focus::path).equals(Optional.of(chosen.path())))
                .or(() -> edited);
        if (focus.isEmpty()) {
            MessageDialog.openInformation(shell, title, "First open or select " + subject + ".");
        } else if (PlatformUI.getWorkbench().saveAll(window, window, null, true)) {
            Background.run(title, monitor -> Candidates.of(focus.get(), this::takes))
                    .ifPresent(candidates -> {
                        if (candidates.offered().isEmpty()) {
                            MessageDialog.openInformation(
                                    shell,
                                    title,
                                    title + " takes " + subject + ", and there is none in "
                                            + focus.get()
                                                    .resource()
                                                    .map(IResource::getProject)
                                                    .map(IProject::getName)
                                                    .orElse(focus.get().path().toString())
                                            + ".");
                        } else {
                            start(shell, candidates);
                        }
                    });
        }
        return null;
    }

    private static Optional<Candidates.Focus> selected(ExecutionEvent event) {
        Optional<IResource> resource = Optional.ofNullable(
                Adapters.adapt(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IResource.class));
        return resource.filter(IResource::isAccessible)
                .flatMap(SourceFiles::pathOf)
                .map(path -> new Candidates.Focus(path, resource, Optional.empty()));
    }

    /** A report may be open in another editor, and still tells the project. */
    private static Optional<Candidates.Focus> edited(IEditorPart editor) {
        Optional<IResource> file = Optional.ofNullable(editor).map(open -> ResourceUtil.getFile(open.getEditorInput()));
        Optional<Integer> caret = Editors.pathOf(editor).flatMap(ours -> Editors.caretOf(editor));
        return Editors.pathOf(editor)
                .or(() -> file.flatMap(SourceFiles::pathOf))
                .map(path -> new Candidates.Focus(path, file, caret));
    }
}
