package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A file or folder that may not be read or written is reported, and the rest is done. */
class DeniedAccessTest {
    private static final String DENIED = ": permission is denied; it may be read-only, or open in another program\n";

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
    }

    /** Root may read anything, so its command runs without that privilege. */
    private Run runUnprivileged(String... arguments) throws Exception {
        List<String> prefix = "root".equals(System.getProperty("user.name"))
                ? List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search")
                : List.of();
        return Launched.in(project.folder(), prefix, "128m", arguments).finished();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void buildsAndChecksAroundWhatCannotBeRead() throws Exception {
        Files.setPosixFilePermissions(Files.createDirectory(project.path("private")), Set.of());
        Files.setPosixFilePermissions(Files.createDirectory(project.path("System Volume Information")), Set.of());
        Files.setPosixFilePermissions(project.write("secret.cws", ""), Set.of());
        String reported = "cws: cannot read private" + DENIED + "cws: cannot read secret.cws" + DENIED;
        assertEquals(
                new Run(2, "", reported + "scenario Sumter: 4 files in generated/Sumter\n"), runUnprivileged("build"));
        assertEquals(new Run(2, "", reported + "No errors in 1 mod.\n"), runUnprivileged("check", ".", "private"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void reportsAroundAGameThatCannotBeRead() throws Exception {
        GameData.in(project.path("game"), "");
        Files.setPosixFilePermissions(project.path("game/CWS.INI"), Set.of());
        assertEquals(
                new Run(2, "", "cws: cannot read game/CWS.INI" + DENIED + "scenario Sumter: pages/Sumter.html\n"),
                runUnprivileged("report", "game", "1861.cws", "-o", "pages"));
    }

    @Test
    void skipsTheSystemsFolders() throws IOException {
        project.write("$RECYCLE.BIN/deleted.cws", "not a source");
        assertEquals(new Run(0, "No errors in 1 mod.\n", ""), project.run("check"));
    }

    @Test
    void reportsAroundAReadOnlyPage() throws IOException {
        project.variant("Mod", "");
        assertTrue(project.write("pages/Sumter.html", "kept").toFile().setReadOnly());
        assertEquals(
                new Run(2, "scenario Mod: pages/Mod.html\n", "cws: cannot write pages/Sumter.html" + DENIED),
                project.run("report", ".", "-o", "pages", "--force"));
    }

    @Test
    void aProtectedGameUnderProgramFilesGetsItsOwnAdvice() throws Exception {
        Path game = project.path("Program Files (x86)/CWS");
        GameData.in(game, "union { cash 1 }");
        assertTrue(game.resolve("CWS.INI").toFile().setReadOnly());
        Run run = project.run("install", "1861.cws", "--to", "Program Files (x86)/CWS");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("Windows protects what is under Program Files; copy the game to"), run.err());
    }
}
