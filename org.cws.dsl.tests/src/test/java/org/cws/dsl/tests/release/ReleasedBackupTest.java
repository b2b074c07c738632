package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cws-originals folders that the release made still bring their games back. */
class ReleasedBackupTest {
    private Project project;
    private Map<String, String> original;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
        original = FrozenRelease.FILES.snapshot("games/original");
    }

    private Map<String, String> game() throws IOException {
        Map<String, String> files = project.snapshot("game");
        files.keySet().removeIf(name -> name.startsWith("cws-originals/"));
        return files;
    }

    @Test
    void restoresWhatTheReleaseInstalled() throws IOException {
        FrozenRelease.copy("games/installed", project.path("game"));
        assertEquals("", project.run("restore", "game").succeeded().err());
        assertEquals(original, game());
        assertEquals(
                FrozenRelease.FILES.snapshot("games/installed/cws-originals/changed"),
                project.snapshot("game/cws-originals/changed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"installed", "restored"})
    void installsOverItAndRestores(String state) throws IOException {
        FrozenRelease.copy("games/" + state, project.path("game"));
        project.variant("Mod", "union { cash 1 }");
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(original, game());
    }
}
