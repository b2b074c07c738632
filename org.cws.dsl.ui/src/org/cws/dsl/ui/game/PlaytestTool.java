package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.story.Story;
import org.cws.dsl.games.civilwar.story.Trial;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.tools.preview.Report;
import org.cws.dsl.ui.ErrorReporting;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.preview.PlaytestView;
import org.cws.dsl.ui.wizards.PathField;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Plays a scenario unattended, and shows how the games went, alone or against those of a base. */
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
                "The computer plays the DOS game as each side, to show how it goes and whether it crashes or freezes.\n"
                        + "To see what a change does, name the earlier scenario under Against, and play "
                        + Playtest.Plan.GAMES_TO_COMPARE + " games or more.",
                candidates);
        Supplier<String> folder = addGameFolder(dialog, LAST_FOLDER);
        Supplier<Baseline> base =
                dialog.addBaseline("Agai&nst:", true, definition -> definition.basesAmong(candidates.around()));
        IntSupplier games = dialog.addNumber("G&ames:", Playtest.Plan.GAMES_FOR_BALANCE, Playtest.Plan.MOST_GAMES);
        IntSupplier turns = dialog.addNumber("&Turns, at most:", Playtest.Plan.USUAL_TURNS, Playtest.Plan.MOST_TURNS);
        IntSupplier seed = dialog.addNumber("Fir&st game number:", 1, Integer.MAX_VALUE - Playtest.Plan.MOST_GAMES);
        if (dialog.open() == Window.OK) {
            Settings.store().setValue(LAST_FOLDER, folder.get());
            Playtest.Plan plan = new Playtest.Plan(games.getAsInt(), turns.getAsInt(), seed.getAsInt());
            new ToolJob(
                            title(),
                            "Playtesting " + dialog.definition().title(),
                            progress -> test(
                                    dialog.definition(), base.get(), PathField.parse(folder.get()), plan, progress))
                    .start();
        }
    }

    private Runnable test(
            DefinitionChoice scenario, Baseline baseline, Path folder, Playtest.Plan plan, SubMonitor progress)
            throws Failure, ToolJob.Flawed {
        Playtest playtest = new Playtest(ToolJob.valid(scenario), folder);
        Optional<Playtest> base = Optional.empty();
        if (!baseline.typed().isBlank()) {
            SelectedDefinition other = baseline.select(new Workspace(Formats.LANGUAGE));
            base = Optional.of(new Playtest(ToolJob.valid(other, "The base", scenario.file()), folder));
        }
        Trial trial = Trial.of(playtest, base);
        DosBox dosBox;
        try {
            dosBox = DosBox.find(preferredPath(Settings.DOSBOX), System.getenv());
        } catch (FileFailure notFound) {
            throw withoutDosBox(notFound);
        }
        progress.setWorkRemaining(trial.games(plan) * plan.turns());
        progress.subTask(Wording.count(trial.games(plan), "game") + " of up to " + Wording.count(plan.turns(), "turn"));
        Story story = trial.play(dosBox, plan, new Progress(progress));
        Optional<Page> page = Optional.of(story).filter(Story::isRecorded).map(PlaytestTool::pageOf);
        return () -> {
            page.ifPresent(told -> PlaytestView.show(told, () -> save(scenario, told)));
            tell(scenario, story);
        };
    }

    private static Page pageOf(Story story) {
        return new Page(
                Story.KIND, story.scenario().name(), story.title(), story.description(), story.panels(), List.of());
    }

    private void tell(DefinitionChoice scenario, Story story) {
        List<TestedGame> games = story.allGames();
        List<String> warnings = new ArrayList<>(story.warnings());
        if (!story.isRecorded()) {
            warnings.add(story.whyNotRecorded());
        }
        int withoutFailure = warnings.isEmpty() ? MessageDialog.INFORMATION : MessageDialog.WARNING;
        ToolJob.tell(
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

    private void save(DefinitionChoice scenario, Page page) {
        new ToolJob(title(), "Saving the playtest of " + scenario.title(), progress -> {
                    Path written = ReportFolder.of(scenario, title())
                            .writePage(Report.file(page.name() + "-playtest.html", page));
                    return () -> ReportFolder.show(title(), written);
                })
                .start();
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
