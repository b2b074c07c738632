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

/** A terrain set in a view that is too narrow for its wide legend. */
class NarrowViewTest {
    private final Shown terrain = Shown.of("use \"flashpoint/central-europe.cws\"\nterrain T extends CentralEurope {}");

    /** In a window of the usual size, the view is 370 wide. */
    @ParameterizedTest
    @ValueSource(ints = {340, 370, 500, 600, 700, 1100})
    void noTextIsTooSmallToRead(int width) {
        double smallest = ArrangedPage.of(terrain.page(), width, "").pictures().stream()
                .flatMap(placed -> Shown.texts(placed.picture()).stream()
                        .map(text -> text.font().size() * placed.scale()))
                .min(Double::compare)
                .orElseThrow();
        assertTrue(smallest >= 8.5, () -> "a text has " + smallest + " pixels");
    }

    @Test
    void theNarrowLegendHasEveryValueAndNoTextCoversAnother() {
        Panel hexes = terrain.panel("Hexes");
        Picture narrow = hexes.narrow().map(Supplier::get).orElseThrow();
        assertEquals(tips(hexes.picture()), tips(narrow));
        new Shown(new Page("terrain", "T", "T", "", List.of(new Panel("Hexes", narrow)), List.of())).assertLegible();
    }

    private static List<String> tips(Picture picture) {
        return picture.marks().stream()
                .map(Mark::tip)
                .filter(tip -> !tip.isEmpty())
                .toList();
    }
}
