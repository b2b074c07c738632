package org.cws.dsl.games.civilwar.install;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.folder.ScenarioList;
import org.cws.dsl.games.civilwar.folder.SisterGames;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.generating.ScenarioGenerator;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.schema.Property;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.TargetGame;

/** Installs a scenario in a game of either layout, and keeps what is the player's own in CWS.CFG. */
public final class ScenarioInstall implements InstallRules<Scenario> {
    static final String SAVED_GAMES =
            "saved games belong to the map that they were played on; finish them first, or start a new game";

    /** As {@link #delivery}, but version 1.7 is left with this scenario alone, and with its settings. */
    public InstallChanges asOnlyScenario(Compiled<Scenario> definition, TargetGame game) throws Failure {
        return ScenarioFolders.at(game.folder()).isPresent()
                ? new ListedInstall(definition, game).alone()
                : delivery(definition, game);
    }

    @Override
    public InstallChanges delivery(Compiled<Scenario> definition, TargetGame game) throws Failure {
        Path folder = game.folder();
        if (ScenarioFolders.at(folder).isPresent()) {
            return new ListedInstall(definition, game).besideOthers();
        }
        refuseScenariosFolder(folder);
        List<OutputFile> files = keepingPlayersOwn(definition.definition(), game);
        Tuning tuning = definition.definition().getTuning();
        Optional<ScenarioFolders> around = ScenarioFolders.holding(folder);
        if (around.isEmpty()) {
            return InstallChanges.of(
                    files,
                    Stream.concat(Stream.of(SAVED_GAMES), TuningInstall.ignoredByOlderGames(tuning).stream())
                            .toArray(String[]::new));
        }
        return InstallChanges.of(
                        files,
                        SAVED_GAMES,
                        "this is one scenario's folder in version 1.7, which reads no CWS.CFG there, and whose events stop"
                                + " it if a side is renamed; to add the scenario beside the others, install into the game's own folder")
                .and(new TuningInstall(tuning, around.get()).into(game, ""))
                .withExactNames();
    }

    /** The sister games have a CITIES.GRD too, so that is no sign of this one. */
    @Override
    public Optional<String> doubt(Compiled<Scenario> definition, TargetGame game) throws Failure {
        refuseScenariosFolder(game.folder());
        Optional<String> sister = SisterGames.in(game.folder());
        return sister.isPresent() || ScenarioFolders.at(game.folder()).isPresent()
                ? sister
                : InstallRules.lacking(List.of(GameFile.INI.standardName(), GameFile.DAT.standardName()), game);
    }

    @Override
    public List<OutputFile> withoutMods(TargetGame game) throws FileFailure {
        return ScenarioList.withoutMods(game).stream().toList();
    }

    private static void refuseScenariosFolder(Path folder) throws Failure {
        if (ScenarioFolders.holding(folder.resolve(ScenarioList.FILE_NAME)).isPresent()) {
            throw new UsageError(folder + " holds the scenarios of version 1.7; name the game's own folder, above it");
        }
    }

    @Override
    public String byHand(Compiled<Scenario> scenario) {
        return InstallSteps.of(scenario);
    }

    @Override
    public Set<Property<?>> personal() {
        return Set.of(SideSchema.WINS, SideSchema.CASUALTIES);
    }

    /** The four files that every version reads. */
    static List<OutputFile> keepingPlayersOwn(Scenario scenario, TargetGame game) throws FileFailure {
        Optional<byte[]> cfg = game.read(GameFile.CFG.standardName());
        Scenario kept = cfg.isEmpty()
                ? scenario
                : GameSettings.read(scenario, cfg.get()).withPlayersOwn();
        return new ScenarioGenerator(kept).dataFiles();
    }

    @Override
    public InstallRules<Scenario> with(Compiled<?> events) {
        return new ScenarioWithEvents(this, events);
    }
}
