package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.tools.preview.ComparisonReport;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Writes the page that sets a definition beside another of its kind, and shows it in the browser. */
public final class CompareTool extends DefinitionTool {
    public CompareTool() {
        super("Compare With", "a mod");
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Write a web page with each value, old beside new.\nPick the base from the project, or name a .cws file, a game's file or folder, or a pack.",
                candidates);
        Supplier<Baseline> base =
                dialog.addBaseline("&With:", false, definition -> definition.basesAmong(candidates.around()));
        if (dialog.open() == Window.OK) {
            new ToolJob(
                            title(),
                            "Comparing " + dialog.definition().title(),
                            progress -> write(dialog.definition(), base.get(), progress))
                    .start();
        }
    }

    private Runnable write(DefinitionChoice definition, Baseline base, SubMonitor progress)
            throws CoreException, Failure, ToolJob.Flawed {
        Workspace saved = new Workspace(Formats.LANGUAGE);
        SelectedDefinition before = base.select(saved);
        SelectedDefinition after = definition.select(saved);
        if (!before.isComparable()) {
            throw new ToolJob.Flawed(
                    "The base", before.errors(), definition.file().getParent());
        } else if (!after.isComparable()) {
            throw new ToolJob.Flawed(
                    definition.name(), after.errors(), definition.file().getParent());
        }
        OutputFile page = ComparisonReport.of(before, after, saved).file();
        progress.checkCanceled();
        Path written = ReportFolder.of(definition, title()).writePage(page);
        return () -> ReportFolder.show(title(), written);
    }
}
