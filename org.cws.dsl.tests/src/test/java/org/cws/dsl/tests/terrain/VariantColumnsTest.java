package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;

/** A variant's columns that leave out the name, the type and the limits amend the inherited ones. */
class VariantColumnsTest {
    private static final String IMPORTED = """
        terrain Imported {
            layout {
                column "Name" as name  column "Sicht"  column "Type" as type  column "Sicht"
                column "R - Low" as red_low  column "R - High" as red_high
                column "G - Low" as green_low  column "G - High" as green_high
                column "B - Low" as blue_low  column "B - High" as blue_high
            }
            slope Steep { cell "Sicht" 80  cell "Sicht #2" 7 }
        }
        """;

    @Test
    void changesAColumnInItsPlaceAndAddsTheOthersLast() throws FileFailure {
        Sources sources = Sources.compile(IMPORTED + """
            terrain Mine extends Imported {
                layout { column "Cover" as cover  column "Sicht" as visibility }
                slope Steep { visibility 50  cover 10 }
            }""");
        assertEquals(List.of(), sources.codes());
        assertEquals(
                List.of(
                        "Name|Sicht|Type|Sicht|R - Low|R - High|G - Low|G - High|B - Low|B - High|Cover",
                        "Steep|50|slope|7|0|255|0|255|0|255|10"),
                Terrains.lines(sources.last(TerrainSet.class)));
    }

    @Test
    void addsToTheUsualColumnsWhereNoneAreListed() throws FileFailure {
        List<String> usual = Terrains.lines(Terrains.of("slope Steep"));
        assertEquals(
                List.of(usual.get(0) + "|Notes", usual.get(1) + "|scree"),
                Terrains.lines(Terrains.of("layout { column \"Notes\" }  slope Steep { cell \"Notes\" \"scree\" }")));
    }
}
