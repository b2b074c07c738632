package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.tools.preview.Report;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;

/** The folder "reports" of a definition's project, or beside a source that is in none. */
record ReportFolder(Path folder, Overwriting overwriting) {
    /** The title is that of the tool, for its questions. */
    static ReportFolder of(DefinitionChoice definition, String title) {
        return new ReportFolder(homeOf(definition).resolve("reports"), ToolJob.asking(title));
    }

    static Path homeOf(DefinitionChoice definition) {
        return SourceFiles.fileAt(definition.file())
                .map(IFile::getProject)
                .flatMap(SourceFiles::pathOf)
                .orElse(definition.file().getParent());
    }

    /** Lets the workspace see a file that a tool has written. */
    static void refresh(Path written) throws CoreException {
        for (IFile file : ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(written.toUri())) {
            file.refreshLocal(IResource.DEPTH_ZERO, null);
        }
    }

    Path writePage(OutputFile page) throws CoreException, FileFailure {
        Path written = Report.write(folder, page, overwriting);
        refresh(written);
        return written;
    }

    <D> Path writeAudit(Compiled<D> definition, Path bitmap) throws CoreException, FileFailure {
        Path written = GameFormat.of(definition.format())
                .auditor()
                .orElseThrow()
                .apply(bitmap)
                .writePage(definition, folder, overwriting);
        refresh(written);
        // The auditor may have deleted older files beside it.
        for (IContainer reports :
                ResourcesPlugin.getWorkspace().getRoot().findContainersForLocationURI(folder.toUri())) {
            reports.refreshLocal(IResource.DEPTH_ONE, null);
        }
        return written;
    }

    /** In the system's program, unless the user has chosen another for this file with Open With. For the UI thread. */
    static void show(String title, Path written) {
        Optional<IFile> file = SourceFiles.fileAt(written);
        try {
            String chosen = file.isEmpty() ? null : file.get().getPersistentProperty(IDE.EDITOR_KEY);
            if (chosen != null && PlatformUI.getWorkbench().getEditorRegistry().findEditor(chosen) != null) {
                IDE.openEditor(Editors.activePage(), file.get(), chosen);
            } else if (!Program.launch(written.toString())) {
                ToolJob.tell(
                        MessageDialog.INFORMATION,
                        title,
                        "Wrote " + written + ". No program here opens such a file.",
                        "");
            }
        } catch (CoreException cause) {
            ErrorReporting.log(cause);
        }
    }
}
