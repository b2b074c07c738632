package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Launched;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Past each limit comes a plain refusal, in a heap of 64 MB. */
class LimitsTest {
    private Project project;

    @BeforeEach
    void startEmpty(@TempDir Path folder) {
        project = new Project(folder);
    }

    private Run check(String path) throws Exception {
        Run run = Launched.in(project.folder(), List.of(), "64m", "check", path).finished();
        assertFalse(run.err().contains("Exception") || run.err().contains("Error"), run.err());
        return run;
    }

    @Test
    void refusesLargeFiles() throws Exception {
        GameData.in(project.folder(), "");
        for (String name : List.of("huge.cws", "CITIES.GRD")) {
            Files.write(project.path(name), Collections.nCopies(100, "1,".repeat(500_000)));
        }
        assertEquals(List.of("error[too-large]", "error[too-large]"), check(".").codes());
    }

    @Test
    void refusesDeepNesting() throws Exception {
        project.write(
                "braces.cws", "abstract scenario A { options " + "{ a ".repeat(50_000) + "}".repeat(50_000) + " }");
        project.write(
                "hidden.cws",
                "abstract scenario B { options " + "{ a /*}*/ ".repeat(20_000) + "}".repeat(20_000) + " }");
        assertEquals(
                List.of("error[unknown-property]", "error[unknown-property]"),
                check(".").codes());
    }

    @Test
    void stopsAfterAHundredSyntaxErrors() throws Exception {
        project.write("noise.cws", "roster R {\n" + "A = 1\n".repeat(20_000) + "}");
        List<String> codes = check(".").codes();
        assertEquals(101, codes.size());
        assertEquals("error[too-large]", codes.get(100));
    }

    @Test
    void refusesLongChains() throws Exception {
        for (int i = 0; i < 3_000; i++) {
            project.write(
                    "f" + i + ".cws", "use \"f" + (i + 1) + ".cws\" roster R" + i + " extends R" + (i + 1) + " { }");
        }
        project.write("f3000.cws", "roster R3000 { }");
        assertEquals(Set.of("error[too-large]"), Set.copyOf(check("f0.cws").codes()));
    }

    @Test
    void refusesANumberOfAMillionDigits() throws Exception {
        project.write("digits.cws", "roster R { Lee " + "9".repeat(1_000_000) + " }");
        Run run = check(".");
        assertEquals(List.of("error[out-of-range]"), run.codes());
        assertTrue(run.err().length() < 1_000);
    }

    @Test
    void saysSoWhenMemoryRunsOut() throws Exception {
        project.write(
                "dense.cws",
                "roster R {"
                        + IntStream.range(0, 400_000)
                                .mapToObj(i -> " a" + i + " 1")
                                .collect(Collectors.joining()) + "}");
        assertEquals(
                new Run(
                        2,
                        "",
                        "cws: these files need more memory than Java was given; allow more, as with CWS_JAVA_OPTS=-Xmx2g"
                                + System.lineSeparator()),
                check("."));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only an administrator may make symbolic links")
    void entersAFolderThatLinksToItselfOnce() throws Exception {
        Project.withExamples(project.folder());
        Files.createSymbolicLink(project.path("again"), project.folder());
        assertEquals(new Run(0, "No errors in 1 mod.\n", ""), project.run("check"));
        Files.createSymbolicLink(project.path("loop.cws"), project.path("loop.cws"));
        assertTrue(project.run("check").err().startsWith("cws: cannot read loop.cws: "));
    }
}
