package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.preview.Lookalike;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;

/** The colour that is proposed for a clash is one that the preview does not call a lookalike. */
class FreeColourTest {
    @Test
    void looksUnlikeEveryRowWhicheverOneItClashedWith() throws FileFailure {
        for (Row taken : Rows.of(Terrains.variant("").last(TerrainSet.class), RowType.HEX)) {
            if (Rows.isSpecific(taken)) {
                Diagnostic clash = Terrains.variant(
                                "hex Added { color " + Rows.paint(taken).hex() + " }")
                        .diagnostics()
                        .get(0);
                String proposed = clash.details().fixes().get(0).edits().get(0).replacement();
                TerrainSet mended =
                        Terrains.variant("hex Added { color " + proposed + " }").last(TerrainSet.class);
                Row added = Terrains.row(mended, RowType.HEX, "Added");
                assertEquals(
                        List.of(),
                        Lookalike.in(mended).stream()
                                .filter(pair -> pair.one() == added || pair.other() == added)
                                .toList(),
                        Rows.title(taken));
            }
        }
    }
}
