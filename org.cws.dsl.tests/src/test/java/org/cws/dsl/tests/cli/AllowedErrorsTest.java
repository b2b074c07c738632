package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A known crash or a guess stops every command, unless the author allows it, and costs nobody their files. */
class AllowedErrorsTest {
    private static final String CRASH =
            "the Rebel side starts with no cash, so a raid on it in the first turn crashes the game";

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
        project.variant("Broke", "rebel { cash 0 }");
        project.variant("Meant", "@allow(raid-crash) rebel { cash 0 }");
        project.run("build", "Meant.cws", "1861.cws").succeeded();
    }

    @ParameterizedTest
    @CsvSource({
        "build Broke.cws",
        "pack Broke.cws -o Broke.zip",
        "install Broke.cws --to generated/Sumter",
        "playtest Broke.cws --game generated/Sumter",
        "check generated/Meant",
        "install generated/Meant --to generated/Sumter"
    })
    void aCrashThatIsNotAllowedStopsTheCommand(String command) throws IOException {
        Map<String, String> before = project.snapshot(".");
        Run run = project.run(command.split(" "));
        assertEquals(List.of("error[raid-crash]"), run.codes());
        assertEquals(1, run.status());
        assertEquals(before, project.snapshot("."));
    }

    @Test
    void importAllowsTheCrashWhereItStandsAndSaysWhy() throws IOException {
        Run run = project.run("import", "generated/Meant", "-o", "Back.cws").succeeded();
        assertEquals(List.of("warning[raid-crash]"), run.codes());
        assertTrue(run.err().contains("keeps it, and writes @allow(raid-crash)"), run.err());
        String source = project.read("Back.cws");
        assertTrue(
                source.contains(
                        "        // Kept as it was: " + CRASH + ".\n        @allow(raid-crash)\n        cash 0\n"),
                source);
        project.run("format", "--check", "Back.cws").succeeded();
        project.run("build", "Back.cws").succeeded();
        project.run("diff", "generated/Meant", "generated/Back").succeeded();
    }

    @Test
    void importAllowsManyErrorsOfOneKindAtOnce() throws IOException {
        Path roster = project.path("generated/Sumter/CWSLEAD.DAT");
        Files.writeString(roster, Files.readString(roster).replaceAll(",\\d+", ",700"));
        project.run("import", "generated/Sumter", "-o", "Back.cws").succeeded();
        String source = project.read("Back.cws");
        assertTrue(source.contains(", and 39 more like it.\n@allow(march-crash)\nscenario Back"), source);
        project.run("build", "Back.cws").succeeded();
    }

    @ParameterizedTest
    @CsvSource({
        "1861.cws, Meant.cws",
        "1861.cws, generated/Meant",
        "generated/Meant, 1861.cws",
        "Broke.cws, generated/Meant"
    })
    void aVariantThatDiffPrintsBuilds(String base, String goal) throws IOException {
        project.write(
                "Printed.cws", project.run("diff", "--as-variant", base, goal).out());
        project.run("build", "Printed.cws", "-o", "out").succeeded();
        assertTrue(project.snapshot("out").keySet().stream().anyMatch(name -> name.endsWith("CWS.INI")));
    }

    @Test
    void aPackNamesTheCrashThatWasAllowed() throws IOException {
        project.run("pack", "Meant.cws", "-o", "Meant.zip").succeeded();
        try (FileSystem zip = FileSystems.newFileSystem(project.path("Meant.zip"))) {
            assertTrue(Files.readString(zip.getPath("README.txt")).contains("- " + CRASH + " [raid-crash]"));
            assertTrue(Files.readString(zip.getPath("report.html")).contains("allowed by the author: " + CRASH));
        }
    }

    @Test
    void aReportStillDrawsAScenarioWithACrash() throws IOException {
        assertEquals(1, project.run("report", "Broke.cws", "-o", "site").status());
        String page = project.read("site/Broke.html");
        assertTrue(page.contains("<svg") && page.contains("<table") && page.contains(CRASH));
        assertFalse(page.contains("allowed by the author"));
    }

    @ParameterizedTest
    @CsvSource({"Breckenridge, warning", "Breckinridge, error"})
    void onlyTheShippedLongNameIsAWarning(String label, String severity) throws IOException {
        project.variant("Long", "rebel { commanders { Jackson \"" + label + "\" 9 } }");
        assertEquals(
                List.of(severity + "[cancel-menu-crash]"),
                project.run("check", "Long.cws").codes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            map { city Atlanta "Café" }                          | error[assumed-encoding]
            /* Café */                                           | warning[assumed-encoding]
            map { @allow(assumed-encoding) city Atlanta "Até" }  |
            """)
    void aGuessedLetterIsAnErrorWhereTheGameWouldShowIt(String body, String code) throws IOException {
        Path source = project.variant("Ansi", body);
        Files.writeString(source, Files.readString(source), Charset.forName("windows-1252"));
        assertEquals(
                code == null ? List.of() : List.of(code),
                project.run("check", "Ansi.cws").codes().stream()
                        .filter(found -> found.contains("encoding"))
                        .toList());
    }
}
