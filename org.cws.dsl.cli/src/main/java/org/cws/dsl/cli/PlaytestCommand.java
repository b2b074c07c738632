package org.cws.dsl.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.FailureSite;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.play.Verdict;
import org.cws.dsl.io.Failure;
import org.cws.dsl.text.Wording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code cws playtest}. */
@Command(description = "Play a scenario unattended in the DOS game, to find crashes and hangs.")
final class PlaytestCommand extends GameCommand implements PlaytestMonitor {
    @Spec
    private CommandSpec spec;

    @Option(names = "--games", paramLabel = "N", description = "How many games to play. Default: ${DEFAULT-VALUE}.")
    private int games = Playtest.Plan.USUAL_GAMES;

    @Option(names = "--turns", paramLabel = "N", description = "The most turns of a game. Default: ${DEFAULT-VALUE}.")
    private int turns = Playtest.Plan.USUAL_TURNS;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's seed; the others count on. Default: ${DEFAULT-VALUE}.")
    private int seed = 1;

    @Option(names = "--format", paramLabel = "text|json", description = "How to print the games.")
    private OutputFormat format = OutputFormat.TEXT;

    private int finished;

    @Override
    int run(SelectedDefinition scenario, Path gameFolder, Optional<Path> dosBoxSetting) throws Failure {
        requireWithin("--games", games, Playtest.Plan.MOST_GAMES);
        requireWithin("--turns", turns, Playtest.Plan.MOST_TURNS);
        Compiled<?> definition = scenario.definition().orElseThrow();
        Playtest playtest = new Playtest(scenario, gameFolder);
        DosBox dosBox = DosBox.find(dosBoxSetting, System.getenv());
        console().warn(playtest.warnings());
        progress("Playing " + Wording.count(games, "game") + " of " + definition.title() + ", for up to "
                + Wording.count(turns, "turn") + ".");
        List<TestedGame> played = playtest.run(dosBox, new Playtest.Plan(games, turns, seed), this);
        if (format == OutputFormat.JSON) {
            JsonArray array = new JsonArray();
            played.forEach(game -> array.add(json(game)));
            console().say(array);
        } else {
            console().say(TestedGame.summary(played));
        }
        return played.stream().anyMatch(TestedGame::failed) ? Status.FLAWED : Status.DONE;
    }

    @Override
    public void finished(TestedGame game) {
        finished++;
        List<String> lines = game.describe();
        String count = "[" + finished + "/" + games + "] ";
        if (format == OutputFormat.JSON) {
            progress(count + lines.get(0));
            return;
        }
        console().say(count + lines.get(0));
        lines.stream().skip(1).forEach(line -> console().say("    " + line));
        if (game.failed()) {
            console().say("    to repeat it: --seed " + game.seed() + " --games 1 --turns " + turns);
        }
        console().flush();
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

    private static JsonObject json(TestedGame game) {
        Verdict verdict = game.verdict();
        JsonObject object = new JsonObject();
        object.addProperty("seed", game.seed());
        object.addProperty("side", game.seat().word());
        object.addProperty("outcome", verdict.outcome().word());
        object.addProperty("turns", verdict.turns());
        object.addProperty("lastTurn", verdict.lastTurn());
        object.addProperty("message", verdict.message());
        object.addProperty("cause", verdict.site().map(FailureSite::cause).orElse(""));
        object.addProperty("code", verdict.site().map(site -> site.rule().id()).orElse(""));
        return object;
    }
}
