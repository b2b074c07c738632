package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.project.Nature;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.junit.jupiter.api.Test;

/** A project and the preferences that were stored with release 0.1.0 still open, and are obeyed. */
class ReleasedProjectTest extends WorkbenchTest {
    private static final Path RELEASE =
            Path.of(System.getProperty("cws.root"), "org.cws.dsl.tests/src/test/resources/release-0.1.0");

    @Test
    void theProjectOpensAndBuildsIntoItsOwnOutputFolder() throws Exception {
        Path folder = pathOf(workspace.getRoot()).resolve("Released");
        Path settings = Files.createDirectories(folder.resolve(".settings"));
        Files.copy(RELEASE.resolve("eclipse/project.xml"), folder.resolve(".project"));
        Files.copy(RELEASE.resolve("eclipse/org.cws.dsl.ui.prefs"), settings.resolve("org.cws.dsl.ui.prefs"));
        Files.writeString(
                settings.resolve("org.eclipse.core.resources.prefs"),
                "eclipse.preferences.version=1\nencoding/<project>=UTF-8\n");
        for (String source : List.of("map.cws", "rosters.cws", "1861.cws")) {
            Files.copy(RELEASE.resolve("sources/civil-war").resolve(source), folder.resolve(source));
        }

        IProject released = workspace.getRoot().getProject("Released");
        released.create(null);
        released.open(null);
        Ui.until("it is built", () -> released.getFile("out/games/Sumter/CWS.INI")
                .exists());
        Ui.settle();

        assertTrue(Nature.isOn(released));
        assertEquals(List.of(), problems(released));
        assertArrayEquals(
                Files.readAllBytes(RELEASE.resolve("games/original/cws.ini")),
                Files.readAllBytes(folder.resolve("out/games/Sumter/CWS.INI")));
    }

    @Test
    void theChosenSeveritiesStillCount() throws Exception {
        Properties stored = new Properties();
        try (Reader in = Files.newBufferedReader(RELEASE.resolve("eclipse/workspace.prefs"))) {
            stored.load(in);
        }
        stored.stringPropertyNames()
                .forEach(key -> InstanceScope.INSTANCE.getNode("org.cws.dsl.ui").put(key, stored.getProperty(key)));
        assertEquals(Map.of("city-order", "ignore", "built-in-city", "error"), Settings.severities());
    }
}
