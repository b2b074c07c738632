package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The letters of an EVENTS.DAT are read as those of the game's other files. */
class EventEncodingTest {
    private static final String START =
            "[events]\r\nbanner = News\r\nchance = 0.1\r\n[loan]\r\nfavors = 1\r\neffect = cash 5\r\ntext = ";

    @ParameterizedTest
    @CsvSource({"windows-1252, 1", "UTF-8, 1", "IBM437, 0"})
    void readsAnAccentHoweverItWasSaved(String encoding, int strictStatus, @TempDir Path folder) throws IOException {
        Project project = new Project(folder);
        Files.writeString(project.path("EVENTS.DAT"), START + "Caf\u00E9\r\n", Charset.forName(encoding));
        assertEquals(
                strictStatus, project.run("check", "--strict", "EVENTS.DAT").status());
        project.run("import", "EVENTS.DAT", "-o", "back.cws").succeeded();
        assertTrue(project.read("back.cws").contains("\"Caf\u00E9\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"It\u2019s a loan", "A \u201Cloan\u201D", "A loan \u2013 at last"})
    void knowsAWordProcessorsPunctuation(String text, @TempDir Path folder) throws IOException {
        Project project = new Project(folder);
        Files.writeString(project.path("EVENTS.DAT"), START + text + "\r\n", Charset.forName("windows-1252"));
        String said = project.run("check", "EVENTS.DAT").err();
        assertTrue(
                said.contains("seems to be saved as Western European text") && said.contains("text = " + text), said);
    }
}
