package org.cws.dsl.games;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.games.civilwar.events.files.ScenarioKnowledge;
import org.cws.dsl.games.civilwar.scenario.files.SharedEvents;
import org.cws.dsl.games.civilwar.scenario.files.SisterGames;
import org.cws.dsl.io.FileFailure;

/** Formats do not use each other, so what events need of the scenarios is handed to them here. */
final class ScenariosForEvents implements ScenarioKnowledge {
    @Override
    public List<String> sideNames(Path events) throws FileFailure {
        return SharedEvents.sideNames(events);
    }

    @Override
    public void refuseSisterGame(Path folder) throws FileFailure {
        SisterGames.refuse(folder);
    }
}
