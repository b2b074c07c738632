package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.Pack;
import org.cws.dsl.tools.pack.Packer;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Makes one zip file of a definition, for someone who has only the game. */
public final class PackTool extends DefinitionTool {
    public PackTool() {
        super("Pack", "a mod in a .cws file");
    }

    @Override
    boolean takes(DefinitionChoice definition) {
        return definition.isInSource();
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Make one zip file for someone who has only the game.\nIt holds the built files, the report, your .cws files and a note on installing.",
                candidates);
        Supplier<String> target = dialog.addPath(
                "&Zip file:",
                definition -> ReportFolder.homeOf(definition)
                        .resolve(definition.name() + ".zip")
                        .toString(),
                parent -> {
                    FileDialog files = new FileDialog(parent, SWT.SAVE);
                    files.setFileName(dialog.definition().name() + ".zip");
                    return files.open();
                });
        if (dialog.open() == Window.OK) {
            new ToolJob(
                            title(),
                            "Packing " + dialog.definition().title(),
                            progress -> pack(dialog.definition(), PathField.parse(target.get()), progress))
                    .start();
        }
    }

    private Runnable pack(DefinitionChoice definition, Path target, SubMonitor progress)
            throws CoreException, Failure, ToolJob.Flawed {
        Declaration declaration = ToolJob.valid(definition).declaration().orElseThrow();
        progress.checkCanceled();
        Pack pack = Packer.write(declaration, target, ToolJob.asking(title()), progress::isCanceled);
        ReportFolder.refresh(target);
        String summary = Packer.summary(pack, target.toString());
        return () -> ToolJob.tell(MessageDialog.INFORMATION, title(), summary, "");
    }
}
