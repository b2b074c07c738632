package org.cws.dsl.games.civilwar.install;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.folder.SharedEvents;
import org.cws.dsl.games.civilwar.folder.SisterGames;
import org.cws.dsl.games.civilwar.model.EventTable;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.spi.TargetGame;

/** Puts the events where version 1.7 looks for them. */
public final class EventInstall implements InstallRules<EventTable> {
    @Override
    public InstallChanges delivery(Compiled<EventTable> events, TargetGame game) throws Failure {
        SisterGames.refuse(game.folder());
        if (!game.has(ScenarioFolders.LIST)) {
            throw new UsageError("only Civil War Strategy 1.7 reads events, and this folder has no "
                    + ScenarioFolders.LIST + "; name the folder that holds that version's cws.exe");
        }
        return InstallChanges.of(
                        List.of(new OutputFile(
                                SharedEvents.FILE, events.files().get(0).bytes())),
                        "the game has one set of events, so these now serve all its scenarios")
                .withExactNames();
    }

    /** There is none: a folder of another game could not use the file, so {@link #delivery} refuses it. */
    @Override
    public Optional<String> doubt(Compiled<EventTable> events, TargetGame game) {
        return Optional.empty();
    }

    @Override
    public String byHand(Compiled<EventTable> events) {
        return "These events are for version 1.7. Their file goes into its folder \"" + ScenarioFolders.SCENARIOS
                + "\".\n\n" + InstallRules.super.byHand(events);
    }

    @Override
    public String byHandAsCompanion(Compiled<?> events, String report) {
        return """

                The %s go with this scenario, and %s shows them.
                Only version 1.7 reads events, and all its scenarios share one set. The DOS game
                and version 1.6 play the scenario with their own.

                To install the events in version 1.7
                  1. Copy scenarios\\EVENTS.DAT from the game's folder to your backup.
                  2. Copy EVENTS.DAT from "events" into the game's folder "scenarios".
                To undo this, copy your backup back.
                """.formatted(events.title(), report);
    }
}
