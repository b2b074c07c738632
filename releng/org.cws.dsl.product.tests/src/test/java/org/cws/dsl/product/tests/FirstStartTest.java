package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Our own workbench, as its launcher starts it in a new workspace. */
@EnabledOnOs(OS.LINUX)
class FirstStartTest {
    @TempDir
    static Path folder;

    private static String tour;

    @BeforeAll
    static void takeTheTour() throws Exception {
        tour = Workbench.copyOfProduct(folder.resolve("product")).start("tour").out();
    }

    private static void assertSeen(String subjects, String expected) {
        List<String> seen = tour.lines()
                .filter(line -> line.matches("(" + subjects + "): .*"))
                .toList();
        assertEquals(expected.lines().toList(), seen, tour);
    }

    @Test
    void itHasOurNameAndThreeWaysIn() {
        assertSeen("title|ways in|import|tutorial|example", """
                title: workspace - CWS DSL
                ways in: [Import my game, Open an example, Follow the tutorial]
                import: [Import Game Data]
                tutorial: [guides/tutorial.html]
                example: 1861.cws
                """);
    }

    @Test
    void theWelcomePageGivesWayToAFile() {
        assertSeen("after the welcome page", "after the welcome page: 1861.cws");
    }

    @Test
    void aboutNamesThisVersion() {
        assertSeen("about", "about: CWS DSL " + System.getProperty("cws.version"));
    }

    @Test
    void linesAreNumberedAndMessagesHaveRoom() {
        assertSeen("line numbers|messages .*", """
                line numbers: true
                messages get half the view: true
                """);
    }

    @Test
    void theHelpKeyOpensOneEntry() {
        assertSeen("F1 .*", """
                F1 on a word: [reference/scenario.html#scenario.begins]
                F1 on a problem: [reference/diagnostics.html#unknown-name]
                """);
    }

    @Test
    void theManualStandsBesideTheWork() {
        assertSeen("manual .*", """
                manual beside the editor: true
                manual leaves the editor active: true
                """);
    }

    @Test
    void eachItemOfTheHelpMenuOpensSomething() {
        List<String> items =
                tour.lines().filter(line -> line.startsWith("Help > ")).toList();
        assertTrue(items.contains("Help > About CWS DSL: [About CWS DSL]"), tour);
        assertEquals(
                List.of(),
                items.stream().filter(item -> !item.matches(".*: \\[.+]")).toList());
    }

    @Test
    void noMenuItemLogsAFault() {
        assertFalse(tour.contains("!ENTRY"), tour);
    }
}
