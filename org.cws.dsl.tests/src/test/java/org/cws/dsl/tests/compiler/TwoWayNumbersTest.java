package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A point or a space that may have been meant for thousands is never passed over, in a source or in a game's file. */
class TwoWayNumbersTest {
    private static final String THOUSANDS = "warning[thousands-mark]";

    private Project project;

    @BeforeEach
    void startEmpty(@TempDir Path folder) {
        project = new Project(folder);
    }

    private static String source(String kind, String body) {
        return switch (kind) {
            case "event" ->
                "events V { banner \"News\"  chance 10%  event E { favors union  text \"A\"  " + body + " } }";
            case "terrain" -> "use \"flashpoint/central-europe.cws\" terrain V extends CentralEurope { " + body + " }";
            case "pdt" -> "use \"battleground/15-minutes.cws\" pdt V extends Borodino { " + body + " }";
            default -> "use \"civil-war/1861.cws\" scenario V extends Sumter { " + body + " }";
        };
    }

    private static List<Diagnostic> doubts(String source) throws Exception {
        return Sources.compile(source).diagnostics().stream()
                .filter(found -> found.code() == LanguageCodes.AMBIGUOUS_NUMBER)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            event    | cash #                          | 1.500  | 1_500  | 1.5
            event    | armies_gain # men               | 1.500  | 1_500  | 1.5
            event    | cash 5  if year is after #      | 1.863  | 1_863  | 1.8630
            event    | points 5  enemy_points #        | -2.250 | -2_250 | -2.25
            terrain  | hex Marsh { height # m }        | 1.500  | 1_500  | 1.5
            pdt      | scale clear by #%               | 1.500  | 1_500  | 1.5
            scenario | tuning { upkeep_per_size 1  cost_fort # } | 1.000 | 1_000 | 1
            scenario | union { cash # }                | 40.000 | 40_000 | 40
            """)
    void offersBothReadings(String kind, String body, String written, String thousands, String fraction)
            throws Exception {
        String frame = source(kind, body);
        String source = frame.replace("#", written);
        List<Diagnostic> found = doubts(source);
        assertEquals(1, found.size());
        assertEquals(
                List.of(frame.replace("#", thousands), frame.replace("#", fraction)),
                found.get(0).details().fixes().stream()
                        .map(fix -> TextEdit.apply(source, fix.edits()))
                        .toList());
        assertEquals(List.of(), doubts(frame.replace("#", fraction)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            event    | cash 5  chance 12.125%
            event    | cash 0.125
            terrain  | hex Marsh { visibility 33.333 }
            event    | enemy_points_shrink 12.500%
            scenario | tuning { upkeep_per_size 1.125 }
            """)
    void takesAFractionWhereThousandsAreImpossible(String kind, String body) throws Exception {
        assertEquals(List.of(), Sources.compile(source(kind, body)).codes());
    }

    private void events(String lines) throws IOException {
        String text = "[events]\nbanner = News\nchance = 0.1\n\n[loan]\nfavors = 1\n" + lines + "\ntext = A\n";
        project.write("EVENTS.DAT", text.replace("\n", "\r\n"));
    }

    private String importedAndBuilt(String file) throws IOException {
        project.run("import", file, "--name", "Back", "-o", "back.cws").succeeded();
        Run build = project.run("build", "back.cws", "-o", "out").succeeded();
        assertFalse((build.err() + project.read("back.cws")).contains("ambiguous-number"));
        return String.join("", project.snapshot("out").values());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effect = cash 1.500                          | the game reads it as 1.5      | cash 1.5
            effect = cash 1.125                          | the game reads it as a fraction | cash 1.125
            effect = points 1 000                        | the game reads 1, and then 0  | points 1
            effect = points 1 500                        | the game reads 1, and then 500 | points 1 500
            effect = cash 5/if = once, year above 1.863  | if you mean thousands, write 1863 | year above 1.863
            """)
    void saysWhatTheGameReadsInEvents(String lines, String said, String back) throws IOException {
        events(lines.replace('/', '\n'));
        Run check = project.run("check", "--strict", "EVENTS.DAT");
        assertEquals(1, check.status());
        assertEquals(1, check.codes().stream().filter(THOUSANDS::equals).count());
        assertTrue(check.err().contains(said), check.err());
        assertTrue(importedAndBuilt("EVENTS.DAT").contains(back));
    }

    @ParameterizedTest
    @CsvSource({"effect = points 50 100", "effect = armies grow 1.125 5", "effect = cash 5/if = roll below 1.000"})
    void leavesOrdinaryEventsAlone(String lines) throws IOException {
        events(lines.replace('/', '\n'));
        assertFalse(project.run("check", "EVENTS.DAT").succeeded().codes().contains(THOUSANDS));
    }

    @Test
    void saysWhatTheGameReadsInTuning() throws IOException {
        project.write("TUNING.DAT", "cost_move_capital = 1.000\r\nupkeep_per_size = 1.125\r\n");
        Run check = project.run("check", "TUNING.DAT");
        assertEquals(List.of(THOUSANDS), check.codes());
        assertTrue(check.err().contains("the game reads it as 1\n"), check.err());
    }

    @Test
    void namesANoBreakSpaceBetweenThousandsInTuning() throws IOException {
        project.write("TUNING.DAT", "cost_move_capital = 1\u00A0000\r\n");
        Run check = project.run("check", "TUNING.DAT");
        assertEquals(List.of("error[tuning-line]"), check.codes());
        assertTrue(check.err().contains("this line has a no-break space"), check.err());
    }

    @Test
    void importKeepsTheDigitsOfAFileWithoutRaisingADoubt() throws IOException {
        Project.withExamples(project.folder()).variant("Slow", "options { delay 01.500 s }");
        project.run("build", "Slow.cws", "-o", "game").succeeded();
        assertTrue(importedAndBuilt("game/Slow").contains(",1.500,"));
    }
}
