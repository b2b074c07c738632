package org.cws.dsl.tests.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code cws diff} on scenarios. */
class ScenarioDiffTest {
    private Project project;

    @BeforeEach
    void copyExamples(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
    }

    /** Against the variant's generated files, which know no names. */
    private Run diff(String changes, String... options) throws IOException {
        project.variant("Mod", changes);
        project.run("build", "Mod.cws").succeeded();
        Files.delete(project.path("Mod.cws"));
        return project.run(Stream.concat(Stream.of("diff", "1861.cws", "generated/Mod"), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void printsNothingForEqualDefinitions() throws IOException {
        assertEquals(new Run(0, "", ""), diff(""));
        assertEquals(new Run(0, "[]\n", ""), diff("", "--format", "json"));
    }

    @Test
    void speaksInTheAuthorsTerms() throws IOException {
        assertEquals(new Run(1, """
                Nashville: owner rebel -> union
                Nashville: port 0 -> yes
                victory: cities 75% -> off
                union: label "Union" -> "North"
                Grant: rating 9 -> 10
                army Grant added at Nashville
                rebel: fleet removed
                """, ""), diff("""
                map { city Nashville { owner union  port } }  victory { remove cities }
                union "North" { commanders { Grant 10 }  army Grant at Nashville { 45_000 men  supply 8 } }  rebel { remove fleet }"""));
    }

    @Test
    void showsARenamedCityAsOneChange() throws IOException {
        assertEquals(
                "Jacksonvle: label \"Jacksonvle\" -> \"Tampa\"\n",
                diff("map { city Jacksonville \"Tampa\" }").out());
        new GameData(project.path("generated/Mod")).replace("CITIES.GRD", "Tampa", "Amelia");
        assertEquals(
                "Jacksonvle: label \"Jacksonvle\" -> \"Amelia\"\n",
                project.run("diff", "1861.cws", "generated/Mod").out());
    }

    @Test
    void printsJson() throws IOException {
        assertEquals(
                JsonParser.parseString("""
                [{"change": "changed", "subject": "union", "property": "cash", "from": "250", "to": "5", "text": "union: cash 250 -> 5"}]"""),
                JsonParser.parseString(
                        diff("union { cash 5 }", "--format", "json").out()));
    }

    @Test
    void printsAShortVariant() throws IOException {
        assertEquals(
                """
                use "1861.cws"

                scenario Mod extends Sumter {
                    map {
                        city Knoxville { links Chattanooga }
                        city Nashville "Nashvl" { fort 1 }
                    }

                    union {
                        remove army Lyon
                    }
                }
                """,
                diff(
                                "map { city Nashville \"Nashvl\" { fort 1 }  city Lexington { remove link Knoxville } }  union { remove army Lyon }",
                                "--as-variant")
                        .out());
    }

    @Test
    void putsALegacyBaseIntoTheVariantsSource() throws IOException {
        diff("union { cash 5 }");
        project.run("build", "1861.cws").succeeded();
        project.write(
                "both/v.cws",
                project.run("diff", "generated/Sumter", "generated/Mod", "--as-variant")
                        .out());
        project.run("build", "both", "-o", "again/generated").succeeded();
        assertEquals(project.snapshot("generated"), project.snapshot("again/generated"));
    }
}
