package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tools.listing.Listing;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.HtmlWriter;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tree.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

class ReportTest {
    private static final Set<String> ELEMENTS = Set.of(
            "html head meta title style body header main footer section figure h1 h2 p ul li b small svg g rect circle polygon polyline text nav a div h3 input label table thead tbody tr th td del ins span"
                    .split(" "));
    private static final String MARKUP = "<i>&'</svg>";

    @TempDir
    private Path folder;

    private Run report(Path... inputs) {
        return Run.in(
                folder,
                Stream.concat(
                                Stream.of("report", "-o", "out"),
                                Stream.of(inputs).map(Path::toString))
                        .toArray(String[]::new));
    }

    private List<Path> pages() throws FileFailure {
        return SourceFinder.entries(folder.resolve("out"));
    }

    /** A page is well-formed XML, holds nothing that could run or load, and tells nothing of its author's folders. */
    static String textOf(Path page) throws IOException, SAXException, ParserConfigurationException {
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(page.toFile());
        NodeList elements = document.getElementsByTagName("*");
        for (int i = 0; i < elements.getLength(); i++) {
            assertTrue(
                    ELEMENTS.contains(elements.item(i).getNodeName()),
                    elements.item(i).getNodeName());
        }
        String html = Files.readString(page);
        assertFalse(Pattern.compile("href=\"[^#]|src=|url\\(|@import|https?:")
                .matcher(html)
                .find());
        assertFalse(html.contains(Checkout.ROOT.toString()));
        return document.getDocumentElement().getTextContent();
    }

    @Test
    void everyExampleGetsASelfContainedPageThatIsTheSameInEveryLocale() throws Exception {
        report(Checkout.EXAMPLES).succeeded();
        Map<Path, String> first = new HashMap<>();
        for (Path page : pages()) {
            assertTrue(textOf(page).contains(FileNames.stem(page)));
            first.put(page, Files.readString(page));
        }
        assertTrue(first.keySet().stream()
                .map(FileNames::stem)
                .toList()
                .containsAll(List.of("Sumter", "Borodino5", "FirstCorps", "Alps")));

        Locale usual = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                report(Checkout.EXAMPLES).succeeded();
                for (Path page : pages()) {
                    assertEquals(first.get(page), Files.readString(page), tag);
                }
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void everyExampleIsLegible() throws FileFailure {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        for (Path source : SourceFinder.find(List.of(Checkout.EXAMPLES))) {
            for (Node declaration : workspace.load(source).declarations()) {
                new LivePreview(workspace)
                        .at(source, declaration.head().start())
                        .page()
                        .map(Shown::new)
                        .ifPresent(Shown::assertLegible);
            }
        }
    }

    @Test
    void theAuthorsTextStaysText() throws Exception {
        for (Path source : SourceFinder.find(List.of(Checkout.EXAMPLES))) {
            Files.copy(source, folder.resolve(source.getFileName()));
        }
        Path source = Files.writeString(folder.resolve("odd.cws"), """
                use "1861.cws"
                use "15-minutes.cws"
                use "central-europe.cws"
                /** A@ */ scenario S extends Sumter { union "B@" {} map { city Atlanta "C@" {} } months { May "D@" } }
                /** A@ */ pdt P extends Borodino { title "B@" weapon A "C@" { 1 } weapon B "D@" { 1 } }
                /** A@ */ terrain T extends CentralEurope { hex Marsh "B@" { description "C@" } road Trail "D@" {} }
                """.replace("@", MARKUP));
        report(source);
        assertEquals(3, pages().size());
        for (Path page : pages()) {
            for (String letter : List.of("A", "B", "C", "D")) {
                assertTrue(textOf(page).contains(letter + MARKUP), letter + " in " + page);
            }
        }
    }

    @Test
    void aDefinitionWithErrorsStillGetsAPageThatSaysSo() throws Exception {
        Run run =
                report(Files.writeString(folder.resolve("a.cws"), "scenario Draft { map { city Lone at 5, 50 {} } }"));
        assertEquals(1, run.status());
        assertEquals("scenario Draft: out/Draft.html\n", run.out());
        assertTrue(textOf(pages().get(0)).contains("This scenario has errors"));
    }

    @Test
    void aPageHoldsAllThatAPlayerNeeds() throws Exception {
        report(Checkout.EXAMPLES).succeeded();
        String table = Files.readString(folder.resolve("out/Borodino.html"));
        for (String row : List.of(
                ">108</th><td>1</td><td>2</td><td>2</td><td>3</td>",
                ">1:3</th><td>12/0</td><td>11/0</td>",
                ">forest</th><td>5</td><td>4</td><td>6</td><td>8</td><td>8</td><td>-1</td><td>15 m</td>",
                ">french</th><td>3</td><td>6</td>",
                "<td>75%</td>")) {
            assertTrue(table.contains(row), row);
        }
        assertTrue(Files.readString(folder.resolve("out/Sumter.html")).contains(">Sheridan</th><td>8</td>"));
        assertFalse(table.contains("<del>"));
    }

    @Test
    void legacyDataGetsAPage() throws Exception {
        assertEquals(
                "scenario CwsStandard: out/CwsStandard.html\n",
                report(Checkout.outsideData("cws-standard")).succeeded().out());
        assertTrue(textOf(pages().get(0)).contains("Opening cash, Union: 490–540"));
    }

    @Test
    void pagesOfOneNameDoNotReplaceEachOther() {
        Run.in(
                        folder,
                        "build",
                        Checkout.EXAMPLES.resolve("battleground/15-minutes.cws").toString())
                .succeeded();
        assertEquals(
                "pdt Main: out/Main.html\npdt Main: out/Main-2.html\n",
                report(folder.resolve("generated/Borodino"), folder.resolve("generated/Waterloo"))
                        .succeeded()
                        .out());
    }

    @Test
    void aWrongCallIsExplained() throws IOException {
        Run nothing = report(folder);
        assertEquals(2, nothing.status());
        assertTrue(nothing.err().startsWith("cws: there is nothing to report on in"), nothing.err());

        Files.writeString(folder.resolve("out"), "in the way");
        Run blocked = report(Checkout.EXAMPLES.resolve("battleground/supply.cws"));
        assertEquals(2, blocked.status());
        assertTrue(blocked.err().startsWith("cws: cannot write out/FirstCorps.html"), blocked.err());
    }

    @Test
    void everyKnownMistakeCanBeDrawn() throws FileFailure {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        int drawn = 0;
        for (Path source : SourceFinder.find(List.of(Cases.FOLDER))) {
            drawn += draw(new LivePreview(workspace).at(source, Integer.MAX_VALUE));
        }
        assertTrue(drawn > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "-2000000000", "2000000000"})
    void extremeNumbersCanBeDrawn(String number) {
        for (GameFormat<?> format : Formats.ALL) {
            Random random = new Random(1);
            for (double share : List.of(0.1, 0.5, 1.0)) {
                String text = Pattern.compile("(?<![\\w#])\\d[\\d_]*")
                        .matcher(format.starter("Test"))
                        .replaceAll(match -> random.nextDouble() < share ? number : match.group());
                Workspace workspace = new Workspace(Formats.LANGUAGE);
                workspace.edit(Shown.FILE, text);
                assertEquals(1, draw(new LivePreview(workspace).at(Shown.FILE, text.length())), text);
            }
        }
    }

    private static int draw(LivePreview.State state) {
        state.page().ifPresent(page -> {
            assertTrue(HtmlWriter.html(page, Listing.EMPTY).endsWith("</html>\n"));
            assertTrue(Double.isFinite(ArrangedPage.of(page, 500, "").height()));
        });
        return state.page().isPresent() ? 1 : 0;
    }
}
