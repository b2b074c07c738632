package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.Weapon;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every spelling of weapon lines and melee rows is told from the others, understood, and written back. */
class SpellingsTest {
    private static final List<String> LETTERS = List.of("A", "B", "D", "M");
    private static final List<String> NAMES = List.of("12 pdrs", "6/9 pdrs", "6 pdr horse guns", "Muskets");
    private static final List<List<Integer>> VALUES =
            List.of(List.of(8, 6, 5, 4, 4, 1), List.of(8, 6, 4), List.of(12, 8, 4, 2, 2), List.of(6, 2));
    private static final List<String> ODDS = List.of("1:3", "1:2", "2:3", "1:1", "3:2", "2:1", "3:1", "4:1", "6:1");

    @TempDir
    private Path folder;

    private record Spelling(String weapons, boolean flags, boolean closing, boolean names, String odds) {
        List<Integer> ranges(int weapon) {
            int count = VALUES.get(weapon).size();
            return IntStream.rangeClosed(1, count)
                    .filter(range -> !"some".equals(weapons) || range % 2 == 0 || range == count)
                    .boxed()
                    .toList();
        }

        int flagsOf(int weapon) {
            return flags ? weapon % 2 : 0;
        }

        String line(int weapon) {
            return LETTERS.get(weapon)
                    + (flags ? " " + flagsOf(weapon) : "")
                    + ranges(weapon).stream()
                            .map(range -> ("list".equals(weapons) ? " " : " " + range + " ")
                                    + VALUES.get(weapon).get(range - 1))
                            .collect(Collectors.joining())
                    + (closing ? " -1" : "")
                    + (names ? " " + NAMES.get(weapon) : "");
        }

        String oddsOf(int row) {
            return "none".equals(odds) ? "" : ODDS.get(row).replace(":", "label".equals(odds) ? ":" : " ") + " ";
        }

        String layout() {
            return "layout { weapons " + ("list".equals(weapons) ? "list" : "pairs") + "  flags " + word(flags)
                    + "  closing " + word(closing) + "  names " + word(names) + "  odds " + odds + " }";
        }

        private static String word(boolean on) {
            return on ? "on" : "off";
        }
    }

    @TestFactory
    Stream<DynamicTest> survivesImportAndBuild() {
        List<Spelling> all = new ArrayList<>();
        for (String weapons : List.of("every", "some", "list")) {
            for (String odds : List.of("none", "label", "numbers")) {
                IntStream.range(0, 8)
                        .forEach(bits -> all.add(
                                new Spelling(weapons, (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, odds)));
            }
        }
        return all.stream().map(spelling -> DynamicTest.dynamicTest(spelling.toString(), () -> check(spelling)));
    }

    private void check(Spelling spelling) throws Exception {
        List<String> lines = withWeapons(
                IntStream.range(0, LETTERS.size()).mapToObj(spelling::line).toList());
        int melee = lines.indexOf("9 12") + 1;
        IntStream.range(0, ODDS.size())
                .forEach(row -> lines.set(melee + row, spelling.oddsOf(row) + lines.get(melee + row)));
        String source = Tables.assertSurvives(folder, lines);

        assertTrue(source.contains(spelling.layout()), source);
        ParameterTable table = Sources.compile(source).last(ParameterTable.class);
        for (int i = 0; i < LETTERS.size(); i++) {
            Weapon weapon = table.getWeapons().get(i);
            List<Integer> values = VALUES.get(i);
            assertEquals(spelling.names() ? NAMES.get(i) : "", weapon.getLabel());
            assertEquals(spelling.flagsOf(i), weapon.getFlags());
            assertEquals(
                    spelling.ranges(i).stream()
                            .map(range -> range + ":" + values.get(range - 1))
                            .toList(),
                    weapon.getValues().stream()
                            .map(effect -> effect.getRange() + ":" + effect.getValue())
                            .toList());
        }
        assertEquals(
                "none".equals(spelling.odds()) ? List.of() : ODDS,
                table.getMeleeTable().stream()
                        .flatMap(row -> Stream.ofNullable(row.getOdds()))
                        .map(Object::toString)
                        .toList());
    }

    private static List<String> withWeapons(List<String> weapons) throws FileFailure {
        List<String> lines = Tables.lines("Borodino");
        lines.subList(Tables.WEAPONS, lines.indexOf("$")).clear();
        lines.addAll(Tables.WEAPONS, weapons);
        return lines;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        M 6 2                            | weapon M { 6 2 }
        M 1 6                            | weapon M { 6 }
        M 1 1 6 2 2 Muskets              | weapon M "Muskets" flags 1 { 6 2 }
        A 1 8 2 6 12 livres de balle     | weapon A "12 livres de balle" { 8 6 }
        A 1 8 2 6 8 heavy guns           | weapon A "8 heavy guns" { 8 6 }
        A 8 6 1 12 heavy guns            | weapon A "12 heavy guns" { 8 6 1 }
        A 1 8 2 6 -1 12                  | weapon A "12" { 8 6 }
        A 1 8 2 6 -1 ; the "big" ones    | weapon A "; the ""big"" ones" { 8 6 }
        a 1 8 2 0 3 0 -1                 | weapon a { 8 0 0 }
        A 1 8 6 4 -1                     | weapon A { 1: 8  6: 4 }
        L -1                             | weapon L { }
        """)
    void readsALoneWeapon(String line, String statement) throws Exception {
        String source = Tables.assertSurvives(folder, withWeapons(List.of(line)));
        assertEquals(
                List.of(statement),
                source.lines()
                        .map(String::strip)
                        .filter(text -> text.startsWith("weapon "))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"-", "/"})
    void keepsTheMarkInALabel(String mark) throws Exception {
        List<String> lines = Tables.variant("Borodino", "layout { odds label  odds_mark \"" + mark + "\" }")
                .lines(Tables.FILE);
        assertEquals(
                "1" + mark + "3 12 0 11 0 10 0 9 0 8 0 7 0 6 0 5 0 5 1 4 0 4 1 4 2",
                lines.get(lines.indexOf("9 12") + 1));
        assertTrue(Tables.assertSurvives(folder, lines).contains("odds 1:3  12/0"));
    }
}
