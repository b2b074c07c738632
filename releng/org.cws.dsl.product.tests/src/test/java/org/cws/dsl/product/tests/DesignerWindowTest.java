package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The toolbar, the menus and the Problems view of our own workbench. */
@EnabledOnOs(OS.LINUX)
class DesignerWindowTest {
    private static final String WINDOW = """
            toolbar: [New, Save, Undo, Redo, Play, Playtest, Install, Pack, Report]
            icons and tips: true
            New opens: [New CWS Project]
            menus: [File, Edit, Text, Project, Game, Window, Help]
            for programmers: []
            problems of One: [One]
            problems of Two: [Two]
            """;

    private static void assertWindowOf(Workbench workbench) throws Exception {
        String seen = workbench.start("window").out();
        assertEquals(
                WINDOW.lines().toList(),
                seen.lines()
                        .filter(line -> line.matches("[\\w ]+: (\\[.*]|true|false)"))
                        .toList(),
                seen);
        assertFalse(seen.contains("!ENTRY"), seen);
    }

    /** An earlier release stored the same window, with nothing of ours hidden. */
    @Test
    void itIsADesignersInANewWorkspaceAndInAnEarlierOne(@TempDir Path folder) throws Exception {
        Workbench workbench = Workbench.copyOfProduct(folder.resolve("product"));
        assertWindowOf(workbench);

        Path stored = workbench.home().resolve("workspace/.metadata/.plugins/org.eclipse.e4.workbench/workbench.xmi");
        String window = Files.readString(stored);
        String earlier = window.replaceAll("(key=\"persp.hiddenItems\" value=\")[^\"]*", "$1persp.hideToolbarSC:print,")
                .replace("<tags>HiddenExplicitly</tags>", "")
                .replaceAll("(\"menu:Tool(?:Bar|Control)\"[^>]*) visible=\"false\"", "$1");
        assertNotEquals(window, earlier);
        Files.writeString(stored, earlier);
        assertWindowOf(workbench);
        // Eclipse draws the stored window in another way than it changes an open one.
        assertWindowOf(workbench);
    }
}
