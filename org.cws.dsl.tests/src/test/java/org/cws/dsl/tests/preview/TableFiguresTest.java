package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.cws.dsl.games.battleground.model.Ground;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.preview.DayInTurns;
import org.cws.dsl.games.battleground.table.preview.MarchRates;
import org.cws.dsl.games.battleground.table.schema.Mover;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFiguresTest {
    private static String source(String base, String changes) {
        return "use \"battleground/15-minutes.cws\"\nuse \"battleground/5-minutes.cws\"\npdt Test extends " + base
                + " { " + changes + " }";
    }

    private static ParameterTable table(String base, String changes) throws FileFailure {
        return Sources.compile(source(base, changes)).last(ParameterTable.class);
    }

    @ParameterizedTest
    @CsvSource({"LINE, 4, 3, 9", "COLUMN, 6, 3, 9", "CAVALRY, 6, 4, 12", "ARTILLERY, 6, 3, 9", "WAGON, 3, 2, 6"})
    void theFiveMinuteRulesSpeedUpClearTerrain(Mover mover, int stock, int perShortTurn, int perQuarterHour)
            throws FileFailure {
        assertEquals(
                OptionalDouble.of(stock),
                new MarchRates(table("Borodino", "")).hexesPerQuarterHour(Ground.CLEAR, mover));
        MarchRates five = new MarchRates(table("Borodino5", ""));
        assertEquals(OptionalInt.of(perShortTurn), five.hexesPerTurn(Ground.CLEAR, mover));
        assertEquals(OptionalDouble.of(perQuarterHour), five.hexesPerQuarterHour(Ground.CLEAR, mover));
    }

    @Test
    void aCellSaysItsFigureAndLeadsToItsCost() {
        Shown shown = Shown.of(source(
                "Borodino", "turns { day 20 min } terrain { columns cavalry  forest: 5  marsh: no  rough: 13 }"));
        assertEquals(
                List.of(
                        "forest, cavalry: 2 hexes in a turn\ncost 5 of 12",
                        "forest, cavalry: 1.5 hexes in 15 minutes\ncost 5 of 12"),
                shown.tips().stream()
                        .filter(tip -> tip.startsWith("forest, cavalry"))
                        .toList());
        Span cost = shown.mark("forest, cavalry").source().orElseThrow();
        assertEquals(List.of(Shown.FILE, "5"), List.of(cost.path(), cost.text()));
        assertEquals("marsh, cavalry: barred", shown.mark("marsh, cavalry").tip());
        assertEquals(
                "rough, cavalry: 0 hexes in 15 minutes\ncost 13 of 12",
                shown.mark("rough, cavalry").tip());
        assertEquals(
                "uphill, wagon: 20% of a turn\ncost 2 of 10",
                shown.mark("uphill, wagon").tip());
    }

    @Test
    void lossesAreTheMeanOfARowInMen() {
        Shown stock = Shown.of(source("Borodino", ""));
        // 48 points in 12 rolls; 1 in 12, since -1 is no loss; 85 and 4 in 12; 24 in 18. A point is 25 men.
        assertEquals(
                "Fire factor 108: 100 men on average (25–175)",
                stock.mark("Fire factor 108:").tip());
        assertEquals(
                "Fire factor 2: 2.1 men on average (0–25)",
                stock.mark("Fire factor 2:").tip());
        assertEquals(
                "At 1:3 the attacker loses 177.1 men on average (100–300)",
                stock.mark("At 1:3 the attacker").tip());
        assertEquals(
                "At 1:3 the defender loses 8.3 men on average (0–50)",
                stock.mark("At 1:3 the defender").tip());
        assertEquals(
                "Fire factor 108: 33.3 men on average (0–75)",
                Shown.of(source("Borodino5", "")).mark("Fire factor 108:").tip());
    }

    @ParameterizedTest
    @CsvSource({"15, 60, 56, 8, 10", "5, 20, 168, 24, 30", "25, 60, 34, 5, 10", "720, 60, 2, 1, 0"})
    void aDayFromFiveToNineteenHasItsTurns(int dayTurn, int nightTurn, int byDay, int inTwilight, int byNight)
            throws FileFailure {
        DayInTurns day = DayInTurns.of(
                        table("Borodino", "turns { day " + dayTurn + " min night " + nightTurn + " min }"))
                .orElseThrow();
        assertEquals(
                List.of(byDay, inTwilight, byNight), List.of(day.dayTurns(), day.twilightTurns(), day.nightTurns()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"Borodino; 2,000 men; 1,000 men; 16 guns", "Borodino5; 4,000 men; 1,000 men; 10 guns"})
    void aHexHoldsMenOrGuns(String base, String infantry, String cavalry, String artillery) {
        assertEquals(
                List.of(infantry, cavalry, artillery),
                Shown.of(source(base, "")).words("What a hex holds").stream()
                        .filter(word -> word.matches(".* (men|guns)"))
                        .toList());
    }

    @Test
    void aWeaponThatListsSomeRangesHasPointsOnlyThere() {
        Shown shown = Shown.of(source("Borodino", "weapon Z \"Rockets\" { 1: 8  6: 4 }"));
        assertEquals(
                List.of("Z Rockets: 8 at range 1", "Z Rockets: 4 at range 6"),
                shown.tips().stream().filter(tip -> tip.startsWith("Z ")).toList());
    }

    @Test
    void whatDependsOnAWrongValueIsNotKnown() {
        Shown shown = Shown.of(source("Borodino", "turns { day 0 min } stacking { increment 0 men }"));
        assertEquals(
                "clear, column: not known\ncost 2 of 12",
                shown.mark("clear, column").tip());
        assertEquals(List.of("Not known, because the clock has an error."), shown.words("Turns in a day"));
    }

    @Test
    void aCorpsSharesItsAmmunition() {
        Shown shown = Shown.of("use \"battleground/supply.cws\"\nsupply Test extends FirstCorps {}");
        assertEquals(
                List.of("Wagon 1: 6 points", "Wagon 2: 6 points", "Wagon 3: 5 points", "Wagon 4: 5 points"),
                shown.tips().stream().filter(tip -> tip.startsWith("Wagon")).toList());
        assertEquals("In all: 67 points", shown.mark("In all").tip());
    }
}
