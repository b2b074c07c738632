package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to a build, each definition is whole: the old one or the new one. */
class WholeOutputTest {
    private static final int VARIANTS = 150;

    private Project project;
    private Map<String, String> old;
    private Map<String, String> fresh;

    @BeforeEach
    void buildTwoVersions(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
        project.write("old.cws", variants(""));
        project.write("new.cws", variants("union { cash 1 }  map { city Atlanta { income 1 } }"));
        project.run("build", "new.cws", "-o", "expected/generated").succeeded();
        project.run("build", "old.cws").succeeded();
        fresh = project.snapshot("expected/generated");
        old = project.snapshot("generated");
    }

    private static String variants(String body) {
        return IntStream.range(0, VARIANTS)
                .mapToObj(i -> "scenario V" + i + " extends Sumter { " + body + " }\n")
                .collect(Collectors.joining("", "use \"1861.cws\"\n", ""));
    }

    /** A kill between two renames leaves a folder under its hidden name. */
    private void assertEachIsOldOrNew() throws IOException {
        for (int i = 0; i < VARIANTS; i++) {
            String name = Files.exists(project.path("generated/V" + i)) ? "V" + i : ".V" + i + ".cws-old";
            assertTrue(
                    List.of(filesOf(old, i), filesOf(fresh, i)).contains(project.snapshot("generated/" + name)), name);
        }
    }

    private static Map<String, String> filesOf(Map<String, String> all, int variant) {
        String folder = "V" + variant + "/";
        return all.keySet().stream()
                .filter(name -> name.startsWith(folder))
                .collect(Collectors.toMap(name -> name.substring(folder.length()), all::get));
    }

    @Test
    void survivesAKill() throws Exception {
        Process build = Launched.in(project.folder(), List.of(), "256m", "build", "new.cws")
                .process();
        File watched = project.path("generated/V5/CWS.INI").toFile();
        long length = watched.length();
        while (build.isAlive() && watched.length() == length) {
            Thread.onSpinWait();
        }
        build.destroyForcibly().waitFor();
        assertEachIsOldOrNew();
        project.run("build", "new.cws").succeeded();
        assertEquals(fresh, project.snapshot("generated"));
    }

    @Test
    void clearsUpAfterAKillAtEachStepAndKeepsTheUsersFiles() throws Exception {
        for (int i = 0; i < 4; i++) {
            project.write("generated/V" + i + "/notes.txt", "mine");
            fresh.put("V" + i + "/notes.txt", "mine");
        }
        project.write("generated/.V0.cws-new/CWS.INI", "half written");
        project.write("generated/.V1.cws-new/CWS.INI", "written");
        Files.move(project.path("generated/V1"), project.path("generated/.V1.cws-old"));
        project.write("generated/.V2.cws-old/CWS.INI", "half deleted");
        project.write("generated/V3/maps/draft.txt", "mine too");
        fresh.put("V3/maps/draft.txt", "mine too");
        project.run("build", "new.cws").succeeded();
        assertEquals(fresh, project.snapshot("generated"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsALinkToADefinitionsFolder() throws Exception {
        Path real = Files.move(project.path("generated/V0"), project.path("elsewhere"));
        Path link = Files.createSymbolicLink(project.path("generated/V0"), real);
        project.run("build", "new.cws").succeeded();
        assertTrue(Files.isSymbolicLink(link));
        assertEquals(filesOf(fresh, 0), project.snapshot("elsewhere"));
    }

    @Test
    void survivesTwoBuildsAtOnce() throws Exception {
        CompletableFuture<Run> other = CompletableFuture.supplyAsync(() -> project.run("build", "new.cws"));
        do {
            project.run("build", "old.cws").succeeded();
        } while (!other.isDone());
        other.get().succeeded();
        assertEachIsOldOrNew();
        assertEquals(old.keySet(), project.snapshot("generated").keySet());
    }

    /** A limit on the size of files fails a write half way, as a full disk does. It lets CWS.INI through, but not CITIES.GRD. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void changesNoFileOfADefinitionOnAFullDisk() throws Exception {
        Run run = Launched.in(
                        project.folder(),
                        List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"),
                        "256m",
                        "build",
                        "new.cws")
                .finished();
        assertEquals(2, run.status());
        assertTrue(run.err().startsWith("cws: cannot write generated/V0/CITIES.GRD: "), run.err());
        assertEquals(old, project.snapshot("generated"));
    }

    @Test
    void leavesADefinitionWithAReadOnlyFileAndBuildsTheOthers() throws Exception {
        assertTrue(project.path("generated/V0/CITIES.GRD").toFile().setReadOnly());
        Run run = project.run("build", "new.cws");
        assertEquals(2, run.status());
        assertEquals(
                "cws: cannot write generated/V0/CITIES.GRD: permission is denied; it may be read-only, or open in another program\n",
                run.err());
        assertEquals(old.get("V0/CWS.INI"), project.read("generated/V0/CWS.INI"));
        assertEquals(fresh.get("V1/CWS.INI"), project.read("generated/V1/CWS.INI"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsALinkAndItsFilesPermissions() throws Exception {
        Path real = Files.setPosixFilePermissions(
                project.write("elsewhere/real.cws", "roster  R{}"), PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(project.path("link.cws"), real);
        project.run("format", "link.cws").succeeded();
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("roster R { }\n", Files.readString(real));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    }

    @Test
    void writesNothingOutsideItsFolder() {
        for (String name :
                List.of("../up.txt", "/root.txt", "a/../../up.txt", "..\\up.txt", "C:drive.txt", "NUL.txt")) {
            assertThrows(
                    FileFailure.class,
                    () -> SafeOutput.write(project.path("inner"), List.of(new OutputFile(name, new byte[1]))),
                    name);
        }
        assertFalse(Files.exists(project.path("inner")));
    }
}
