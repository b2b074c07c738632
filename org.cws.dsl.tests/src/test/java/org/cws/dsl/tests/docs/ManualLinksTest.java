package org.cws.dsl.tests.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way into the manual arrives: from its own pages, from the README, and from the product. */
class ManualLinksTest {
    private static final Path DOCS = Checkout.ROOT.resolve("docs");
    private static final Pattern LINK = Pattern.compile("(?:]\\(|src=\")([^)\":]+)[)\"]");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");
    private static final Pattern ADDRESS =
            Pattern.compile("((?:guides|reference)/[\\w./-]+\\.html(?:#[\\w-]+(?=\"))?)");
    private static final Pattern NAMED_PAGE = Pattern.compile(
            "(?<=manual's page \\\\?['\"])([A-Z][\\w .]+)|(?<=['\"])[A-Z][\\w .]+(?=\\\\?['\"] in the manual)");
    private static final List<String> PRODUCT = List.of(
            "examples",
            "org.cws.dsl/src",
            "org.cws.dsl.cli/src",
            "org.cws.dsl.ide/src",
            "org.cws.dsl.lsp/src",
            "org.cws.dsl.ui/plugin.xml",
            "org.cws.dsl.ui/src",
            "releng/org.cws.dsl.windows/src/dist",
            "vscode/README.md",
            "vscode/src");

    @Test
    void everyLinkLeadsToItsPlace() throws IOException {
        List<Path> pages = new ArrayList<>(pagesIn(DOCS));
        pages.addAll(List.of(Checkout.ROOT.resolve("README.md"), Checkout.ROOT.resolve("CHANGELOG.md")));
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (String link : found(LINK, page)) {
                if (!arrives(page, link)) {
                    broken.add(page + ": " + link);
                }
            }
        }
        assertEquals(List.of(), broken);
    }

    /** The build makes the manual's contents of these links. */
    @ParameterizedTest
    @ValueSource(strings = {"guides", "reference"})
    void theFirstPageOfAPartListsAllItsPages(String part) throws IOException {
        Path first = DOCS.resolve(part).resolve("README.md");
        List<Path> unlisted = new ArrayList<>(pagesIn(first.getParent()));
        unlisted.removeAll(
                found(LINK, first).stream().map(first::resolveSibling).toList());
        assertEquals(List.of(first), unlisted);
    }

    @Test
    void everyAddressInTheProductArrives() throws IOException {
        List<String> broken = new ArrayList<>();
        for (String address : inTheProduct(ADDRESS)) {
            if (!arrives(DOCS.resolve("index.md"), address.replace(".html", ".md"))) {
                broken.add(address);
            }
        }
        assertEquals(List.of(), broken);
    }

    @Test
    void everyPageThatTheProductNamesHasThatTitle() throws IOException {
        List<String> unknown = inTheProduct(NAMED_PAGE);
        for (Path page : pagesIn(DOCS)) {
            unknown.removeAll(found(HEADING, page).subList(0, 1));
        }
        assertEquals(List.of(), unknown);
    }

    private static boolean arrives(Path from, String link) throws IOException {
        String[] parts = link.split("#");
        Path target = parts[0].isEmpty() ? from : from.resolveSibling(parts[0]);
        return Files.exists(target)
                && (parts.length == 1
                        || found(HEADING, target).stream()
                                .map(ManualLinksTest::anchorOf)
                                .anyMatch(parts[1]::equals));
    }

    private static String anchorOf(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    private static List<String> inTheProduct(Pattern pattern) throws IOException {
        List<String> all = new ArrayList<>();
        for (String place : PRODUCT) {
            for (Path file : filesIn(Checkout.ROOT.resolve(place))) {
                all.addAll(found(pattern, file));
            }
        }
        assertFalse(all.isEmpty());
        return all;
    }

    /** The first group of each match, or the whole match where that took no part. Any file can be read as Latin-1. */
    private static List<String> found(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                .results()
                .map(match -> match.group(match.group(1) == null ? 0 : 1))
                .toList();
    }

    private static List<Path> pagesIn(Path folder) throws IOException {
        return filesIn(folder).stream()
                .filter(file -> FileNames.hasExtension(file, "md"))
                .toList();
    }

    private static List<Path> filesIn(Path place) throws IOException {
        try (Stream<Path> all = Files.walk(place)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
