package org.cws.dsl.games.civilwar.events.files;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.io.FileFailure;

/** What events need to know of the game around them. That is for the format of scenarios to say. */
public interface ScenarioKnowledge {
    /** The names of sides 1 and 2; none if the EVENTS.DAT lies in no game, or they cannot be read. */
    List<String> sideNames(Path events) throws FileFailure;

    /** Fails on the folder of another game of the same family. */
    void refuseSisterGame(Path folder) throws FileFailure;
}
