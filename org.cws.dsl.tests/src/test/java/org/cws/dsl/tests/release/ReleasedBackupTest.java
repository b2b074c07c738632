package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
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

    @Test
    void restoresWhatTheReleaseInstalled() throws IOException {
        FrozenRelease.FILES.copy("games/installed", project.path("game"));
        assertEquals("", project.run("restore", "game").succeeded().err());
        assertEquals(original, project.game("game"));
        assertEquals(
                FrozenRelease.FILES.snapshot("games/installed/cws-originals/changed"),
                project.snapshot("game/cws-originals/changed"));
    }

    @Test
    void keepsAnUpdateThatCameAfterTheReleasesRestore() throws IOException {
        FrozenRelease.FILES.copy("games/restored", project.path("game"));
        project.write("game/cws.ini", "version 2");
        Map<String, String> updated = project.game("game");
        project.run("install", "1861.cws", "--to", "game").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(updated, project.game("game"));
    }

    @Test
    void noticesALostCopyAndTakesItsOwnAdvice() throws IOException {
        FrozenRelease.FILES.copy("games/installed", project.path("game"));
        Files.move(project.path("game/cws-originals/cws.ini"), project.path("from-the-disc"));
        Files.delete(project.path("game/cws-originals/CWSLEAD.DAT.absent"));
        project.run("install", "1861.cws", "--to", "game").succeeded();
        assertEquals(2, project.run("restore", "game").status());
        Files.move(project.path("from-the-disc"), project.path("game/cws-originals/CWS.INI"));
        project.write("game/cws-originals/CWSLEAD.DAT.absent", "");
        project.run("restore", "game").succeeded();
        assertEquals(original, project.game("game"));
    }

    @Test
    void noticesAnInstallOfTheReleaseThatWasKilled() throws IOException {
        FrozenRelease.FILES.copy("games/installed", project.path("game"));
        Files.move(
                project.path("game/cws-originals/.CWS.CFG.installed"),
                project.path("game/cws-originals/..CWS.CFG.installed.1f.tmp"));
        assertTrue(project.run("check", "game").codes().contains("error[unfinished-install]"));
        project.run("restore", "game").succeeded();
        assertEquals(original, project.game("game"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"installed", "restored"})
    void installsOverItAndRestores(String state) throws IOException {
        FrozenRelease.FILES.copy("games/" + state, project.path("game"));
        project.variant("Mod", "union { cash 1 }");
        project.run("install", "Mod.cws", "--to", "game").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(original, project.game("game"));
    }
}
