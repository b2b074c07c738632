package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.io.Failure;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tools.listing.ValueTable.Note;
import org.cws.dsl.tools.listing.ValueTable.Presence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tables of a report, and the notes in them. */
class ListingTest {
    private static final String BORODINO = "battleground/15-minutes.cws:Borodino";

    @Test
    void everyValueStandsBesideTheOld() throws Failure {
        Compared page = Compared.withBorodino("""
                turns { day 5 min }  stacking { infantry 4_000 men }  nation french { brigade 2 }
                terrain { columns cavalry  marsh: no }
                weapon M "Smoothbores" { 6 3 1 }  weapon S "Carbines" { 1: 4  3: 1 }  remove weapon R""");
        assertEquals("15 min>5 min", page.cells("Turns", "day"));
        assertEquals("60 min", page.cells("Turns", "night"));
        assertEquals("2,000 men>4,000 men", page.cells("Stacking", "infantry"));
        assertEquals("5|4|8>no|no|no|0|0 m", page.cells("Terrain", "marsh"));
        assertEquals("6|2>3|>1" + "|".repeat(15), page.cells("Weapons", "M Smoothbores"));
        assertEquals(
                "M Muskets",
                page.row("Weapons", "M Smoothbores").heading().before().text());
        assertEquals(">4||>1" + "|".repeat(15), page.cells("Weapons", "S Carbines"));
        assertEquals(Presence.ADDED, page.row("Weapons", "S Carbines").presence());
        assertEquals(Presence.REMOVED, page.row("Weapons", "R Rifles").presence());
        assertEquals("0|0|0|0|0|0|0|0|0|-1|-1|1", page.cells("Fire table", "2"));
        assertEquals(9, page.report().listing().changes());
    }

    @Test
    void rowsOfResultsMeetByTheirHeadingAndMayDifferInWidth() throws Failure {
        Compared page = Compared.withBorodino("replace fire table {\n3: 0 1\n4: 0 1\n}");
        assertEquals(Presence.REMOVED, page.row("Fire table", "2").presence());
        assertEquals(Presence.ADDED, page.row("Fire table", "3").presence());
        assertEquals("0|0>1|0>|0>|0>|0>|0>|0>|-1>|-1>|1>|1>", page.cells("Fire table", "4"));
    }

    @Test
    void aSourceDoesNotDifferFromItsOwnFiles(@TempDir Path folder) throws Failure {
        for (String source : List.of(BORODINO, "civil-war/1862.cws:Spring1862", "flashpoint/variants.cws:Alps")) {
            String[] parts = source.split(":");
            Run.in(folder, "build", Checkout.EXAMPLES.resolve(parts[0]).toString())
                    .succeeded();
            Path built = folder.resolve("generated").resolve(parts[1]);
            String files = built.resolve("Alps".equals(parts[1]) ? "MapDataTypes_FCSS.xls" : "")
                    .toString();
            assertEquals(0, Compared.of(files, source, "").report().listing().changes(), source);
            assertEquals(0, Compared.of(source, files, "").report().listing().changes(), source);
        }
    }

    @Test
    void aScenarioShowsLabelsAndItsRosters() throws Failure {
        Compared page = Compared.withSumter("""
                map { city StLouis "Saint Lou" { } }
                union { commanders { Grant 10 } army Lyon { 9_000 men } }""");
        assertEquals("9>10", page.cells("Union: commanders", "Grant"));
        assertEquals("7", page.cells("Rebel: commanders", "J. Johnston"));
        assertEquals("Saint Lou|7,000 men>9,000 men|1|5", page.cells("Union: armies", "Lyon"));
        assertEquals(3, page.report().listing().changes());
    }

    @Test
    void aKnobStandsBesideItsDefault() throws Failure {
        Compared page = Compared.withSumter("tuning { /** Spades are cheap. */ cost_fort 120 }");
        assertEquals("200>120", page.cells("Tuning", "cost fort"));
        assertEquals(
                List.of(new Note("", "", "Spades are cheap.")),
                page.row("Tuning", "cost fort").notes());
        assertEquals(1, page.report().listing().changes());
    }

    @Test
    void aNewOrderIsAChange() throws Failure {
        assertEquals(
                List.of("weapon R moved before weapon A"),
                Compared.withBorodino("weapon R before A { }")
                        .report()
                        .listing()
                        .moves());
    }

    @Test
    void aColourHasItsSwatch() throws Failure {
        Compared page = Compared.of("flashpoint/central-europe.cws", "flashpoint/variants.cws:Alps", "");
        assertEquals(
                Colour.of(0xD2F0FA),
                page.row("Hexes", "Glacier").cells().get(0).after().swatch().orElseThrow());
    }

    @Test
    void eachNoteStandsBesideItsValue() throws Failure {
        Compared page = Compared.withBorodino("""
                /** Block. */ turns { /** Value. */ day 5 min }
                /** Element. */ nation french { /** Cell. */ brigade 2 }
                terrain {
                    /** Header. */ columns cavalry
                    /** Row. */ marsh: no
                }
                replace fire table {
                    2: 0 1
                    /** Results. */
                    4: 1 1
                }""");
        assertEquals(List.of(new Note("", "", "Block.")), page.table("Turns").notes());
        assertEquals(
                List.of(new Note("", "", "Value.")), page.row("Turns", "day").notes());
        assertEquals(
                List.of(new Note("", "", "Element."), new Note("", "brigade", "Cell.")),
                page.row("Nations", "french").notes());
        assertEquals(
                List.of(new Note("", "columns", "Header.")),
                page.table("Terrain").notes());
        assertEquals(
                List.of(new Note("", "", "Row.")), page.row("Terrain", "marsh").notes());
        assertEquals(
                List.of(new Note("", "", "Results.")),
                page.row("Fire table", "4").notes());
        assertEquals(List.of(), page.row("Fire table", "2").notes());
        assertEquals(List.of(), page.table("General").notes());
    }

    @Test
    void theNoteOnAnOperationStandsWhereItTookEffect() throws Failure {
        Compared page = Compared.withBorodino("/** Mud. */ scale clear, field, rough, road by 150%");
        List<Note> mud = List.of(new Note("", "scale clear, field, rough, road by 150%", "Mud."));
        assertEquals(mud, page.table("Terrain").notes());
        assertEquals(List.of(), page.row("Terrain", "clear").notes());
        assertEquals(mud, page.row("Hexsides", "road").notes());
    }

    @Test
    void aNoteOnAnEarlierValueNamesItsAuthor() throws Failure {
        Compared page = Compared.of("test.cws:Old", "test.cws:New", """
                use "battleground/15-minutes.cws"
                /** The base. */ pdt Old extends Borodino { /** Was. */ rearward 2  /** Stays. */ golden_morale 3 }
                /** Club rules. */ abstract pdt Club { /** Is. */ rearward 3 }
                /** Subtitle. */ pdt New extends Old, Club { }""");
        assertEquals(
                List.of(new Note("Old", "", "Was."), new Note("", "", "Is.")),
                page.row("General", "rearward").notes());
        assertEquals(
                List.of(new Note("", "", "Stays.")),
                page.row("General", "golden morale").notes());
        assertEquals(
                List.of(new Note("Club", "", "Club rules.")),
                page.report().listing().introduction());
    }

    @Test
    void whatIsRemovedKeepsItsNote() throws Failure {
        assertEquals(
                List.of(new Note("", "", "Fell at Wilson's Creek.")),
                Compared.withSumter("union { /** Fell at Wilson's Creek. */ remove army Lyon }")
                        .row("Union: armies", "Lyon")
                        .notes());
    }
}
