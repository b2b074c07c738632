package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the plug-in says in menus, dialogs and tooltips has no word that only programmers know. */
class PlainWordsTest {
    private static final Path PLUGIN = Path.of(System.getProperty("cws.root"), "org.cws.dsl.ui");

    /** Eclipse's own menu item is called Set Encoding. */
    private static final Pattern JARGON = Pattern.compile(
            "(?i)\\b((?<!CWS )DSL|definitions?|sources?|legacy|diagnostics?|generat\\w+|(?<!Set )encoding|seed|caret|declaration)\\b|CWS DSL >");

    private static final Pattern IN_XML = Pattern.compile(
            "(?:(?: name| label| tooltip| description)=\"|<description>)([^\"<]* [^\"<]*|[A-Z]\\w+)[\"<]");
    private static final Pattern IN_JAVA = Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*)\"");

    private static List<String> texts(Path file, Pattern pattern) throws IOException {
        return pattern.matcher(Files.readString(file))
                .results()
                .map(found -> found.group(1).replace("&", ""))
                .toList();
    }

    private static void assertPlain(List<String> texts) {
        assertFalse(texts.isEmpty());
        assertEquals(List.of(), texts.stream().filter(JARGON.asPredicate()).toList());
    }

    @Test
    void inMenus() throws IOException {
        assertPlain(texts(PLUGIN.resolve("plugin.xml"), IN_XML));
    }

    /** A text with neither a space nor a colon is a key or the name of an icon. */
    @Test
    void inDialogs() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(PLUGIN.resolve("src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.addAll(texts(file, IN_JAVA));
            }
        }
        assertPlain(texts.stream().filter(text -> text.matches(".*[ :].*")).toList());
    }
}
