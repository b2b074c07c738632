package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a variant of a parameter table changes in the file, and nothing besides. */
class VariantsTest {
    /** Each changed line as its number and its new text. */
    private static String changes(String parent, Sources variant) throws FileFailure {
        List<String> before = Tables.lines(parent);
        List<String> after = variant.lines(Tables.FILE);
        assertEquals(before.size(), after.size());
        return IntStream.range(0, after.size())
                .filter(i -> !before.get(i).equals(after.get(i)))
                .mapToObj(i -> i + 1 + ": " + after.get(i))
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        terrain { columns cavalry  marsh: no }                              | 16: 5 4 0 0 0
        terrain { columns wagon line  field: 9 7  columns height  field: 3 m } | 21: 7 3 3 3 9; 77: 0 0 0 15 5 0 0 10 10 0 3 2
        terrain { forest: 1 2 3 4 0 }                                       | 14: 1 2 3 4 0
        hexsides { uphill: 1 2 3 4 5 -2 }                                   | 34: 1 2 3 4 5; 65: -2
        scale clear by 150%                                                 | 12: 5 3 3 3 5
        scale clear, clear by 124.9%                                        | 12: 4 2 2 2 4
        scale marsh by 1%                                                   | 16: 1 1 1 0 0
        scale road by 200%  scale road by 200%                              | 23: 0 4 4 4 8
        scale forest by 50%  terrain { columns line  forest: 9 }            | 14: 5 2 3 4 4
        stacking { increment 50 men }                                       | 6: 40 5 2 8 2 1 50; 7: 4 4 18 12 10
        stacking { artillery_counts 3  cavalry_counts 4 }                   | 6: 80 5 2 8 3 4 25
        first russian                                                       | 3: 1
        daylight { dawn 04:30  dusk 20:15 }                                 | 4: 4 30 20 15 1 4
        nation russian { brigade 5  battery_ammunition 7  lost_with_gun 2 } | 8: 5 3 4 6; 39: 2 3; 80: 7 8
        nation french { ammunition_loss 2  melee_capture 9 }                | 38: 24 1 2; 76: 100 2 3 3 4 5 2 3 3 4 9
        fatigue { fire 2  loss 3  melee 4 }                                 | 9: 2 3 4 9 15 75
        fire_modifiers { enfilade 3 }                                       | 62: 3 2 10
        unknown { fire_modifier 9  third 0 }                                | 62: 2 2 9; 78: 6 1 0
        @allow(dropped-ranges) weapon M { 1: 8  6: 4 }                      | 44: M 1 8 6 4 -1
        weapon M { 8 6  5: 2 1 }                                            | 44: M 1 8 2 6 5 2 6 1 -1
        weapon M "Fusils"                                                   | ''
        """)
    void changesOnlyWhatItSays(String body, String expected) throws Exception {
        assertEquals(expected, changes("Borodino", Tables.variant("Borodino", body)));
    }

    @Test
    void scalesAWholeTable() throws Exception {
        assertEquals(
                Tables.variant(
                                "Borodino",
                                "scale path, road, pike, railroad, stream, hedge, low_wall, embankment, gate, fort, uphill by 120%")
                        .lines(Tables.FILE),
                Tables.variant("Borodino", "scale hexsides by 120%").lines(Tables.FILE));
    }

    @Test
    void scalesWhatEarlierAncestorsLeft() throws Exception {
        assertEquals(
                "50 50 36 50 75", Tables.lines("Borodino, FiveMinuteTurns, Mud").get(11));
        assertEquals(
                "33 33 24 33 50", Tables.lines("Borodino, Mud, FiveMinuteTurns").get(11));
        assertEquals(Tables.lines("WaterlooInMud"), Tables.lines("WaterlooInMud, Mud"));
    }

    @Test
    void addsMovesAndRemovesWeapons() throws Exception {
        List<String> lines = Tables.variant(
                        "Borodino",
                        "remove weapon A  remove weapon B  remove weapon C  remove weapon D  weapon h flags 1 before R { 3 }")
                .lines(Tables.FILE);
        assertEquals(
                List.of("M 0 1 6 2 2 -1", "h 1 1 3 -1", "R 0 1 4 2 3 3 2 4 1 5 1 -1", "$"),
                lines.subList(Tables.WEAPONS, Tables.WEAPONS + 4));
    }

    @Test
    void replacesResultTablesAndDerivesTheirHeaders() throws Exception {
        List<String> lines = Tables.variant(
                        "Borodino",
                        "replace fire table { 5: 0 -1 1  50: 1 2 3 }\nreplace melee table {\n2/0 1/1\n1/1 0/2\n0/2 0/3\n}")
                .lines(Tables.FILE);
        List<String> tables = lines.subList(lines.indexOf("$") + 1, lines.size());
        assertEquals(List.of("50 3", "5 0 -1 1", "50 1 2 3"), tables.subList(0, 3));
        assertEquals(List.of("3 2", "2 0 1 1", "1 1 0 2", "0 2 0 3"), tables.subList(7, 11));
    }

    @Test
    void takesOnlyItsOwnGamesValues() throws Exception {
        assertEquals(
                "2: The Battle of Borodino",
                changes("Waterloo", Sources.compile(Tables.USES + "pdt Mod for BGW extends Borodino { }")));
        assertEquals("", changes("Waterloo", Sources.compile(Tables.USES + "pdt Mod for PTW extends Waterloo { }")));
        assertEquals(
                "1: 2; 7: 4 4 36 24 10",
                changes("Waterloo", Sources.compile(Tables.USES + "pdt Mod for PTW extends Waterloo { version 2 }")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Borodino           | turns { day 5 min }                         | true
        Borodino           | turns { night 30 min }                      | true
        Borodino           | turns { day 5 min }  fatigue { day 15% }    | true
        Borodino, Short, Mud | terrain { columns cavalry  marsh: no }    | true
        Borodino5          | turns { day 15 min }                        | true
        Rested             | turns { day 5 min }                         | true
        Borodino           | turns { day 15 min }                        | false
        Borodino           | turns { day 5 min }  fatigue { day 5% }     | false
        Borodino           | turns { day 30 min }  scale terrain, hexsides by 50% | false
        Borodino           | @allow(unchanged-rates) turns { day 5 min } | false
        Borodino, Short    | fatigue { day 5% }                          | false
        Borodino, Short    | turns { day 15 min }                        | false
        Borodino, Rates    | turns { day 5 min }                         | false
        """)
    void warnsOfATurnLengthThatNoRateFollows(String parents, String body, boolean warns) throws Exception {
        Sources sources = Sources.compile(
                Tables.USES + "abstract pdt Short { turns { day 5 min } }  abstract pdt Rates { fatigue { day 5% } }"
                        + " pdt Rested extends Borodino, Rates { }  pdt Mod extends " + parents + " { " + body + " }");
        assertEquals(warns ? List.of("unchanged-rates") : List.of(), sources.codes());
    }

    @Test
    void letsAScaleAllowItsOwnWarnings() throws Exception {
        assertEquals(
                List.of("cost-above-allowance"),
                Tables.variant("Borodino", "scale forest by 150%").codes());
        assertEquals(
                List.of(),
                Tables.variant("Borodino", "@allow(cost-above-allowance) scale forest by 150%")
                        .codes());
    }

    @ParameterizedTest
    @CsvSource({"100, 100, true", "101, 1, false", "1, 101, false"})
    void refusesATableOnlyPastTheLimit(int rows, int columns, boolean fits) throws Exception {
        String table = IntStream.rangeClosed(1, rows)
                .mapToObj(factor -> factor + ":" + " 1".repeat(columns))
                .collect(Collectors.joining("\n"));
        assertEquals(
                fits ? List.of() : List.of("too-large"),
                Tables.variant("Borodino", "replace fire table {\n" + table + "\n}")
                        .codes());
    }

    @Test
    void refusesOtherThingsPastTheirLimits() throws Exception {
        for (String body : List.of(
                "weapon M {" + " 1".repeat(TableLimits.WEAPON_RANGES + 1) + " }",
                "title \"" + "x".repeat(TableLimits.TABLE_TEXT + 1) + "\"",
                "extra \"1\"\n".repeat(TableLimits.EXTRA_LINES + 1))) {
            assertEquals(List.of("too-large"), Tables.variant("Borodino", body).codes());
        }
    }
}
