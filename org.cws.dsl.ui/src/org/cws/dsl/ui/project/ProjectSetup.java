package org.cws.dsl.ui.project;

import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.file.Path;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.DialogOwner;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Perspective;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates projects and their files. */
public final class ProjectSetup {
    private ProjectSetup() {}

    /** Makes sure that a project exists, is open and has the nature. A null location is the workspace's. */
    public static void open(IProject project, URI location, IProgressMonitor monitor) throws CoreException {
        SubMonitor progress = SubMonitor.convert(monitor, 2);
        if (!project.exists()) {
            IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
            description.setLocationURI(location);
            project.create(description, progress.split(1));
        }
        project.open(progress.split(1));
        Nature.set(project, true);
    }

    /** Opens a project and gives it files in one operation, so that no build comes between. */
    public static void openAndFill(IProject project, URI location, IProgressMonitor monitor, ICoreRunnable fill)
            throws CoreException {
        ICoreRunnable both = progress -> {
            open(project, location, progress);
            fill.run(progress);
        };
        project.getWorkspace().run(both, monitor);
    }

    /** Creates a file, and the folders above it. */
    public static void create(IFile file, byte[] content) throws CoreException {
        createFolder(file.getParent(), IResource.NONE);
        file.create(new ByteArrayInputStream(content), false, null);
    }

    /** Shows a source in the explorer and in its editor, which gets the focus. */
    public static void reveal(Path source) {
        select(source);
        Perspective.uncoverPreview(Editors.activePage());
        Editors.open(source).ifPresent(ProjectSetup::focusAfterWizard);
    }

    /** Scrolls the explorer to a file, and selects it. */
    public static void select(Path path) {
        SourceFiles.fileAt(path)
                .ifPresent(file -> BasicNewResourceWizard.selectAndReveal(
                        file, PlatformUI.getWorkbench().getActiveWorkbenchWindow()));
    }

    /** When a wizard has closed, the system makes the window active again, and only then can the focus be moved. */
    private static void focusAfterWizard(IEditorPart editor) {
        IWorkbenchPage page = editor.getSite().getPage();
        Shell window = page.getWorkbenchWindow().getShell();
        Runnable focus = () -> {
            if (page.getActiveEditor() == editor) {
                page.activate(editor);
                editor.setFocus();
            }
        };
        if (DialogOwner.openDialog().isPresent()) {
            window.addListener(SWT.Activate, new Listener() {
                @Override
                public void handleEvent(Event event) {
                    window.removeListener(SWT.Activate, this);
                    Background.inUi(focus);
                }
            });
        }
    }

    static void createFolder(IContainer container, int flags) throws CoreException {
        if (container instanceof IFolder folder && !folder.exists()) {
            createFolder(folder.getParent(), flags);
            folder.create(flags | IResource.FORCE, true, null);
        }
    }
}
