package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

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

/** Whatever happens to a build, each output is whole: the old file or the new one. */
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
        project.run("build", "new.cws", "-o", "expected").succeeded();
        project.run("build", "old.cws").succeeded();
        fresh = project.snapshot("expected");
        old = project.snapshot("generated");
    }

    private static String variants(String body) {
        return IntStream.range(0, VARIANTS)
                .mapToObj(i -> "scenario V" + i + " extends Sumter { " + body + " }\n")
                .collect(Collectors.joining("", "use \"1861.cws\"\n", ""));
    }

    private void assertEachIsOldOrNew() throws IOException {
        Map<String, String> now = project.snapshot("generated");
        old.forEach(
                (name, content) -> assertTrue(List.of(content, fresh.get(name)).contains(now.get(name)), name));
    }

    @Test
    void survivesAKill() throws Exception {
        Process build = Launched.in(project.folder(), List.of(), "256m", "build", "new.cws")
                .process();
        while (build.isAlive() && project.read("generated/V5/CWS.INI").equals(old.get("V5/CWS.INI"))) {
            Thread.onSpinWait();
        }
        build.destroyForcibly().waitFor();
        assertEachIsOldOrNew();
        project.run("build", "new.cws").succeeded();
        assertTrue(project.snapshot("generated").entrySet().containsAll(fresh.entrySet()));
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
