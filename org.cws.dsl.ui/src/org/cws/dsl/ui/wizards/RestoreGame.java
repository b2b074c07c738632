package org.cws.dsl.ui.wizards;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.Formats;
import org.cws.dsl.install.Installation;
import org.cws.dsl.text.Wording;
import org.cws.dsl.ui.Background;
import org.cws.dsl.ui.ErrorReporting;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** Brings back the files that a game had before its mods were installed. */
public final class RestoreGame extends AbstractHandler {
    private static final String TITLE = "Restore Game";

    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
        GameFolderDialog dialog = new GameFolderDialog(
                shell, TITLE, "Bring back the files that the game had before its mods were installed.");
        if (dialog.open() == Window.OK) {
            Background.run(TITLE, monitor -> Installation.restore(dialog.folder(), Formats.ALL))
                    .ifPresent(done -> MessageDialog.openInformation(shell, TITLE, summary(done)));
        }
        return null;
    }

    private static String summary(Installation done) {
        String outcome = done.files().isEmpty()
                ? "Nothing has been installed since the game was last restored"
                : "Restored " + Wording.count(done.files().size(), "file") + " from " + done.backup();
        List<String> paragraphs = new ArrayList<>(List.of(outcome + "."));
        paragraphs.addAll(done.notes());
        done.warnings().stream().map(ErrorReporting::sentence).forEach(paragraphs::add);
        return String.join("\n\n", paragraphs);
    }
}
