package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Supplier;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.draw.Picture;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mods in a view that is too narrow for their wide pictures. */
class NarrowViewTest {
    private static final Shown TERRAIN =
            Shown.of("use \"flashpoint/central-europe.cws\"\nterrain T extends CentralEurope {}");
    private static final Shown TABLE = Shown.of("use \"battleground/15-minutes.cws\"\npdt T extends Borodino {}");
    private static final Shown EVENTS = events("event Frost { favors rebel  cash 5  text \"Frost\" }");

    private static Shown events(String body) {
        return Shown.of("use \"civil-war/events.cws\"\nevents T extends HomeFront { " + body + " }");
    }

    /** In a window of the usual size, the view is 370 wide. */
    @ParameterizedTest
    @ValueSource(ints = {340, 370, 500, 600, 700, 1100})
    void noTextIsTooSmallToRead(int width) {
        for (Shown shown : List.of(TERRAIN, TABLE, EVENTS)) {
            double smallest = ArrangedPage.of(shown.page(), width, "").pictures().stream()
                    .flatMap(placed -> Shown.texts(placed.picture()).stream()
                            .map(text -> text.font().size() * placed.scale()))
                    .min(Double::compare)
                    .orElseThrow();
            assertTrue(smallest >= 8.4, () -> "a text of the " + shown.page().kind() + " has " + smallest + " pixels");
        }
    }

    @Test
    void aNarrowPictureHasEveryValueAndNoTextCoversAnother() {
        assertSameWhenNarrow(TERRAIN.panel("Hexes"));
        assertSameWhenNarrow(TABLE.panel("Weapons by range"));
        EVENTS.page().panels().forEach(NarrowViewTest::assertSameWhenNarrow);
    }

    @Test
    void theYearsOfALongWarKeepApart() {
        Shown longWar = events("first_year 1861  last_year 1880");
        assertTrue(longWar.words("Each event's chance in a turn").contains("1872"));
        longWar.page().panels().forEach(NarrowViewTest::assertSameWhenNarrow);
    }

    private static void assertSameWhenNarrow(Panel panel) {
        Picture narrow = panel.narrow().map(Supplier::get).orElseThrow();
        assertEquals(tips(panel.picture()), tips(narrow));
        new Shown(new Page("mod", "T", "T", "", List.of(new Panel(panel.title(), narrow)), List.of())).assertLegible();
    }

    private static List<String> tips(Picture picture) {
        return picture.marks().stream()
                .map(Mark::tip)
                .filter(tip -> !tip.isEmpty())
                .toList();
    }
}
