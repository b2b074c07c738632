package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.cws.dsl.draw.Colour;
import org.junit.jupiter.api.Test;

/** What the colours of a preview become on a dark background. */
class DarkThemeTest {
    @Test
    void paperAndInkChangePlacesAndBlueStaysBlue() {
        assertEquals("#26282B", Colour.WHITE.inDarkTheme().hex());
        assertEquals(Colour.INK, Colour.INK.inDarkTheme().ink());
        assertEquals("#78A1DC", Colour.BLUE.inDarkTheme().hex());
    }

    @Test
    void aPaintAndTheTextOnItStayAsTheyAre() {
        Colour snow = Colour.WHITE.exactly();
        assertEquals("#FFFFFF", snow.inDarkTheme().hex());
        assertEquals(Colour.INK.hex(), snow.ink().inDarkTheme().hex());
    }
}
