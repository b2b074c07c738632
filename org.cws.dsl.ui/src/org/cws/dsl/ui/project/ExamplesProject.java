package org.cws.dsl.ui.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Perspective;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** Opens a copy of the examples as a project, when the launcher names their folder in the property cws.examples. */
public final class ExamplesProject implements IStartup {
    public static final String PROJECT = "examples";
    private static final String SHOWN_FIRST = "1861.cws";

    @Override
    public void earlyStartup() {
        schedule(ExamplesProject::showIfIdle);
    }

    /** Opens an example in the editor, from a fresh copy if the project was deleted. */
    public static void showFirstSource() {
        schedule(ProjectSetup::reveal);
    }

    private static void schedule(Consumer<Path> show) {
        String folder = System.getProperty("cws.examples", "");
        if (!folder.isEmpty() && Files.isDirectory(Path.of(folder))) {
            Job.create("Opening the CWS examples", (ICoreRunnable)
                            monitor -> open(Workspace.key(Path.of(folder)), show, monitor))
                    .schedule();
        }
    }

    private static void open(Path folder, Consumer<Path> show, IProgressMonitor monitor) throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(PROJECT);
        boolean isNew = !project.exists();
        ProjectSetup.openAndFill(project, null, monitor, progress -> {
            if (isNew) {
                copy(folder, project);
            }
        });
        Optional<Path> first = shownFirst(SourceFiles.in(project).keySet());
        Background.inUi(() -> {
            if (isNew) {
                arrangeWindow();
            }
            first.ifPresent(show);
        });
    }

    /** A copy leaves the originals for the next workspace, and works where they cannot be written. */
    private static void copy(Path folder, IProject project) throws CoreException {
        try {
            for (Path source : SourceFinder.find(List.of(folder))) {
                IFile file = project.getFile(
                        IPath.fromOSString(folder.relativize(source).toString()));
                if (!file.exists()) {
                    ProjectSetup.create(file, Files.readAllBytes(source));
                }
            }
        } catch (FileFailure | IOException cause) {
            throw new CoreException(Status.error("The examples cannot be copied from " + folder, cause));
        }
    }

    private static Optional<Path> shownFirst(Collection<Path> sources) {
        return sources.stream().min(Comparator.comparing(source -> !source.endsWith(SHOWN_FIRST)));
    }

    private static void arrangeWindow() {
        IWorkbenchPage page = Editors.activePage();
        page.getWorkbenchWindow().getShell().setMaximized(true);
        page.setPerspective(PlatformUI.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(Perspective.ID));
    }

    /** An editor would push the welcome page aside. */
    private static void showIfIdle(Path source) {
        if (Editors.activePage().getEditorReferences().length == 0
                && PlatformUI.getWorkbench().getIntroManager().getIntro() == null) {
            ProjectSetup.reveal(source);
        }
    }
}
