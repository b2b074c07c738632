package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Writes a definition's page, and shows it in the browser. */
public final class ReportTool extends DefinitionTool {
    public ReportTool() {
        super("Report", "a mod");
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog =
                new ToolDialog(shell, title(), "Write a web page with the pictures and all the values.", candidates);
        if (candidates.certain() || dialog.open() == Window.OK) {
            new ToolJob(
                            title(),
                            "Reporting on " + dialog.definition().title(),
                            progress -> write(dialog.definition(), progress))
                    .start();
        }
    }

    private Runnable write(DefinitionChoice definition, SubMonitor progress)
            throws CoreException, Failure, ToolJob.Flawed {
        Optional<OutputFile> page = definition.report();
        if (page.isEmpty()) {
            throw new ToolJob.Flawed(
                    definition.name(),
                    definition.select(new Workspace(Formats.LANGUAGE)).errors(),
                    definition.file().getParent());
        }
        progress.checkCanceled();
        Path written = ReportFolder.of(definition, title()).writePage(page.get());
        return () -> ReportFolder.show(title(), written);
    }
}
