package org.cws.dsl.tests.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The cws-originals folders that the releases made still bring their games back. */
class ReleasedBackupTest {
    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
    }

    @ParameterizedTest
    @CsvSource({"V0_1_0, games/", "V0_2_0, games/", "V0_2_0, games/listed-"})
    void restoresWhatTheReleaseInstalled(FrozenRelease release, String layout) throws IOException {
        release.files().copy(layout + "installed", project.path("game"));
        assertEquals("", project.run("restore", "game").succeeded().err());
        assertEquals(release.files().snapshot(layout + "original"), project.game("game"));
        assertEquals(
                release.files().snapshot(layout + "installed/cws-originals/changed"),
                project.snapshot("game/cws-originals/changed"));
    }

    @ParameterizedTest
    @EnumSource
    void keepsAnUpdateThatCameAfterTheReleasesRestore(FrozenRelease release) throws IOException {
        release.files().copy("games/restored", project.path("game"));
        project.write("game/cws.ini", "version 2");
        Map<String, String> updated = project.game("game");
        project.run("install", "1861.cws", "--to", "game").succeeded();
        project.run("restore", "game").succeeded();
        assertEquals(updated, project.game("game"));
    }

    @Test
    void noticesALostCopyAndTakesItsOwnAdvice() throws IOException {
        FrozenRelease release = FrozenRelease.V0_1_0;
        release.files().copy("games/installed", project.path("game"));
        Files.move(project.path("game/cws-originals/cws.ini"), project.path("from-the-disc"));
        Files.delete(project.path("game/cws-originals/CWSLEAD.DAT.absent"));
        project.run("install", "1861.cws", "--to", "game").succeeded();
        assertEquals(2, project.run("restore", "game").status());
        Files.move(project.path("from-the-disc"), project.path("game/cws-originals/CWS.INI"));
        project.write("game/cws-originals/CWSLEAD.DAT.absent", "");
        project.run("restore", "game").succeeded();
        assertEquals(release.files().snapshot("games/original"), project.game("game"));
    }

    @Test
    void noticesAnInstallOfTheReleaseThatWasKilled() throws IOException {
        FrozenRelease release = FrozenRelease.V0_1_0;
        release.files().copy("games/installed", project.path("game"));
        Files.move(
                project.path("game/cws-originals/.CWS.CFG.installed"),
                project.path("game/cws-originals/..CWS.CFG.installed.1f.tmp"));
        assertTrue(project.run("check", "game").codes().contains("error[unfinished-install]"));
        project.run("restore", "game").succeeded();
        assertEquals(release.files().snapshot("games/original"), project.game("game"));
    }

    @ParameterizedTest
    @CsvSource({"V0_1_0, games/", "V0_2_0, games/", "V0_2_0, games/listed-"})
    void installsOverItAndRestores(FrozenRelease release, String layout) throws IOException {
        project.variant("Mod", "union { cash 1 }");
        for (String state : List.of("installed", "restored")) {
            release.files().copy(layout + state, project.path(state));
            project.run("install", "Mod.cws", "--to", state).succeeded();
            project.run("restore", state).succeeded();
            assertEquals(release.files().snapshot(layout + "original"), project.game(state));
        }
    }
}
