package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tools.diff.Comparison;
import org.cws.dsl.tools.preview.ComparisonReport;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page that compares two definitions: its command and its pictures. */
class ComparisonReportTest {
    private static final String BORODINO = Checkout.EXAMPLES.resolve("battleground/15-minutes.cws") + ":Borodino";
    private static final String BORODINO_5 = Checkout.EXAMPLES.resolve("battleground/5-minutes.cws") + ":Borodino5";
    private static final String SUMTER =
            Checkout.EXAMPLES.resolve("civil-war/1861.cws").toString();

    @TempDir
    private Path folder;

    @Test
    void aChangeIsNotToldByColourAlone() throws Exception {
        assertEquals(
                "pdt Borodino5 against Borodino: reports/Borodino5-against-Borodino.html\n",
                Run.in(folder, "report", BORODINO_5, "--against", BORODINO)
                        .succeeded()
                        .out());
        Path page = folder.resolve("reports/Borodino5-against-Borodino.html");
        assertTrue(ReportTest.textOf(page).contains("Fire table"));
        assertTrue(Files.readString(page)
                .contains("<td><del>15 min</del></td><td class=\"changed\"><ins>5 min</ins></td>"));
    }

    @Test
    void aNewLabelAPortAndAClearingReadAsAPlayerWouldSayThem() throws Exception {
        Files.writeString(folder.resolve("v.cws"), "use \"" + SUMTER + "\"" + """
                scenario V extends Sumter {
                    map { city Norfolk { remove port } }
                    union { commanders { Grant "Ulysses" } }
                    rebel {
                        /** Afresh. */
                        remove all armies
                        army Lee at Richmond { 60_000 men  supply 8 }
                    }
                }
                """);
        Run.in(folder, "report", "v.cws", "--against", SUMTER).succeeded();
        String page = Files.readString(folder.resolve("reports/V-against-Sumter.html"));
        for (String part : List.of(
                "<th scope=\"row\" class=\"changed\"><del>Grant</del>",
                "<del>yes</del>&#160;\u2192 <ins>no</ins>",
                "<b>remove all armies:</b> Afresh.")) {
            assertTrue(page.contains(part), part);
        }
    }

    @Test
    void corpsOfDifferentNamesShowBothTotals() throws Exception {
        Files.writeString(
                folder.resolve("s.cws"),
                "supply A { division X 2 battalions } supply B extends A { division X 8 battalions }");
        Run.in(folder, "report", "s.cws:B", "--against", "s.cws:A").succeeded();
        String text = ReportTest.textOf(folder.resolve("reports/B-against-A.html"));
        assertTrue(text.contains("Totals: A") && text.contains("Totals: B"), text);
    }

    @Test
    void anyTwoExamplesOfAKindGiveALegiblePageThatAgreesWithDiff() throws Failure {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        List<SelectedDefinition> all = new ArrayList<>();
        for (Path source : SourceFinder.find(List.of(Checkout.EXAMPLES))) {
            for (Node node : workspace.load(source).declarations()) {
                if (node.modifier() != Modifier.ABSTRACT && !node.member().is(Trait.PART)) {
                    all.add(SelectedDefinition.of(source + ":" + node.nameText(), folder, workspace));
                }
            }
        }
        for (SelectedDefinition base : all) {
            for (SelectedDefinition subject : all) {
                Compiled<?> before = base.definition().orElseThrow();
                Compiled<?> after = subject.definition().orElseThrow();
                if (before.format() == after.format()) {
                    ComparisonReport report = ComparisonReport.of(base, subject, workspace);
                    new Shown(report.page()).assertLegible();
                    assertEquals(
                            Comparison.between(before, after).isEmpty(),
                            report.listing().changes() == 0,
                            report.title());
                }
            }
        }
    }

    @Test
    void bothCurvesAreInOneChart() throws Failure {
        List<String> tips = Compared.withBorodino("""
                turns { day 5 min }  weapon M { 7 2 }
                replace fire table { 108: 1 2 }
                replace melee table { odds 6:1 1/2 2/4 }""").pictures().tips();
        for (String tip : List.of(
                "Borodino: 6 at range 1",
                "Test: 7 at range 1",
                "Borodino: 100 at 108",
                "Test: 37.5 at 108",
                "Test: 450 at 108",
                "Borodino: 170.8 at 6:1",
                "Test: 75 at 6:1")) {
            assertTrue(tips.contains(tip), tip);
        }
    }

    @Test
    void theMapMarksEachKindOfChange() throws Failure {
        Shown page = Compared.withSumter("""
                map {
                    city Nashville { owner union }
                    city Atlanta at 280, 300 { remove link Savannah }
                    remove city Kanawha
                    city Kingston at 470, 60 { owner union  income 3  links Harrisburg }
                }
                union { army Lyon at Cincinnati { }  army McDowell { supply 2 }  remove army Patterson }
                rebel { capital Montgomery  fleet at Mobile { } }""").pictures();
        for (String tip : List.of(
                "Nashville: owner rebel → union",
                "Atlanta: moved",
                "Kanawha: removed",
                "Kingston: added",
                "Road cut from Atlanta to Savannah",
                "New road from Harrisburg to Kingston",
                "Cincinnati: Lyon's army has come",
                "Washington: McDowell's army changed",
                "Richmond: no longer the Rebel capital",
                "Mobile: Rebel fleet has come")) {
            assertTrue(page.tips().contains(tip), tip + " among " + page.words("Changes on the map"));
            assertTrue(page.words("Changes on the map").contains(tip), tip);
        }
        assertFalse(page.tips().stream().anyMatch(tip -> tip.startsWith("Memphis:")));
    }

    @Test
    void theAuthorsTextStaysText() throws Exception {
        String markup = "<i>&'</td>";
        Files.writeString(folder.resolve("a.cws"), """
                /** A@ */ abstract supply Common { }
                supply Old { division "B@" 4 battalions }
                supply New "C@" extends Common { /** D@ */ division "E@" 6 battalions }""".replace("@", markup));
        Run.in(folder, "report", "a.cws:New", "--against", "a.cws:Old", "-o", ".")
                .succeeded();
        String text = ReportTest.textOf(folder.resolve("New-against-Old.html"));
        List.of("A", "B", "C", "D", "E").forEach(letter -> assertTrue(text.contains(letter + markup), letter));
    }

    @Test
    void aWrongCallIsExplainedAndWritesNothing() throws IOException {
        assertEquals(
                new Run(2, "", "cws: cannot compare a parameter table with a scenario\n"),
                Run.in(folder, "report", SUMTER, "--against", BORODINO));
        assertEquals(
                new Run(2, "", "cws: --against compares one mod with its base, so it takes one PATH, not 2\n"),
                Run.in(folder, "report", BORODINO, BORODINO_5, "--against", BORODINO));
        Files.writeString(folder.resolve("a.cws"), "scenario Draft { }");
        assertEquals(1, Run.in(folder, "report", "a.cws", "--against", SUMTER).status());
        assertFalse(Files.exists(folder.resolve("reports")));
    }
}
