package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The manual as the plug-in ships it. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("(?:href|src)=\"([^\"#:]*)(?:#([^\"]*))?\"");

    private static FileSystem bundle;

    @BeforeAll
    static void open() throws IOException {
        bundle = FileSystems.newFileSystem(
                Path.of("../../org.cws.dsl.ui/target/org.cws.dsl.ui-" + System.getProperty("cws.version") + ".jar"));
    }

    @AfterAll
    static void close() throws IOException {
        bundle.close();
    }

    @Test
    void everyLinkLeadsToItsPlace() throws IOException {
        List<String> broken = new ArrayList<>();
        try (Stream<Path> files = Files.walk(bundle.getPath("manual"))) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".html")).toList()) {
                for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                    Path target = link.group(1).isEmpty()
                            ? page
                            : page.resolveSibling(link.group(1)).normalize();
                    if (!Files.exists(target) || link.group(2) != null && !hasAnchor(target, link.group(2))) {
                        broken.add(page + ": " + link.group());
                    }
                }
            }
        }
        assertEquals(List.of(), broken);
    }

    @Test
    void diagnosticsAndPropertiesHaveAnchors() throws IOException {
        assertTrue(hasAnchor(bundle.getPath("manual/reference/diagnostics.html"), "unknown-name"));
        assertTrue(hasAnchor(bundle.getPath("manual/reference/scenario.html"), "map-city.income"));
    }

    @Test
    void theContentsListThePages() throws IOException {
        assertTrue(Files.readString(bundle.getPath("manual/index.html")).contains("href=\"guides/tutorial.html\""));
        assertTrue(Files.readString(bundle.getPath("manual/toc.xml")).contains("href=\"manual/guides/tutorial.html\""));
    }

    /** On Windows, SWT draws the pages with Internet Explorer's engine. */
    @Test
    void theStyleFitsANarrowPaneInAnOldEngine() throws IOException {
        String style = Files.readString(bundle.getPath("manual/manual.css"));
        assertTrue(style.contains("img { max-width: 100%;"), style);
        assertEquals(
                List.of(),
                Stream.of("var(", "display: grid", "clamp(", "min(", ":is(", "sticky", "overflow-wrap")
                        .filter(style::contains)
                        .toList());
    }

    private static boolean hasAnchor(Path page, String id) throws IOException {
        return Files.readString(page).contains(" id=\"" + id + "\"");
    }
}
