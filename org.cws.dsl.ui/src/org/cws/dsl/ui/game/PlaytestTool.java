package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Wording;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Plays a scenario unattended, and tells how each game went. */
public final class PlaytestTool extends GameTool {
    /** Its own, since only the DOS game will do, while Play takes any version. */
    private static final String LAST_FOLDER = "playtestFolder";

    public PlaytestTool() {
        super("Playtest");
    }

    @Override
    void start(Shell shell, Candidates candidates) {
        ToolDialog dialog = new ToolDialog(
                shell,
                title(),
                "Play the DOS game unattended, as each side, to find crashes and hangs.\nThe same seed gives the same game.",
                candidates);
        Supplier<String> folder = addGameFolder(dialog, LAST_FOLDER);
        IntSupplier games = dialog.addNumber("G&ames:", Playtest.Plan.USUAL_GAMES, Playtest.Plan.MOST_GAMES);
        IntSupplier turns = dialog.addNumber("&Turns, at most:", Playtest.Plan.USUAL_TURNS, Playtest.Plan.MOST_TURNS);
        IntSupplier seed = dialog.addNumber("First &seed:", 1, Integer.MAX_VALUE - Playtest.Plan.MOST_GAMES);
        if (dialog.open() == Window.OK) {
            Settings.store().setValue(LAST_FOLDER, folder.get());
            Playtest.Plan plan = new Playtest.Plan(games.getAsInt(), turns.getAsInt(), seed.getAsInt());
            new ToolJob(
                            title(),
                            "Playtesting " + dialog.definition().title(),
                            progress -> test(dialog.definition(), PathField.parse(folder.get()), plan, progress))
                    .start();
        }
    }

    private Runnable test(DefinitionChoice scenario, Path folder, Playtest.Plan plan, SubMonitor progress)
            throws Failure, ToolJob.Flawed {
        Playtest playtest = new Playtest(ToolJob.valid(scenario), folder);
        DosBox dosBox;
        try {
            dosBox = DosBox.find(preferredPath(Settings.DOSBOX), System.getenv());
        } catch (FileFailure notFound) {
            throw withoutDosBox(notFound);
        }
        progress.setWorkRemaining(plan.games() * plan.turns());
        progress.subTask(Wording.count(plan.games(), "game") + " of up to " + Wording.count(plan.turns(), "turn"));
        List<TestedGame> games = playtest.run(dosBox, plan, new Progress(progress));
        List<String> warnings = playtest.warnings();
        int withoutFailure = warnings.isEmpty() ? MessageDialog.INFORMATION : MessageDialog.WARNING;
        return () -> ToolJob.tell(
                games.stream().anyMatch(TestedGame::failed) ? MessageDialog.ERROR : withoutFailure,
                title() + " of " + scenario.name(),
                Stream.concat(
                                Stream.of(TestedGame.summary(games)),
                                warnings.stream().map(ErrorReporting::sentence))
                        .collect(Collectors.joining("\n\n")),
                games.stream()
                        .map(game -> String.join("\n    ", game.describe()))
                        .collect(Collectors.joining("\n")));
    }

    /** The games report from several threads, which a progress monitor does not expect. */
    private record Progress(SubMonitor monitor) implements PlaytestMonitor {
        @Override
        public synchronized void advanced(int turns) {
            monitor.worked(turns);
        }

        @Override
        public synchronized void finished(TestedGame game) {
            monitor.subTask(game.describe().get(0));
        }

        @Override
        public boolean isCancelled() {
            return monitor.isCanceled();
        }
    }
}
