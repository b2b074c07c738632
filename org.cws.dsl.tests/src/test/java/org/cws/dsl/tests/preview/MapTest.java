package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Handle;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.draw.Point;
import org.cws.dsl.draw.Shape;
import org.cws.dsl.draw.Shape.Text;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.LivePreview;
import org.cws.dsl.tools.preview.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapTest {
    @ParameterizedTest
    @ValueSource(strings = {"1861.cws", "1862.cws", "1863.cws", "map.cws", "rosters.cws"})
    void theExamplesAreLegible(String file) {
        assertClear(new LivePreview(new Workspace(Formats.LANGUAGE))
                .at(Checkout.EXAMPLES.resolve("civil-war").resolve(file), 0)
                .page()
                .orElseThrow());
    }

    @Test
    void theShippedMapIsLegible() throws FileFailure {
        String source = LegacyImport.of(
                        Formats.LANGUAGE,
                        Formats.LEGACY.setsIn(List.of(Checkout.outsideData("cws-standard"))),
                        "Shipped")
                .source()
                .orElseThrow();
        Shown shown = Shown.of(source);
        assertClear(shown.page());
        assertEquals(
                "Opening cash, Union: 490–540",
                shown.mark("Opening cash, Union").tip());
    }

    @Test
    void labelsKeepApartWhereMoreCitiesCrowdIn() {
        assertClear(Shown.variant("""
                map { city Atlanta at 455, 92  city Mobile at 497, 112  city Memphis at 448, 135  city Jackson at 492, 132 }
                union { army Grant at Washington { 9_000 men supply 1 }  army Buell at Washington { 9_000 men supply 1 } }
                """).page());
    }

    private static void assertClear(Page page) {
        new Shown(page).assertLegible();
        Picture map = page.panels().get(0).picture();
        for (Handle city : map.marks().stream()
                .filter(mark -> mark.tip().contains(" (city "))
                .flatMap(mark -> mark.handle().stream())
                .toList()) {
            for (Text text : Shown.texts(map)) {
                assertEquals(0, text.box().overlap(Box.around(city.at(), 3)), text.text());
            }
        }
    }

    @Test
    void aCityTellsWhatIsThere() {
        Shown shown = Shown.variant("");
        assertEquals(
                "Washington (city 39) at 474, 104\nUnion, income 20, capital, fort 2",
                shown.mark("Washington (").tip());
        assertEquals("Union fleet: 5 wooden", shown.mark("Union fleet").tip());
        assertEquals(
                "Lyon",
                shown.mark("Lyon: 7,000 men, rating").source().orElseThrow().text());
    }

    @Test
    void theGamesLabelsAreCapitalsSixPixelsApartAndCutOffAtTheEdge() {
        Designer designer = Designer.of("map { city Philadelphia \"Ph. Delphi\" }");
        Shown switched = new Shown(designer.shown().page().switched());
        List<Text> letters = switched.marks().stream()
                .filter(mark -> mark.tip().startsWith("Ph. Delphi ("))
                .flatMap(mark -> mark.shapes().stream())
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .toList();
        assertEquals(List.of("P", "H", "D"), letters.stream().map(Text::text).toList());
        // The game begins them at x 499 and 523, and on the line y 57; a letter is five pixels wide and high.
        assertEquals(0, letters.get(0).at().distance(designer.at(501, 55)), 1);
        assertEquals(0, letters.get(2).at().distance(designer.at(525, 55)), 1);
    }

    @Test
    void theGamesLabelsAreFramedWhereTheyCollide() {
        Shown switched = new Shown(
                Shown.variant("map { city Tullahoma at 215, 238 }").page().switched());
        assertEquals(
                List.of("Chatanooga", "Tullahoma"),
                switched.marks().stream()
                        .filter(mark -> mark.shapes().get(0) instanceof Shape.Rectangle frame
                                && frame.paint().line().equals(Optional.of(Colour.ERROR)))
                        .map(mark -> mark.tip().split(" ")[0])
                        .filter(List.of("Atlanta", "Chatanooga", "Nashville", "Tullahoma")::contains)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "Paducah, Paducah",
        "income, Paducah",
        "Nashville, Nashville",
        "Memphis, Memphis",
        "Polk, ''",
        "Savannah, Savannah"
    })
    void theCityUnderTheCaretIsHighlighted(String word, String city) {
        String text = Shown.SUMTER
                + "scenario V extends Sumter { map { city Paducah { income 3  add link Nashville  remove link Memphis } }"
                + " rebel { army Polk at Savannah } }";
        Shown shown = Shown.of(text);
        assertEquals(
                city.isEmpty()
                        ? List.of()
                        : List.of(shown.mark(city + " (")
                                .highlight()
                                .orElseThrow()
                                .shapes()),
                ArrangedPage.of(shown.page(), 800, "").highlightsAt(Shown.FILE, text.indexOf(word) + 1).stream()
                        .map(ArrangedPage.Overlay::shapes)
                        .toList());
    }

    @Test
    void aOneWayRoadIsMarked() {
        Shown shown = Shown.variant("map { city Kanawha { add link oneway Knoxville } }");
        assertEquals(
                List.of("One-way road from Kanawha to Knoxville"),
                shown.tips().stream().filter(tip -> tip.startsWith("One-way")).toList());
        assertTrue(shown.words("May 1861").contains("One-way road"));
    }

    @Test
    void onlyTheCitiesWithProblemsAreMarked() {
        Shown shown =
                Shown.variant("map { city Atlanta at 5, 290  city Memphis { income 120 }  city Mobile { colour 3 } }");
        assertEquals(
                List.of("Atlanta", "Memphis", "Mobile"),
                shown.tips().stream()
                        .filter(tip -> tip.contains("\nerror: ") || tip.contains("\nwarning: "))
                        .map(tip -> tip.split(" ")[0])
                        .distinct()
                        .toList());
        assertTrue(shown.words("May 1861").containsAll(List.of("Error", "Warning")));
    }

    @Test
    void aClickLeadsToWhatTheVariantSaysOrElseToTheMap() {
        Shown shown = Shown.variant("map { city Memphis { income 12 } }");
        assertEquals(Shown.FILE, shown.mark("Memphis (").source().orElseThrow().path());
        Span atlanta = shown.mark("Atlanta (").source().orElseThrow();
        assertEquals(
                List.of("map.cws", "Atlanta"),
                List.of(atlanta.path().getFileName().toString(), atlanta.text()));
    }

    @ParameterizedTest
    @ValueSource(ints = {250, 480, 800, 1400})
    void aWindowOfAnyWidthFindsTheCityUnderTheMouse(int width) {
        Shown shown = Shown.variant("");
        ArrangedPage sheet = ArrangedPage.of(shown.page(), width, "");
        ArrangedPage.Placed map = sheet.pictures().stream()
                .filter(placed ->
                        placed.picture() == shown.page().panels().get(0).picture())
                .findFirst()
                .orElseThrow();
        Mark richmond = shown.mark("Richmond (");
        assertEquals(
                richmond,
                sheet.hit(map.toSheet(richmond.handle().orElseThrow().at()))
                        .orElseThrow()
                        .mark());
        sheet.pictures()
                .forEach(placed -> assertTrue(
                        placed.toSheet(new Point(placed.picture().width(), 0)).x() <= width));
    }
}
