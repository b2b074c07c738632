package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tools.sheets.SheetExport;
import org.cws.dsl.ui.project.ProjectSetup;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Writes the lists of a definition as a workbook. */
public final class ExportSheetTool extends DefinitionTool {
    public ExportSheetTool() {
        super("Export Spreadsheet", SheetExport.subject());
    }

    @Override
    boolean takes(DefinitionChoice definition) {
        return SheetExport.takes(definition.format());
    }

    /** Where a definition's workbook is unless the user says otherwise. */
    static Path usualWorkbook(DefinitionChoice definition) {
        return ReportFolder.homeOf(definition).resolve(definition.name() + "." + SheetExport.EXTENSION);
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Write the cities, commanders and armies as a workbook for Excel or LibreOffice.",
                candidates);
        Supplier<String> target = dialog.addPath(
                "&Workbook:", definition -> usualWorkbook(definition).toString(), parent -> {
                    FileDialog files = new FileDialog(parent, SWT.SAVE);
                    files.setFileName(
                            usualWorkbook(dialog.definition()).getFileName().toString());
                    return files.open();
                });
        if (dialog.open() == Window.OK) {
            new ToolJob(
                            title(),
                            "Exporting " + dialog.definition().title(),
                            progress -> export(dialog.definition(), PathField.parse(target.get())))
                    .start();
        }
    }

    private Runnable export(DefinitionChoice definition, Path target) throws CoreException, Failure, ToolJob.Flawed {
        SelectedDefinition selection = definition.select(new Workspace(Formats.LANGUAGE));
        if (!selection.isComparable()) {
            throw new ToolJob.Flawed(
                    definition.name(), selection.errors(), definition.file().getParent());
        }
        SheetExport.write(selection.definition().orElseThrow(), target, ToolJob.asking(title()));
        ReportFolder.refresh(target);
        return () -> {
            ProjectSetup.select(target);
            ToolJob.tell(MessageDialog.INFORMATION, title(), "Wrote " + target + ".", "");
        };
    }
}
