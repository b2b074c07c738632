package org.cws.campaign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.GameEnding;
import org.cws.dsl.games.civilwar.play.PlayerRole;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.io.Failure;

/** Plays one game each of random scenarios for which no rule foretells a failure. Any that fails shows a missing rule. */
public final class Campaign {
    private static final int SHORT_GAME = 8;
    /** Every deadline falls within this many turns. */
    private static final int WHOLE_GAME = 40;

    private static final int WHOLE_GAME_EVERY = 9;
    private static final int TWO_PLAYERS_EVERY = 12;

    private final Path work;
    private final Path gameFolder;
    private final Map<GameEnding, Integer> outcomes = new EnumMap<>(GameEnding.class);
    private int drawn;
    private int turns;
    private int lasting;

    private Campaign(Path work, Path gameFolder) {
        this.work = work;
        this.gameFolder = gameFolder;
    }

    /** The arguments are a folder for the sources, the game's folder, the first seed and the number of scenarios. */
    public static void main(String[] arguments) throws IOException {
        Campaign campaign = new Campaign(Files.createDirectories(Path.of(arguments[0])), Path.of(arguments[1]));
        int first = Integer.parseInt(arguments[2]);
        int count = Integer.parseInt(arguments[3]);
        try {
            DosBox dosBox = DosBox.find(Optional.empty(), System.getenv());
            for (int seed = first; seed < first + count; seed++) {
                campaign.play(dosBox, seed);
            }
        } catch (Failure failure) {
            System.err.println(failure.getMessage());
            System.exit(2);
        }
        System.out.println(count + " scenarios of " + campaign.drawn + " drawn; " + campaign.turns + " turns; "
                + campaign.lasting + " games of " + SHORT_GAME + " turns or more; " + campaign.outcomes);
        System.exit(campaign.outcomes.keySet().stream().anyMatch(GameEnding::isFailure) ? 1 : 0);
    }

    private void play(DosBox dosBox, int seed) throws IOException, Failure {
        Path source = work.resolve("edge-" + seed + ".cws").toAbsolutePath();
        boolean whole = seed % WHOLE_GAME_EVERY == 0;
        TestedGame game = new Playtest(draw(source, seed, whole), gameFolder)
                .run(dosBox, new Playtest.Plan(1, whole ? WHOLE_GAME : SHORT_GAME, seed), new PlaytestMonitor() {})
                .get(0);
        outcomes.merge(game.verdict().outcome(), 1, Integer::sum);
        turns += game.verdict().turns();
        lasting += game.verdict().turns() >= SHORT_GAME ? 1 : 0;
        System.out.println(String.join("; ", game.describe()) + (game.failed() ? "; see " + source : ""));
        if (!game.failed()) {
            Files.delete(source);
        }
    }

    /** The scenario's options name the seat that the seed gives the player, so the rules judge the game that is played. */
    private SelectedDefinition draw(Path source, int seed, boolean deadline) throws IOException, Failure {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        PlayerRole seat = PlayerRole.of(seed, seed % TWO_PLAYERS_EVERY == 0);
        while (true) {
            drawn++;
            Files.writeString(source, new EdgeScenario(random).source(seat, deadline));
            SelectedDefinition selection =
                    SelectedDefinition.of(source.toString(), work, new Workspace(Formats.LANGUAGE));
            if (selection.diagnostics().stream()
                    .noneMatch(finding -> finding.isError() || ScenarioCodes.IN_PLAY.contains(finding.code()))) {
                return selection;
            }
        }
    }
}
