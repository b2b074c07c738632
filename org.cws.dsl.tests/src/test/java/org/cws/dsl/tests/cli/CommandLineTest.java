package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands' contract: what they write, what they leave alone, and their exit statuses. */
class CommandLineTest {
    private Project project;

    @BeforeEach
    void copyExamples(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
    }

    @Test
    void buildsTheExamplesWithoutAWarning() {
        Run run = project.run("build", Checkout.EXAMPLES.resolve("civil-war").toString(), "-o", "out");
        assertEquals(new Run(0, """
                scenario Sumter: 4 files in out/Sumter
                scenario Spring1862: 4 files in out/Spring1862
                scenario Summer1863: 4 files in out/Summer1863
                events HomeFront: 1 file in out/HomeFront
                events Intervention: 1 file in out/Intervention
                scenario Sieges: 5 files in out/Sieges
                """, ""), run);
    }

    @Test
    void leavesTheOutputOfADefinitionWithErrors() throws IOException {
        project.write("two.cws", "use \"1861.cws\" scenario A extends Sumter { } scenario B extends Sumter { }");
        project.run("build").succeeded();
        Map<String, String> before = project.snapshot("generated/A");
        project.write(
                "two.cws",
                "use \"1861.cws\" scenario A extends Sumter { union { cash 1 cash } } scenario B extends Sumter { union { cash 2 } }");
        assertEquals(1, project.run("build").status());
        assertEquals(before, project.snapshot("generated/A"));
        assertTrue(project.read("generated/B/CWS.INI").contains("\r\n2,80,"));
    }

    @ParameterizedTest
    @CsvSource({
        "rosters.cws, roster Federals, /* roster Federals",
        "rosters.cws, roster Federals, rostr Federals",
        "map.cws, map Div, mop Div",
        "1861.cws, rosters.cws, lost.cws"
    })
    void generatesNothingWhereASlipInAnotherFileHidesAPart(String file, String sound, String slip) throws IOException {
        project.variant("Mine", "");
        project.write(file, project.read(file).replace(sound, slip));
        Run run = project.run("build");
        assertEquals(1, run.codes().size(), run.err());
        assertFalse(Files.exists(project.path("generated")));
    }

    @Test
    void generatesOnlyForTheNamedSources() throws IOException {
        project.variant("Mine", "");
        project.run("build", "Mine.cws").succeeded();
        assertEquals(
                Set.of("Mine/CITIES.GRD", "Mine/CWS.CFG", "Mine/CWS.INI", "Mine/CWSLEAD.DAT"),
                project.snapshot("generated").keySet());
    }

    @Test
    void neverTakesTheHighScoresForASource() throws IOException {
        project.write("HiScore.cws", "12,\"Lee\"");
        assertEquals(new Run(0, "No errors in 1 mod.\n", ""), project.run("check"));
        assertEquals(2, project.run("build", "HiScore.cws").status());
    }

    @Test
    void reportsAsJsonAndStrictly() throws IOException {
        project.variant("Even", "begins April 1861");
        Run run = project.run("check", "--format", "json").succeeded();
        JsonObject only =
                JsonParser.parseString(run.out()).getAsJsonArray().get(0).getAsJsonObject();
        assertEquals(
                List.of(
                        "warning",
                        "even-start-month",
                        "with a start in April, the turns fall in other months after the first year",
                        "Even.cws",
                        "3",
                        "8",
                        "13"),
                Stream.of("severity", "code", "message", "file", "line", "column", "endColumn")
                        .map(field -> only.get(field).getAsString())
                        .toList());
        assertEquals("", run.err());
        assertEquals(1, project.run("check", "--strict").status());
        assertEquals(
                "[]\n",
                project.run("check", "--strict", "--format", "json", "1861.cws")
                        .succeeded()
                        .out());
        assertFalse(Files.exists(project.path("generated")));
    }

    @Test
    void importsOverASourceOnlyByForce() throws IOException {
        project.run("build").succeeded();
        String before = project.read("map.cws");
        assertEquals(
                new Run(
                        2,
                        "",
                        "cws: map.cws exists already; choose another name, or add --force to overwrite what is there\n"),
                project.run("import", "generated/Sumter", "-o", "map.cws"));
        assertEquals(before, project.read("map.cws"));
        project.run("import", "generated/Sumter", "-o", "map.cws", "--force", "--name", "Again")
                .succeeded();
        assertTrue(project.read("map.cws").contains("\nscenario Again {\n"));
    }

    @Test
    void importsAFolderInAnyLetterCase() throws IOException {
        project.run("build").succeeded();
        for (String name : GameData.NAMES) {
            Files.move(
                    project.path("generated/Sumter/" + name),
                    project.path("generated/" + name.toLowerCase(Locale.ROOT)));
        }
        project.run("import", "generated", "-o", "my mod.cws").succeeded();
        assertEquals(
                "",
                project.run("diff", "1861.cws", "my mod.cws:MyMod").succeeded().out());
    }

    @TestFactory
    Stream<DynamicTest> startsSourcesThatBuild() {
        return Formats.ALL.stream()
                .map(format -> format.schema().keyword())
                .map(kind -> DynamicTest.dynamicTest(kind, () -> {
                    String name = "Neue_" + kind;
                    project.run("new", kind, name).succeeded();
                    assertEquals(
                            "", project.run("build", name + ".cws").succeeded().err());
                    assertFalse(project.snapshot("generated/" + name).isEmpty());
                    project.run("format", "--check", name + ".cws").succeeded();
                    assertEquals(2, project.run("new", kind, name).status());
                }));
    }

    @Test
    void formatsInPlaceAndKeepsTheEncoding() throws IOException {
        Files.writeString(project.path("wide.cws"), "\uFEFFroster R{Hébert   5}\r\n", StandardCharsets.UTF_16LE);
        project.write("broken.cws", "roster  R {");
        assertEquals(1, project.run("format", "--check", "wide.cws").status());
        assertEquals(1, project.run("format").status());
        assertEquals(
                "\uFEFFroster R { Hébert 5 }\r\n",
                Files.readString(project.path("wide.cws"), StandardCharsets.UTF_16LE));
        assertEquals("roster  R {", project.read("broken.cws"));
    }

    @Test
    void explainsEveryCode() {
        for (Code code : Formats.LANGUAGE.codes()) {
            assertTrue(
                    project.run("explain", code.id())
                            .succeeded()
                            .out()
                            .replace('\n', ' ')
                            .contains(code.explanation()),
                    code.id());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            build nowhere                   | cannot read nowhere: there is no such file or folder
            build -o map.cws                | a file stands where a folder is needed
            build --fast                    | Unknown option: '--fast'
            biuld                           | build
            check --format xml              | --format
            import map.cws -o a.cws         | there is nothing to import in map.cws
            import . -o a.txt               | its name must end in .cws
            explain one-way-links           | did you mean 'one-way-link'?
            new battle A                    | KIND is scenario
            new scenario ../A               | may hold only letters, digits and _
            new scenario Aux                | is a name that Windows keeps
            diff 1861.cws map.cws           | map.cws holds nothing that builds files for a game
            diff 1861.cws 1861.cws:Other    | holds no mod named 'Other'; name 1861.cws:Sumter
            install 1861.cws --to nowhere   | nowhere is not a folder
            restore .                       | there is nothing to restore
            """)
    void refusesAWrongCall(String call, String message) {
        Run run = project.run(call.split(" "));
        assertEquals(2, run.status());
        assertTrue(run.err().startsWith("cws: ") && run.err().contains(message), run.err());
    }

    @Test
    void describesItself() {
        assertTrue(project.run("--version").succeeded().out().startsWith("cws "));
        assertTrue(project.run("--help").succeeded().out().contains("  restore "));
        assertTrue(project.run("import", "--help").succeeded().out().contains("--force"));
        assertTrue(project.run("completion").succeeded().out().contains("--as-variant"));
        assertTrue(project.run("completion", "powershell").succeeded().out().contains("'restore' = @('--help')"));
        assertEquals(2, project.run().status());
    }
}
