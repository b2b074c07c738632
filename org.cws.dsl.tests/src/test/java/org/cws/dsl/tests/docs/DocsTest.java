package org.cws.dsl.tests.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.SourceText;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The manual is held to the code: its lists are generated, its examples compile, and it has every option. */
class DocsTest {
    private static final Path DOCS = Checkout.ROOT.resolve("docs");
    private static final Pattern SOURCE = Pattern.compile("(?ms)^( *)```cws\n(.*?)^ *```");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> all = Files.walk(DOCS)) {
            return Stream.concat(
                            Stream.of(Checkout.ROOT.resolve("README.md")),
                            all.filter(path -> FileNames.hasExtension(path, "md"))
                                    .sorted())
                    .toList();
        }
    }

    @Test
    void referenceIsCurrent() throws IOException {
        Golden.assertMatches(DOCS.resolve("reference/diagnostics.md"), ReferencePages.diagnostics());
        for (Format<?> format : Formats.ALL) {
            Golden.assertMatches(
                    DOCS.resolve("reference/" + format.schema().keyword() + ".md"), ReferencePages.of(format));
        }
    }

    /** Each stands in the examples' folder. */
    @TestFactory
    List<DynamicTest> everySourceCompiles() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            SourceText text = new SourceText(page, Files.readString(page));
            SOURCE.matcher(text.content())
                    .results()
                    .forEach(block -> tests.add(DynamicTest.dynamicTest(
                            page.getFileName() + ":" + text.lineOf(block.start()),
                            () -> assertEquals(
                                    List.of(),
                                    Sources.compile(block.group(2)).diagnostics().stream()
                                            .filter(Diagnostic::isError)
                                            .map(Diagnostic::message)
                                            .toList()))));
        }
        return tests;
    }

    @Test
    void readmeShowsWhatItsSourceGenerates() throws Exception {
        String readme = Files.readString(pages().get(0));
        Sources first = Sources.compile(
                SOURCE.matcher(readme).results().findFirst().orElseThrow().group(2));
        List<String> shown = Pattern.compile("(?m)^(CWS\\.INI|CITIES\\.GRD|CWSLEAD\\.DAT) +line (\\d+) +(.*)$")
                .matcher(readme)
                .results()
                .map(line -> line.group(3).equals(first.lines(line.group(1)).get(Integer.parseInt(line.group(2)) - 1))
                        ? "right"
                        : line.group())
                .toList();
        assertEquals(Set.of("right"), Set.copyOf(shown));
    }

    @Test
    void everyCommandAndOptionIsDescribed() throws IOException {
        String page = Files.readString(DOCS.resolve("reference/cli.md"));
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+) ")
                .matcher(Run.in(DOCS, "--help").out())
                .results()
                .map(match -> match.group(1))
                .toList();
        assertTrue(commands.contains("build"));
        for (String command : commands) {
            String usage = page.lines()
                    .filter(line -> line.startsWith("| `cws " + command))
                    .reduce(String::concat)
                    .orElseThrow(() -> new AssertionError(command));
            Pattern.compile("(?m)^ +(?:(-\\w), )?(--[\\w-]+)")
                    .matcher(Run.in(DOCS, command, "--help").out())
                    .results()
                    .map(option -> option.group(option.group(1) == null ? 2 : 1))
                    .forEach(option ->
                            assertTrue("-h".equals(option) || usage.contains(option), command + " " + option));
        }
    }
}
