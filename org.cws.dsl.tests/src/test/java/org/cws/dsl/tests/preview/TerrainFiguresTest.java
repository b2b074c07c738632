package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.PerceivedColour;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.preview.Lookalike;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;

class TerrainFiguresTest {
    private static String source(String changes) {
        return "use \"flashpoint/central-europe.cws\"\nterrain Test extends CentralEurope { " + changes + " }";
    }

    private static List<String> lookalikes(String changes) throws FileFailure {
        return Lookalike.in((TerrainSet)
                        Sources.compile(source(changes)).definitions().get(0).definition())
                .stream()
                .map(pair -> pair.one().getLabel() + " / " + pair.other().getLabel() + ", gap " + pair.gap())
                .toList();
    }

    @Test
    void coloursAreAsFarApartAsInCielab() {
        assertEquals(
                100,
                PerceivedColour.of(Rgb.unpacked(0x000000)).distance(PerceivedColour.of(Rgb.unpacked(0xFFFFFF))),
                0.01);
        // Red is 53.24, 80.09, 67.20 and blue 32.30, 79.19, -107.86.
        assertEquals(
                176.31,
                PerceivedColour.of(Rgb.unpacked(0xFF0000)).distance(PerceivedColour.of(Rgb.unpacked(0x0000FF))),
                0.01);
    }

    @Test
    void theNearestColoursComeFirstAndSharedOnesAreLeftOut() throws FileFailure {
        List<String> pairs = lookalikes("");
        // Their reds are 253..255 and 250..252.
        assertEquals("Beach / Dry Lake, gap 1", pairs.get(0));
        assertTrue(
                pairs.stream().noneMatch(pair -> pair.endsWith("gap 0") || pair.contains("/ Elevation")),
                pairs::toString);
    }

    @Test
    void overlappingRangesComeFirstHoweverUnlikeTheirPaints() throws FileFailure {
        assertEquals(
                "Marsh / Wide, gap 0",
                lookalikes("hex Wide { color rgb(128..140, 60..128, 255..255) }")
                        .get(0));
    }

    @Test
    void aGreyNearARampIsListedOnce() throws FileFailure {
        assertEquals(
                1,
                lookalikes("elevations { ramp 40 levels gray 83..180 }").stream()
                        .filter(pair -> pair.contains("/ Secondary Road"))
                        .count());
    }

    @Test
    void theLegendShowsARowsPaintValuesAndDescription() {
        Shown shown = Shown.of(source(
                "hex Glass { color rgb(190, 193, 160) cover 15 height 4 m description \"Hard to see through\" }"));
        List<String> words = shown.words("Hexes");
        assertEquals(
                List.of("Glass", "Hard to see through", "#BEC1A0", "188–192, 191–195, 158–162", "15", "4 m", "1"),
                words.subList(words.indexOf("Glass"), words.indexOf("Mixed")));
        assertEquals("15", shown.mark("Glass: cover").source().orElseThrow().text());
    }

    @Test
    void theRampRisesFromItsBase() {
        List<String> altitudes =
                Shown.of(source("elevations base 600 m { ramp 3 levels gray 83..180 }")).words("Elevations").stream()
                        .filter(word -> word.endsWith(" m"))
                        .toList();
        assertEquals(List.of("700 m", "650 m", "600 m"), altitudes);
    }
}
