package org.cws.dsl.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.part.ISetSelectionTarget;

/** Selects in the Project Explorer the folders that the edited source generates. */
public final class ShowGeneratedFiles extends AbstractHandler {
    private static final String TITLE = "Show Built Files";

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Optional<Path> source =
                Editors.pathOf(HandlerUtil.getActiveEditor(event)).filter(SourceFinder::isSource);
        Optional<List<IFolder>> folders = Background.run(TITLE, monitor -> foldersOf(source));
        if (folders.isPresent()) {
            try {
                IViewPart explorer = HandlerUtil.getActiveWorkbenchWindow(event)
                        .getActivePage()
                        .showView(IPageLayout.ID_PROJECT_EXPLORER);
                Optional.ofNullable(Adapters.adapt(explorer, ISetSelectionTarget.class))
                        .ifPresent(target -> target.selectReveal(new StructuredSelection(folders.get())));
            } catch (PartInitException cause) {
                throw new ExecutionException(cause.getMessage(), cause);
            }
        }
        return null;
    }

    private static List<IFolder> foldersOf(Optional<Path> source) throws Failure {
        IProject project = source.flatMap(SourceFiles::fileAt)
                .map(IFile::getProject)
                .filter(Nature::isOn)
                .orElseThrow(() -> new UsageError("first open a .cws file in a CWS project"));
        List<IFolder> folders = SourceFiles.definitionsIn(source.get()).stream()
                .map(definition -> Settings.outputFolder(project).getFolder(definition.name()))
                .filter(IFolder::exists)
                .toList();
        if (folders.isEmpty()) {
            throw new UsageError(source.get().getFileName()
                    + " has no built files; it must be saved, and hold a mod without errors");
        }
        return folders;
    }
}
