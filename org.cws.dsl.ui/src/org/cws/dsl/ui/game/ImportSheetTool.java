package org.cws.dsl.ui.game;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tools.sheets.SheetExport;
import org.cws.dsl.tools.sheets.SheetImport;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.project.ProjectSetup;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Makes a variant of a definition from the lists in a spreadsheet. */
public final class ImportSheetTool extends DefinitionTool {
    /** What the user asked for. */
    private record Request(DefinitionChoice base, Path sheet, Path target) {}

    /** The last one if its cells had errors, so that the next try needs no retyping. */
    private volatile Optional<Request> refused = Optional.empty();

    public ImportSheetTool() {
        super("Import Spreadsheet", SheetExport.subject());
    }

    @Override
    boolean takes(DefinitionChoice definition) {
        return definition.isInSource() && SheetExport.takes(definition.format());
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Make a variant that holds what a workbook or a CSV file changes.\nWhat you chose here stays as it is.",
                candidates);
        Supplier<String> sheet = dialog.addPath(
                "&Spreadsheet:",
                definition -> suggested(definition).sheet().toString(),
                parent -> new FileDialog(parent, SWT.OPEN).open());
        Supplier<String> target = dialog.addPath(
                "&New .cws file:",
                definition -> suggested(definition).target().toString(),
                parent -> new FileDialog(parent, SWT.SAVE).open());
        if (dialog.open() == Window.OK) {
            new ToolJob(
                            title(),
                            "Importing onto " + dialog.definition().title(),
                            progress -> read(
                                    dialog.definition(), PathField.parse(sheet.get()), PathField.parse(target.get())))
                    .start();
        }
    }

    private Request suggested(DefinitionChoice base) {
        return refused.filter(last -> last.base().file().equals(base.file())
                        && last.base().name().equals(base.name()))
                .orElseGet(() -> new Request(
                        base,
                        ExportSheetTool.usualWorkbook(base),
                        base.file().resolveSibling(base.name() + "Variant.cws")));
    }

    private Runnable read(DefinitionChoice definition, Path sheet, Path target) throws CoreException, Failure {
        SourceFinder.requireSourceName(target, target.toString());
        LegacyImport result = new SheetImport(List.of(sheet), Optional.empty(), target)
                .onto(definition.select(new Workspace(Formats.LANGUAGE)), DefinitionNames.forFile(target));
        String details = ErrorReporting.render(result.diagnostics(), sheet.getParent());
        refused = result.source().isEmpty() ? Optional.of(new Request(definition, sheet, target)) : Optional.empty();
        if (result.source().isEmpty()) {
            return () -> ToolJob.tell(
                    MessageDialog.ERROR, title(), "Nothing was imported, because of these errors.", details);
        }
        ToolJob.asking(title()).permitSource(target);
        SafeOutput.write(target, result.source().get().getBytes(StandardCharsets.UTF_8));
        ReportFolder.refresh(target);
        return () -> {
            ProjectSetup.reveal(target);
            if (Diagnostic.firstError(result.diagnostics()).isPresent()) {
                ToolJob.tell(
                        MessageDialog.WARNING,
                        title(),
                        target.getFileName()
                                + " was written, but cannot be played yet. Mend its errors on the map or in its text.",
                        details);
            } else if (!details.isEmpty()) {
                ToolJob.tell(
                        MessageDialog.INFORMATION,
                        title(),
                        target.getFileName() + " was written, with these remarks.",
                        details);
            }
        };
    }
}
