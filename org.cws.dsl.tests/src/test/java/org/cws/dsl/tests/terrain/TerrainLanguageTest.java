package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.flashpoint.MapLimits;
import org.cws.dsl.games.flashpoint.model.ColumnMeaning;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Columns;
import org.cws.dsl.games.flashpoint.terrain.table.Ramp;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a terrain source means. */
class TerrainLanguageTest {
    private static final String GERMANY = """
            terrain Germany {
                elevations step 50 m {
                    tolerance 1
                    level Lowland #A4AF6A
                    level Peaks   #F0DBB8 matches rgb(238..240, 218..220, 183..185)
                    otherwise Unknown weight 0.02
                }

                hex Greenhouse {
                    color rgb(190, 193, 160)
                    visibility 40  cover 15  mobility 60  height 4 m
                    description "Glass roofs: hard to see through, easy to force"
                }
                hex Urban { color rgb(233..243, 157..167, 40..50)  weight 1.1 /* … */ }

                road Highway { color #FE7200  mobility 100  weight 2  in hex { weight 0.1 /* … */ } }
                slope Steep  { height 100 m }
                edge Stream  { color #7CA0F9  wet  mobility 50  ignored in hex }
                hex Mixed    { color otherwise  weight 0.005  height 3 m }
            }
            """;

    private static TerrainSet variant(String body) throws FileFailure {
        return Sources.compile(GERMANY + "terrain Variant extends Germany {\n" + body + "\n}")
                .last(TerrainSet.class);
    }

    @Test
    void writesAllFiveSectionsInOrder() throws Exception {
        Sources sources = Sources.compile(GERMANY);
        assertEquals(List.of(), sources.codes());
        assertEquals(
                List.of(
                        "Name|Type|Visibility|Cover|Mobility|Height|Wet/Dry|Scanning Weight|Description|R - Low|R - High|G - Low|G - High|B - Low|B - High",
                        "Lowland|elevation||||||1||163|165|174|176|105|107",
                        "Peaks|elevation||||||1||238|240|218|220|183|185",
                        "Unknown|elevation||||||0.02||0|255|0|255|0|255",
                        "Greenhouse|hex|40|15|60|4||1|Glass roofs: hard to see through, easy to force|188|192|191|195|158|162",
                        "Urban|hex||||||1.1||233|243|157|167|40|50",
                        "Highway|hex||||||0.1||252|255|112|116|0|2",
                        "Ignore Stream|hex||||||0||122|126|158|162|247|251",
                        "Mixed|hex||||3||0.005||0|255|0|255|0|255",
                        "Highway|road|||100|||2||252|255|112|116|0|2",
                        "Steep|slope||||100||1||0|255|0|255|0|255",
                        "Stream|edge|||50||wet|1||122|126|158|162|247|251"),
                Terrains.lines(sources.last(TerrainSet.class)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "color #010203 tolerance 0 | #010203 | rgb(1..1, 2..2, 3..3)",
                "color #00ff05 tolerance 10 | #00FF05 | rgb(0..10, 245..255, 0..15)",
                "color rgb(0, 253..255, 8..11) | #00FE09 | rgb(0..0, 253..255, 8..11)",
                "matches rgb(1..4, 2..2, 3..5) | #020204 | rgb(1..4, 2..2, 3..5)",
                "color #040205 matches rgb(1..4, 2..2, 3..5) | #040205 | rgb(1..4, 2..2, 3..5)"
            })
    void paintsAndMatches(String colour, String paint, String range) throws Exception {
        Row row = Terrains.of("hex A { " + colour + " }").getRows().get(0);
        assertEquals(
                List.of(paint, range),
                List.of(Rows.paint(row).hex(), Rows.range(row).toString()));
    }

    @Test
    void aRampReplacesTheInheritedLevelsAndKeepsTheCatchAll() throws Exception {
        TerrainSet golan = variant("elevations step 50 m { ramp 24 levels gray 83..180 }");
        assertEquals(25, Rows.of(golan, RowType.ELEVATION).size());
        assertEquals(
                "Elevation 1|elevation||||||1||82|84|82|84|82|84",
                Terrains.lines(golan).get(1));
        assertEquals(
                "Elevation 24|elevation||||||1||179|181|179|181|179|181",
                Terrains.lines(golan).get(24));
        assertEquals("Unknown", Terrains.labels(golan, RowType.ELEVATION).get(24));
    }

    @Test
    void levelsBesideARampStandAsWritten() throws Exception {
        TerrainSet terrain = variant("elevations { level Sea #000080  ramp 2 levels gray 83..180  level Peaks }");
        assertEquals(
                List.of("Sea", "Elevation 2", "Elevation 3", "Peaks", "Unknown"),
                Terrains.labels(terrain, RowType.ELEVATION));
    }

    @Test
    void everyRampNarrowsItsToleranceUntilItsLevelsAreApart() {
        for (int levels = 2; levels <= MapLimits.RAMP_LEVELS; levels++) {
            for (int lightest = levels - 1; lightest <= Rgb.BRIGHTEST; lightest++) {
                List<Row> rows = new Ramp(levels, 0, lightest).rows(0, 2, Span.NOWHERE);
                assertEquals(Rgb.gray(lightest), Rows.paint(rows.get(levels - 1)));
                for (int level = 1; level < levels; level++) {
                    assertTrue(Rows.range(rows.get(level - 1)).high().red()
                            < Rows.range(rows.get(level)).low().red());
                }
            }
        }
    }

    @Test
    void aNewRowGoesAheadOfTheCatchAllUnlessItIsPlaced() throws Exception {
        TerrainSet terrain = variant("hex Snow { color #FFFFFF }  hex Ice before Urban { color #EEEEFF }");
        assertEquals(
                List.of("Greenhouse", "Ice", "Urban", "Highway", "Ignore Stream", "Snow", "Mixed"),
                Terrains.labels(terrain, RowType.HEX));
    }

    @Test
    void aCompanionFollowsItsOwner() throws Exception {
        TerrainSet terrain =
                variant("road Highway \"Autobahn\" { color #101010 }  edge Stream { dry  in hex \"Bed\" { cover 5 } }");
        assertEquals(
                "#101010",
                Rows.paint(Terrains.row(terrain, RowType.HEX, "Autobahn")).hex());
        assertEquals(List.of("Greenhouse", "Urban", "Autobahn", "Bed", "Mixed"), Terrains.labels(terrain, RowType.HEX));
        assertEquals(
                Optional.of(false),
                Optional.ofNullable(
                        Terrains.row(terrain, RowType.EDGE, "Stream").getWet()));
    }

    @Test
    void removesRowsCompanionsAndValues() throws Exception {
        TerrainSet terrain = variant("""
                elevations { remove otherwise Unknown  remove level Lowland  level Peaks { remove matches } }
                remove edge Stream
                road Highway { remove in hex  remove mobility }
                """);
        assertEquals(
                "Peaks|elevation||||||1||239|241|218|220|183|185",
                Terrains.lines(terrain).get(1));
        assertEquals(List.of("Peaks"), Terrains.labels(terrain, RowType.ELEVATION));
        assertEquals(List.of("Greenhouse", "Urban", "Mixed"), Terrains.labels(terrain, RowType.HEX));
        assertEquals(
                Optional.empty(), Rows.number(Terrains.row(terrain, RowType.ROAD, "Highway"), ColumnMeaning.MOBILITY));
    }

    @Test
    void aRowWithOnlyARangeFollowsAVariantsRange() throws Exception {
        TerrainSet terrain = Sources.compile(
                        "terrain A { hex H { matches rgb(1..3, 0, 0) } } terrain B extends A { hex H { matches rgb(7..9, 0, 0) } }")
                .last(TerrainSet.class);
        assertEquals(new Rgb(8, 0, 0), Rows.paint(terrain.getRows().get(0)));
    }

    @Test
    void cellsCountAsValuesOnceTheirColumnHasAMeaning() throws Exception {
        String layout = Columns.LIMITS.stream()
                .map(limit -> "column \"" + Columns.header(limit) + "\" as " + limit.getLiteral())
                .collect(Collectors.joining("\n"));
        TerrainSet terrain = Sources.compile("""
                terrain A {
                    layout { column "Name" as name  column "Type" as type  column "Sicht" as visibility  column "N"  column "N" %s }
                    hex One { color #000000  cell "Sicht" 40  cell "N" true  cell "N #2" "x" }
                    hex Two { color #101010  cell "Sicht" 40  cell "N" 1 }
                }
                terrain B extends A { hex Two { visibility 7.50  remove cell "N" } }
                """.replace("%s", layout)).last(TerrainSet.class);
        assertEquals(
                Optional.of(new BigDecimal("40")), Rows.number(terrain.getRows().get(0), ColumnMeaning.VISIBILITY));
        assertEquals(
                List.of("One|hex|40|TRUE|x|0|2|0|2|0|2", "Two|hex|7.50|||14|18|14|18|14|18"),
                Terrains.lines(terrain).subList(1, 3));
    }

    @Test
    void theProposedColourMendsTheOverlap() throws Exception {
        Diagnostic overlap = Terrains.variant("hex Glass { color rgb(192, 168, 140) }")
                .diagnostics()
                .get(0);
        String mended = TextEdit.apply(
                overlap.span().source().content(),
                overlap.details().fixes().get(0).edits());
        assertEquals("color-overlap", overlap.code().id());
        assertEquals(List.of(), Sources.compile(mended).codes());
    }

    @Test
    void theStarterAndTheExamplesHaveNoFinding(@TempDir Path folder) {
        Run.in(folder, "new", "terrain", "Mine").succeeded();
        assertEquals("", Run.in(folder, "build").succeeded().err());
        assertEquals(
                "", Run.in(Checkout.EXAMPLES, "check", "flashpoint").succeeded().err());
    }
}
