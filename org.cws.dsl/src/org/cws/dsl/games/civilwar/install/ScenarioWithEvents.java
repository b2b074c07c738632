package org.cws.dsl.games.civilwar.install;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.civilwar.events.schema.EventFile;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.Failure;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.TargetGame;

/** Installs a scenario and its events as one change. */
record ScenarioWithEvents(InstallRules<Scenario> usual, Compiled<?> events) implements InstallRules<Scenario> {
    @Override
    public Optional<String> doubt(Compiled<Scenario> scenario, TargetGame game) throws Failure {
        return usual.doubt(scenario, game);
    }

    @Override
    public InstallChanges delivery(Compiled<Scenario> scenario, TargetGame game) throws Failure {
        InstallChanges own = usual.delivery(scenario, game);
        if (ScenarioFolders.at(game.folder()).isEmpty()) {
            return own.and(InstallChanges.of(
                    List.of(),
                    "the scenario plays without the " + events.title()
                            + " here; they go only into the folder of version 1.7 that holds cws.exe"));
        }
        // The game's events give way, so what the scenario would mend or say of them no longer holds.
        return new InstallChanges(
                        own.files().stream()
                                .filter(file -> !file.name().endsWith(EventFile.NAME))
                                .toList(),
                        own.obsolete(),
                        own.notes(),
                        own.warnings().stream()
                                .filter(warning -> !warning.contains(EventFile.NAME))
                                .toList(),
                        own.ownFolder(),
                        own.exactNames())
                .and(deliveryOf(events, game));
    }

    private static <E> InstallChanges deliveryOf(Compiled<E> events, TargetGame game) throws Failure {
        return GameFormat.of(events.format()).installRules().orElseThrow().delivery(events, game);
    }
}
