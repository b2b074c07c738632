package org.cws.dsl.ui.game;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.flashpoint.audit.Audit;
import org.cws.dsl.games.flashpoint.audit.AuditReport;
import org.cws.dsl.games.flashpoint.audit.AuditSignature;
import org.cws.dsl.games.flashpoint.audit.Auditable;
import org.cws.dsl.games.flashpoint.audit.Bitmap;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Holds a map's bitmap against a terrain set, and writes the findings and the marked map. */
public final class AuditTool extends DefinitionTool {
    private static final String LAST_BITMAP = "auditBitmap";

    public AuditTool() {
        super("Audit", "a terrain set");
    }

    @Override
    boolean takes(DefinitionChoice definition) {
        return Auditable.is(definition.format());
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Find the colours in a map values bitmap that the terrain set has no row for.",
                candidates);
        Supplier<String> bitmap =
                dialog.addPath("Bit&map:", any -> Settings.store().getString(LAST_BITMAP), parent -> {
                    FileDialog files = new FileDialog(parent);
                    files.setFilterExtensions(new String[] {"*.png;*.PNG"});
                    return files.open();
                });
        if (dialog.open() == Window.OK) {
            Settings.store().setValue(LAST_BITMAP, bitmap.get());
            new ToolJob(
                            title(),
                            "Auditing " + dialog.definition().title(),
                            progress -> audit(dialog.definition(), PathField.parse(bitmap.get()), progress))
                    .start();
        }
    }

    private Runnable audit(DefinitionChoice definition, Path bitmap, SubMonitor progress)
            throws CoreException, Failure, ToolJob.Flawed {
        Compiled<?> terrain = ToolJob.valid(definition).definition().orElseThrow();
        progress.subTask("Counting the colours of " + bitmap.getFileName());
        Audit audit = Auditable.audit(terrain, Bitmap.open(bitmap));
        ReportFolder reports = ReportFolder.of(definition, title());
        AuditSignature signature = AuditSignature.of(terrain, audit.bitmap());
        String stem = FileNames.stem(bitmap) + "-audit";
        List<String> lines = new ArrayList<>(AuditReport.lines(audit));
        progress.checkCanceled();
        if (audit.patchCount() > 0) {
            progress.subTask("Marking the patches");
            OutputFile marked = new OutputFile(stem + ".png", audit.marked(signature));
            progress.checkCanceled();
            lines.add("They are marked in "
                    + reports.writeAudit(marked, signature).getFileName() + ", beside this file.");
        }
        lines.addAll(List.of("", signature.text()));
        Path written = reports.writeAudit(
                OutputFile.windowsText(stem + ".txt", String.join("\n", lines) + "\n", StandardCharsets.UTF_8),
                signature);
        return () -> ReportFolder.showText(written);
    }
}
