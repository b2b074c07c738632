package org.cws.dsl.tests.events;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import org.cws.dsl.games.civilwar.events.files.SideNames;
import org.cws.dsl.games.civilwar.events.files.SideNumerals;
import org.junit.jupiter.api.Test;

class SideNumeralsTest {
    private static String numbered(String bytes, SideNames names) {
        return new String(
                SideNumerals.in(bytes.getBytes(StandardCharsets.ISO_8859_1), names), StandardCharsets.ISO_8859_1);
    }

    @Test
    void onlyTheSidesChange() {
        String file = "\u00EF\u00BB\u00BF; favors = Rebel\r\n[Union]\n\tFavors\t=  %s \r\nfor=\"%s\"\rtext = Rebel\n"
                + "then = Union\nfor = Rebels\nfavors = 2\nfor = %s";

        assertEquals(file.formatted(2, 1, 2), numbered(file.formatted("REBEL", "union", "Rebel"), SideNames.USUAL));
    }

    @Test
    void namesAreReadInTheGamesCodePage() {
        assertEquals(
                "favors = 1\nfor = Union\n",
                numbered("favors = Arm\u0082e\nfor = Union\n", new SideNames("Arm\u00E9e", "Allies")));
    }

    @Test
    void everyByteSurvives() {
        byte[] all = new byte[256];
        for (int i = 0; i < all.length; i++) {
            all[i] = (byte) i;
        }

        assertArrayEquals(all, SideNumerals.in(all, SideNames.USUAL));
    }
}
