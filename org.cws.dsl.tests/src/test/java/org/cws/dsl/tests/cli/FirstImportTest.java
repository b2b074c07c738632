package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.cli.Console;
import org.cws.dsl.cli.Main;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a newcomer reads after an import: what was imported, and what the file's numbers mean. */
class FirstImportTest {
    /** A keyword with a number after it, on a line of a file whose texts and comments are gone. */
    private static final Pattern SETTING = Pattern.compile("(?m)(?:^ +|\\{ |  )([a-z_]+) -?\\d");

    private Project project;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        project = new Project(folder);
    }

    private List<String> importedWith(String changes) throws FileFailure, IOException {
        GameData.in(project.path("game"), changes);
        project.run("import", "game", "-o", "mine.cws").succeeded();
        return project.read("mine.cws").lines().map(String::strip).toList();
    }

    private static String above(List<String> lines, String part) {
        int line = 0;
        while (lines.get(line).startsWith("//") || !lines.get(line).contains(part)) {
            line++;
        }
        List<String> comments = new ArrayList<>();
        while (lines.get(--line).startsWith("//")) {
            comments.add(0, lines.get(line).substring(2).strip());
        }
        return String.join(" ", comments);
    }

    @Test
    void whatWasImportedComesBeforeAnyWarning() throws FileFailure, IOException {
        GameData.in(project.path("game"), "").change("CWS.INI", text -> text.replace("\r", ""));
        StringWriter terminal = new StringWriter();
        Console console = new Console(project.folder(), new PrintWriter(terminal), new PrintWriter(terminal), false);

        assertEquals(0, Main.run(console, "import", "game", "-o", "mine.cws"));

        List<String> lines = terminal.toString().lines().toList();
        assertTrue(
                lines.get(0).matches("Imported the scenario Mine, with 40 cities, 40 commanders and \\d+ armies\\."),
                lines.get(0));
        assertEquals("Wrote mine.cws.", lines.get(1));
        assertTrue(terminal.toString().contains("warning[lf-line-ends]"), terminal.toString());
    }

    @Test
    void eachSidesWinsAreExplainedAndFortsOnlyOnce() throws FileFailure, IOException {
        List<String> lines = importedWith("union { wins 36 }  rebel { wins 134 }");
        assertTrue(above(lines, "wins 36").matches("wins: .*earlier games.*"), lines::toString);
        assertEquals(above(lines, "wins 36"), above(lines, "wins 134"));
        assertEquals(
                1, lines.stream().filter(line -> line.startsWith("// fort:")).count());
    }

    @ParameterizedTest
    @CsvSource({"1, This is no port", "90, no fleet can sail here", "95, no new fleet is built here"})
    void aPortsCodeIsExplainedEveryTime(int code, String meaning) throws FileFailure, IOException {
        List<String> lines = importedWith("map { city Atlanta, Nashville { port " + code + " } }");
        assertTrue(above(lines, "port " + code).contains(meaning), lines::toString);
        assertEquals(
                lines.stream()
                        .filter(line -> line.matches("[^/].* port " + code + "\\b.*"))
                        .count(),
                lines.stream()
                        .filter(line -> line.startsWith("// port " + code + ":"))
                        .count());
    }

    @Test
    void aRawNumberIsExplained() throws FileFailure, IOException {
        List<String> lines = importedWith("options { events raw 4 }");
        assertTrue(above(lines, "events raw 4").startsWith("events raw 4: The game's file has"), lines::toString);
    }

    @ParameterizedTest
    @CsvSource({
        "civil-war, Sumter, supply",
        "civil-war, Sieges, cost_fort",
        "civil-war, HomeFront, chance",
        "battleground, Borodino, line",
        "flashpoint, CentralEurope, mobility"
    })
    void everyFormatExplainsEachWordThatHasANumber(String examples, String mod, String word) throws IOException {
        project.run("build", Checkout.EXAMPLES.resolve(examples).toString(), "-o", "built")
                .succeeded();
        project.run("import", "built/" + mod, "-o", "mine.cws").succeeded();
        String text = project.read("mine.cws");

        List<String> words = new ArrayList<>(SETTING.matcher(text.replaceAll("\".*\"|//.*", ""))
                .results()
                .map(setting -> setting.group(1))
                .toList());
        words.add(word);
        assertTrue(words.size() > 1, text);
        assertEquals(
                List.of(),
                words.stream()
                        .filter(each -> !"no".equals(each) && !text.contains("// " + each + ":"))
                        .toList());
        project.run("format", "--check", "mine.cws").succeeded();
    }
}
