package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Holds a map's bitmap against a terrain set, and writes its page. */
public final class AuditTool extends DefinitionTool {
    private static final String LAST_BITMAP = "auditBitmap";

    public AuditTool() {
        super("Audit", "a terrain set");
    }

    @Override
    boolean takes(DefinitionChoice definition) {
        return GameFormat.of(definition.format()).auditor().isPresent();
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell, title(), "See a map hex by hex, and what to mend before you scan it.", candidates);
        Supplier<String> bitmap = dialog.addPath("Bit&map:", any -> suggestedBitmap(), parent -> {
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

    /** The one that the Preview shows, or else the last that was audited. */
    private static String suggestedBitmap() {
        String shown = Settings.store().getString(Settings.BITMAP);
        return shown.isEmpty() ? Settings.store().getString(LAST_BITMAP) : shown;
    }

    private Runnable audit(DefinitionChoice definition, Path bitmap, SubMonitor progress)
            throws CoreException, Failure, ToolJob.Flawed {
        Compiled<?> terrain = ToolJob.valid(definition).definition().orElseThrow();
        progress.subTask("Reading " + bitmap.getFileName());
        Path written = ReportFolder.of(definition, title()).writeAudit(terrain, bitmap);
        Settings.store().setValue(Settings.BITMAP, bitmap.toAbsolutePath().toString());
        return () -> ReportFolder.show(title(), written);
    }
}
