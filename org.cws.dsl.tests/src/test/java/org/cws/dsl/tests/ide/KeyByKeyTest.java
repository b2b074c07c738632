package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.SourceText;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Whoever copies an example or a page of the manual key by key gets that text. */
class KeyByKeyTest {
    private static final Path TUTORIAL = Checkout.ROOT.resolve("docs/guides/tutorial.md");

    @TestFactory
    Stream<DynamicTest> everyExample() throws FileFailure {
        return SourceFinder.find(List.of(Checkout.EXAMPLES)).stream()
                .map(file ->
                        dynamicTest(file.getFileName().toString(), () -> assertTypes(file, Files.readString(file))));
    }

    @TestFactory
    List<DynamicTest> everySourceInTheManual() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            SourceText text = new SourceText(page, Files.readString(page));
            // The tutorial's sources need the game's data, so they are not marked as ones that compile anywhere.
            Pattern.compile("(?ms)^ *```" + (page.equals(TUTORIAL) ? "text" : "cws") + "\n(.*?)\n *```")
                    .matcher(text.content())
                    .results()
                    .forEach(block -> tests.add(dynamicTest(
                            page.getFileName() + ":" + text.lineOf(block.start()),
                            () -> assertTypes(
                                    Checkout.EXAMPLES.resolve("typed.cws"),
                                    block.group(1).stripIndent() + "\n"))));
        }
        assertFalse(tests.isEmpty());
        return tests;
    }

    @Test
    void aCommentOfSeveralLinesMayBeTypedWithItsStars() throws FileFailure {
        assertTypes(Checkout.EXAMPLES.resolve("typed.cws"), "/**\n * One.\n *\n * Two.\n */\nmap M {\n}\n");
    }

    @Test
    void enterAfterHalfAWordStillTakesTheProposal() throws FileFailure {
        assertEquals(
                List.of("scenario V extends Sum -> Sumter"),
                new Typist(Editor.on(""), "test.cws")
                        .type("use \"1861.cws\"\nscenario V extends Sum")
                        .lostEnters());
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Checkout.ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(Checkout.ROOT.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static void assertTypes(Path file, String text) throws FileFailure {
        Typist typist = new Typist(Editor.on(""), file.toString()).type(text);
        assertEquals(List.of(), typist.lostEnters());
        assertEquals(text, typist.text());
    }
}
