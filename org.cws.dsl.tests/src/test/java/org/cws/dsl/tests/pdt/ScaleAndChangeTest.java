package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.cws.dsl.games.battleground.model.Losses;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** 'scale' and 'change' give the values that could have been typed. */
class ScaleAndChangeTest {
    private static ParameterTable table(String body) throws FileFailure {
        return Tables.variant("Borodino", body).last(ParameterTable.class);
    }

    private static List<List<Integer>> fire(ParameterTable table) {
        return table.getFireTable().stream()
                .map(row -> List.copyOf(row.getResults()))
                .toList();
    }

    private static List<List<Integer>> melee(ParameterTable table, Function<Losses, Integer> side) {
        return table.getMeleeTable().stream()
                .map(row -> row.getResults().stream().map(side).toList())
                .toList();
    }

    private static int losses(List<Integer> row) {
        return row.stream().mapToInt(result -> Math.max(0, result)).sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scale fire table, melee table by 100% | ''
            scale fire table by 3/3 in 12 columns | ''
            scale cavalry in forest, marsh by 150% | terrain { columns cavalry  forest: 9  marsh: 12 }
            scale line, wagon in uphill by 2/1 | hexsides { uphill: 2 1 1 2 4 }
            scale line, column, cavalry, artillery, wagon by 150% | scale terrain, hexsides by 150%
            scale wagon in terrain by 200%  scale wagon in hexsides by 200% | scale wagon by 200%
            scale weapon M, R by 1/3 | weapon M { 2 1 }  weapon R { 1 1 1 1 1 }
            scale weapons by 150% | scale weapon A, B, C, D, M, R by 150%
            replace weapon M { 1: 5  2: 0  4: 3 }  scale weapon M by 50% | replace weapon M { 1: 3  2: 0  4: 2 }
            change weapon R { 3: 4 } | weapon R { 4 3 4 1 1 }
            change weapon R { 9 } | weapon R { 9 3 2 1 1 }
            change weapon M, R { 3: 1 } | weapon M { 6 2 1 }  weapon R { 4 3 1 1 1 }
            change weapon M { 2: 3 }  scale weapon M by 200% | weapon M { 12 6 }
            replace fire table { 4: 0 -1 1 3 }  scale fire table by 100% in 8 columns | replace fire table { 4: 0 0 -1 -1 1 1 3 3 }
            replace fire table { 4: 5 0 -1 2 }  scale fire table by 200% | replace fire table { 4: 10 -1 -1 4 }
            replace melee table { 3/1 1/1 1/3 }  scale melee table by 1/3 | replace melee table { 1/0 1/1 0/1 }
            """)
    void meansWhatCouldBeTyped(String body, String typed) throws FileFailure {
        assertEquals(
                Tables.variant("Borodino", typed).lines(Tables.FILE),
                Tables.variant("Borodino", body).lines(Tables.FILE));
    }

    @Test
    void aThirdInEighteenColumns() throws FileFailure {
        List<List<Integer>> rows = fire(table("scale fire table by 1/3 in 18 columns"));
        assertEquals(List.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 1), rows.get(0));
        assertEquals(List.of(0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2), rows.get(13));
    }

    /** The club began from an amended table, which it does not publish. */
    @Test
    void itComesWithinOnePointARowOfTheClubsFireTable() throws FileFailure {
        List<List<Integer>> scaled = fire(table("scale fire table by 1/3 in 18 columns"));
        List<List<Integer>> club = fire(Tables.variant("Borodino5", "").last(ParameterTable.class));
        for (int row = 0; row < club.size(); row++) {
            assertEquals(losses(club.get(row)), losses(scaled.get(row)), 1, "row " + row);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 3, 18", "1, 3, 12", "1, 2, 7", "2, 3, 100", "1, 10, 13", "1, 1, 1", "1, 1, 20", "5, 4, 12"})
    void meansAreTheNearestAndResultsRise(int numerator, int denominator, int width) throws FileFailure {
        ParameterTable before = table("");
        ParameterTable after = table(
                "scale fire table, melee table by " + numerator + "/" + denominator + " in " + width + " columns");
        List<Function<ParameterTable, List<List<Integer>>>> sides = List.of(
                ScaleAndChangeTest::fire,
                table -> melee(table, Losses::getAttacker),
                table -> melee(table, Losses::getDefender));
        for (Function<ParameterTable, List<List<Integer>>> side : sides) {
            for (int row = 0; row < side.apply(before).size(); row++) {
                List<Integer> old = side.apply(before).get(row);
                List<Integer> now = side.apply(after).get(row);
                assertEquals(width, now.size());
                assertEquals(Math.round(losses(old) * numerator * width / (denominator * 12.0)), losses(now));
                long room = now.stream().filter(result -> result <= 0).count();
                assertEquals(
                        Math.min(
                                room,
                                Math.round(Collections.frequency(old, -1) * numerator * width / (denominator * 12.0))),
                        Collections.frequency(now, -1));
            }
        }
        for (List<Integer> row : fire(after)) {
            assertEquals(
                    row.stream()
                            .sorted(Comparator.comparingDouble(result -> result == -1 ? 0.5 : result))
                            .toList(),
                    row);
        }
    }

    @Test
    void aChangedRowLeavesTheOthers() throws FileFailure {
        List<List<Integer>> expected = new ArrayList<>(fire(table("")));
        expected.set(5, Collections.nCopies(12, 1));
        Sources changed = Tables.variant("Borodino", "change fire table { 24:" + " 1".repeat(12) + " }");
        assertEquals(List.of(), changed.codes());
        assertEquals(expected, fire(changed.last(ParameterTable.class)));
    }

    @Test
    void theRowsOfAnImportedMeleeTableGoByTheUsualOdds(@TempDir Path folder) throws Exception {
        String change = "change melee table { odds 1:1" + " 2/2".repeat(12) + " }";
        List<String> expected = Tables.variant("Borodino", change).lines(Tables.FILE);
        List<String> stock = Tables.lines("Borodino");
        assertEquals("2 2 ".repeat(12).strip(), expected.get(stock.indexOf("9 12") + 4));
        assertEquals(1, expected.stream().filter(line -> !stock.contains(line)).count());
        assertEquals(
                expected,
                Sources.compile(Tables.assertSurvives(folder, stock) + "pdt V extends Table { " + change + " }")
                        .lines(Tables.FILE));
    }

    @Test
    void scaledLossesCountAsRatesForAnotherTurnLength() throws FileFailure {
        assertEquals(
                List.of(),
                Sources.compile(
                                Tables.USES
                                        + "abstract pdt Short { turns { day 5 min } } pdt V extends Borodino, Short { scale fire table by 1/3 }")
                        .codes());
    }

    @Test
    void aWeaponWithoutALetterIsReportedAndNotScaled() throws FileFailure {
        assertEquals(
                List.of("weapon-letter"),
                Tables.variant("Borodino", "weapon Cannon { 900_000 1 }  scale weapons by 200%")
                        .codes());
    }
}
