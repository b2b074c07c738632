package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.PrivateCopy;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A private copy that a release made is found again, with what was played in it. */
class ReleasedPlayCopyTest {
    private static final String COPY = "copies/Sumter-af949ce5";

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = new Project(folder);
        FrozenRelease.V0_2_0.files().copy("sources/civil-war", folder);
        FrozenRelease.V0_2_0.files().copy("play", folder);
    }

    @Test
    void keepsItsSavedGameAndScores() throws IOException, Failure {
        Map<String, String> played = project.snapshot(COPY);
        PrivateCopy copy = copy();
        assertEquals(project.path(COPY), copy.folder());
        assertEquals(List.of(), copy.prepare());
        for (String name : List.of("CWS1.SAV", "HISCORE.CWS", "CWS.CFG")) {
            assertEquals(played.get(name), project.read(COPY + "/" + name), name);
        }
    }

    @Test
    void stillKnowsTheMapOfItsSavedGame() throws IOException, Failure {
        project.write("map.cws", project.read("map.cws").replace("city Atlanta ", "city Atlanta \"Atlantis\" "));
        assertEquals(
                List.of("the map has changed since CWS1.SAV was saved, so armies and owners may load in the wrong"
                        + " cities; start a new game"),
                copy().prepare());
    }

    private PrivateCopy copy() throws Failure {
        return new PrivateCopy(
                SelectedDefinition.of("1861.cws", project.folder(), new Workspace(Formats.LANGUAGE)),
                project.path("game"),
                project.path("copies"));
    }
}
