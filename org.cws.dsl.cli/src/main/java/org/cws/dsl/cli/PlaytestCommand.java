package org.cws.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.story.Story;
import org.cws.dsl.games.civilwar.story.Trial;
import org.cws.dsl.io.EarlierOutput;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.preview.Page;
import org.cws.dsl.tools.preview.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code cws playtest}. */
@Command(description = "Play a scenario unattended in the DOS game, to see how it goes and to find crashes and hangs.")
final class PlaytestCommand extends GameCommand implements PlaytestMonitor {
    private static final String OTHER_NAME = "choose another name with -o";

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games to play. Default: " + Playtest.Plan.USUAL_GAMES + ", or "
                    + Playtest.Plan.GAMES_TO_COMPARE + " with --against.")
    private Integer games;

    @Option(names = "--turns", paramLabel = "N", description = "The most turns of a game. Default: ${DEFAULT-VALUE}.")
    private int turns = Playtest.Plan.USUAL_TURNS;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's number; the others count on. The same number plays the same game again. "
                    + "Default: ${DEFAULT-VALUE}.")
    private int seed = 1;

    @Option(names = "--format", paramLabel = "text|json", description = "How to print the games.")
    private OutputFormat format = OutputFormat.TEXT;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PAGE.html",
            description = "Write a page with curves of the turns, and a map of the cities that fell.")
    private String output;

    @Option(
            names = "--against",
            paramLabel = "BASE",
            description = "Play the same game numbers in another scenario too, and say what shifted. It is a .cws file "
                    + "with one scenario, FILE.cws:Name, a pack or a game's folder.")
    private String base;

    @Option(
            names = "--force",
            description = "Overwrite the page even if it is not an earlier playtest of the scenario.")
    private boolean force;

    private Playtest.Plan plan;
    private int total;
    private int finished;

    @Override
    int run(SelectedDefinition scenario, Path gameFolder, Optional<Path> dosBoxSetting) throws Failure {
        int usualGames = base == null ? Playtest.Plan.USUAL_GAMES : Playtest.Plan.GAMES_TO_COMPARE;
        plan = new Playtest.Plan(games == null ? usualGames : games, turns, seed);
        requireWithin("--games", plan.games(), Playtest.Plan.MOST_GAMES);
        requireWithin("--turns", turns, Playtest.Plan.MOST_TURNS);
        Playtest playtest = new Playtest(scenario, gameFolder);
        Optional<Playtest> other = Optional.empty();
        if (base != null) {
            Optional<SelectedDefinition> selection = playable(base);
            if (selection.isEmpty()) {
                return Status.FLAWED;
            }
            other = Optional.of(new Playtest(selection.get(), gameFolder));
        }
        Trial trial = Trial.of(playtest, other);
        DosBox dosBox = DosBox.find(dosBoxSetting, System.getenv());
        Optional<Path> page = Optional.ofNullable(output).map(console()::resolve);
        if (page.isPresent()) {
            requireFree(page.get(), playtest.scenario().name());
        }
        console().warn(trial.warnings());
        total = trial.games(plan);
        progress("Playing " + Wording.count(plan.games(), "game") + " of "
                + playtest.scenario().title()
                + other.map(found -> " and as many of " + found.scenario().title())
                        .orElse("") + ", for up to "
                + Wording.count(turns, "turn") + ".");
        Story story = trial.play(dosBox, plan, this);
        print(story);
        if (!story.isRecorded() && (page.isPresent() || other.isPresent())) {
            skip(new FileFailure(story.whyNotRecorded()));
        } else if (page.isPresent()) {
            write(page.get(), story);
        }
        return story.allGames().stream().anyMatch(TestedGame::failed) ? Status.FLAWED : Status.DONE;
    }

    private void print(Story story) {
        if (format == OutputFormat.JSON) {
            console().say(PlaytestJson.of(story));
            return;
        }
        console().say(TestedGame.summary(story.allGames()));
        if (story.isRecorded() && (output != null || base != null)) {
            story.balance().forEach(console()::say);
        }
    }

    /** Objects before the games are played, and not when they would be lost. */
    private void requireFree(Path file, String name) throws Failure {
        if (Files.isDirectory(file)) {
            throw new UsageError(file + " is a folder; name the page itself, such as " + name + ".html");
        }
        EarlierOutput earlier = Report.earlierThan(html(name, name, "", List.of()));
        if (Overwriting.wouldLose(file, Optional.empty(), earlier)) {
            overwriting(force, OTHER_NAME).permit(List.of(file), earlier);
        }
    }

    private void write(Path file, Story story) throws FileFailure {
        byte[] html = html(story.scenario().name(), story.title(), story.description(), story.panels());
        overwriting(force, OTHER_NAME).write(file, html, Report.earlierThan(html));
        say("Wrote " + console().shown(file) + ".");
    }

    private static byte[] html(String name, String title, String description, List<Panel> panels) {
        return Report.file(name, new Page(Story.KIND, name, title, description, panels, List.of()))
                .bytes();
    }

    @Override
    public void finished(TestedGame game) {
        finished++;
        List<String> lines = game.describe();
        boolean inBase = finished > plan.games();
        say("[" + finished + "/" + total + "] " + (inBase ? "base, " : "") + lines.get(0));
        if (format == OutputFormat.TEXT) {
            lines.stream().skip(1).forEach(line -> say("    " + line));
            if (game.failed()) {
                say("    to repeat it" + (inBase ? " in the base" : "") + ": --seed " + game.seed()
                        + " --games 1 --turns " + turns);
            }
        }
    }

    /** Beside JSON, words go to standard error. */
    private void say(String line) {
        if (format == OutputFormat.JSON) {
            progress(Wording.visible(line));
        } else {
            console().say(line);
            console().flush();
        }
    }

    private void progress(String line) {
        console().err().println(line);
        console().flush();
    }

    private void requireWithin(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw new ParameterException(spec.commandLine(), option + " must be 1 to " + most + ", not " + value);
        }
    }
}
