package org.cws.dsl.tests.pdt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.TableLimits;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A main.pdt as people really have it: saved by any editor, cut short, or of an unexpected kind. */
class LegacyFilesTest {
    private static final String TITLE = "Ch\u00E2teau d\u2019Hougoumont";

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> readsAnySavingAlike() throws Exception {
        List<String> lines = Tables.lines("Borodino");
        lines.set(1, TITLE);
        String clean = new String(Tables.bytes(lines), Tables.WINDOWS);
        Map<String, UnaryOperator<String>> changes = new TreeMap<>(Map.of(
                "as it is", text -> text,
                "LF", text -> text.replace("\r", ""),
                "CR", text -> text.replace("\n", ""),
                "CR CR LF", text -> text.replace("\r", "\r\r"),
                "tabs", text -> text.replace(' ', '\t'),
                "runs of spaces",
                        text -> text.replaceAll("(?<=\\d) ", "  \u00A0").replace("\r\n", " \r\n  "),
                "blank lines", text -> "\r\n" + text.replace("\r\n", "\r\n \r\n"),
                "no final line end", String::strip,
                "DOS end of file", text -> text + "\u001A",
                "signs and zeros", text -> text.replace("15 60", "+15 060").replace("6 1 -1", "6 1 \u20131")));
        return changes.entrySet().stream()
                .flatMap(change -> Stream.of("windows-1252", "UTF-8", "marked UTF-8", "marked UTF-16LE")
                        .map(encoding -> DynamicTest.dynamicTest(change.getKey() + ", " + encoding, () -> {
                            String text = (encoding.startsWith("marked") ? "\uFEFF" : "")
                                    + change.getValue().apply(clean);
                            assertEquals(clean, Tables.rebuilt(folder, text.getBytes(encoding.replace("marked ", ""))));
                        })));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Borodino", "Waterloo"})
    void namesTheLineAtWhichAFileIsCutShort(String example) throws Exception {
        List<String> lines = Tables.lines(example);
        for (int kept = 0; kept < lines.size(); kept++) {
            Run check = Tables.check(folder, lines.subList(0, kept));
            assertEquals(List.of("error[missing-record]"), check.codes(), check.err());
            assertTrue(check.err().contains("line " + (kept + 1) + " should hold "), check.err());
        }
    }

    /** Only a weapon or a middle row of the fire table can go without a trace. */
    @Test
    void takesNoMissingOrDoubledLineForAnotherSeries() throws Exception {
        List<String> lines = Tables.lines("Borodino");
        for (int index = 1; index < Tables.WEAPONS; index++) {
            List<String> shorter = new ArrayList<>(lines);
            shorter.remove(index);
            assertEquals(
                    List.of("error[malformed-record]"),
                    Tables.check(folder, shorter).codes(),
                    "without " + index);
            List<String> longer = new ArrayList<>(lines);
            longer.add(index, lines.get(index));
            assertEquals(
                    List.of("error[malformed-record]"),
                    Tables.check(folder, longer).codes(),
                    "doubled " + index);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Waterloo, 2, 4 4 36 24 10, 0, for PTW",
        "Borodino, 1, 4 4 36 24, 2, for NIR",
        "Borodino, 1, 4 4 36 24, 0, for NIR"
    })
    void saysAVersionThatItsNationsDoNotImply(
            String example, String version, String formations, int dropped, String game) throws Exception {
        List<String> lines = Tables.lines(example);
        lines.set(0, version);
        lines.set(6, formations);
        String source = Tables.assertSurvives(folder, lines.subList(0, lines.size() - dropped));
        assertEquals(
                List.of("pdt Table " + game + " {", "    version " + version),
                source.lines().filter(line -> !line.contains("//")).limit(2).toList());
    }

    @ParameterizedTest
    @CsvSource({"' ', 160, U+00A0", "-, 8211, U+2013"})
    void namesAWordProcessorsCharacter(String plain, int character, String name) throws Exception {
        String clean = new String(Tables.bytes(Tables.lines("Borodino")), Tables.WINDOWS);
        String spoilt = clean.replaceAll("(?<=[\\d ])" + plain + "(?=\\d)", Character.toString(character));
        assertEquals(clean, Tables.rebuilt(folder, spoilt.getBytes(Tables.WINDOWS)));
        Run check = Run.in(folder, "check", Tables.FILE);
        assertEquals(List.of("warning[typographic-character]"), check.codes());
        assertTrue(check.err().contains(name), check.err());
    }

    @Test
    void reportsEveryMistakeWhereNoLineIsOutOfPlace() throws Exception {
        List<String> lines = Tables.lines("Borodino");
        lines.set(5, "80 5 2 8 2 1 2S");
        lines.set(12, "3 2 2 2");
        lines.set(20, "3 2 x 2 3");
        lines.set(49, lines.get(49) + " 4");
        Run check = Tables.check(folder, lines);
        assertEquals(Collections.nCopies(4, "error[malformed-record]"), check.codes());
        assertTrue(
                Stream.of(6, 13, 21, 50).allMatch(line -> check.err().contains("line " + line + " should")),
                check.err());
    }

    @Test
    void keepsTheLinesAfterTheLastRecord() throws Exception {
        List<String> lines = Tables.lines("Waterloo");
        lines.addAll(List.of("4", "8\t8", "edited by \"Jos\u00E9\" // 1998"));
        Tables.assertSurvives(folder, lines);
        assertEquals(
                List.of("info[extra-lines]"),
                Tables.check(folder, lines).succeeded().codes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " Borodino",
                "  Two\tdays  ",
                "1812",
                "0",
                "5 0 19 0 1 4",
                "$",
                "\"Two  words\" /* and */ \\ \u00ABmore\u00BB"
            })
    void keepsAnyTitle(String title) throws Exception {
        List<String> lines = Tables.lines("Borodino");
        lines.set(1, title);
        Tables.assertSurvives(folder, lines);
    }

    @Test
    void refusesAHugeFileWithOneMessage() throws Exception {
        List<String> lines = Tables.lines("Borodino");
        lines.set(Tables.WEAPONS, "A" + " 2".repeat(50_000) + " -2 -2 -1");
        assertEquals(
                1,
                Tables.check(folder, lines).codes().stream()
                        .filter(code -> code.startsWith("error"))
                        .count());
        lines.addAll(Tables.WEAPONS, Collections.nCopies(TableLimits.TABLE_LINES, "A 1 8 -1"));
        assertEquals(List.of("error[too-large]"), Tables.check(folder, lines).codes());
        assertEquals(
                List.of("error[malformed-record]"),
                Tables.check(folder, List.of("\u001A".repeat(500_000) + "2")).codes());
    }

    @Test
    void takesTheGamesOwnTableFromAFolder() throws Exception {
        Files.write(folder.resolve("MAIN.PDT"), Tables.bytes(Tables.lines("Waterloo")));
        Files.write(folder.resolve("spare.pdt"), Tables.bytes(Tables.lines("Borodino")));
        Run.in(folder, "import", ".", "-o", "Game.cws").succeeded();
        assertEquals(
                List.of("pdt Game for BGW {"),
                Files.readAllLines(folder.resolve("Game.cws")).stream()
                        .filter(line -> line.startsWith("pdt"))
                        .toList());
    }
}
