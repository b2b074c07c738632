package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.games.civilwar.play.PrivateCopy;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Starts a private copy of the game with a scenario. It asks only what it does not know yet. */
public final class PlayTool extends GameTool {
    public PlayTool() {
        super("Play");
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        String remembered = Settings.store().getString(Settings.PLAY_FOLDER);
        if (candidates.certain() && !remembered.isBlank()) {
            start(candidates.first(), remembered);
            return;
        }
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Play in a private copy of your game. The game's own folder is only read.\nIt is remembered, under Window > Preferences > CWS > Playing.",
                candidates);
        Supplier<String> folder = addGameFolder(dialog, Settings.PLAY_FOLDER);
        if (dialog.open() == Window.OK) {
            start(dialog.definition(), folder.get());
        }
    }

    private void start(DefinitionChoice scenario, String folder) {
        ToolJob job = new ToolJob(title(), "Playing " + scenario.title(), progress -> play(scenario, folder, progress));
        // The game has a window of its own, and one goes on editing beside it.
        job.setUser(false);
        job.start();
    }

    private Runnable play(DefinitionChoice scenario, String folder, SubMonitor progress)
            throws Failure, ToolJob.Flawed {
        PrivateCopy copy = copyFor(ToolJob.valid(scenario), folder);
        ProcessBuilder launcher;
        try {
            launcher = copy.launcher(preferredPath(Settings.DOSBOX), System.getenv());
        } catch (FileFailure notFound) {
            throw withoutDosBox(notFound);
        }
        progress.subTask("Copying the game to " + copy.folder());
        for (String warning : copy.prepare()) {
            Background.inUi(() -> ToolJob.tell(MessageDialog.WARNING, title(), ErrorReporting.sentence(warning), ""));
        }
        progress.checkCanceled();
        progress.subTask("Cancelling ends the game without saving. Saved games are kept in " + copy.folder());
        copy.play(launcher, progress::isCanceled);
        return () -> {};
    }

    /** A folder is remembered only while it holds the game, so that Play asks again after a wrong one. */
    private static PrivateCopy copyFor(SelectedDefinition scenario, String folder) throws Failure {
        Path copies = preferredPath(Settings.PLAY_COPIES).orElseGet(PrivateCopy::usualCopies);
        String usable = "";
        try {
            PrivateCopy copy = new PrivateCopy(scenario, PathField.parse(folder), copies);
            usable = folder;
            return copy;
        } finally {
            String remembered = usable;
            Background.inUi(() -> Settings.store().setValue(Settings.PLAY_FOLDER, remembered));
        }
    }
}
