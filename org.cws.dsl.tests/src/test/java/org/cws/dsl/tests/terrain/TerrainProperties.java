package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.TerrainFormat;
import org.cws.dsl.games.flashpoint.terrain.colour.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.files.TerrainReader;
import org.cws.dsl.games.flashpoint.terrain.rules.FreeColours;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Random terrain sets come through print, write and import unchanged, and damage to them is only ever reported. */
class TerrainProperties {
    private static final TerrainFormat FORMAT = new TerrainFormat();
    private static final List<String> STRAYS = List.of(
            "",
            "\"\"",
            "0",
            "-1",
            "256",
            "99999999999",
            "0.5",
            "otherwise",
            "#000000",
            "{",
            "}",
            "remove",
            "replace",
            "wet",
            "in hex",
            "matches #FFFFFF",
            "\"Name\"",
            "\"hex\"",
            "name",
            "type",
            "tolerance 127",
            "\"a\" & #D800",
            "cell \"Cover\" \"\"",
            "column \"Type\"");

    private static TerrainSet random(long seed) throws FileFailure {
        return Sources.compile("@allow(ambiguous-number)\n" + new RandomTerrain(new Random(seed)).source())
                .last(TerrainSet.class);
    }

    private static List<Path> tables(TerrainSet terrain, Scratch folder) throws FileFailure {
        return SafeOutput.write(folder.path(), FORMAT.generate(terrain).subList(0, 2));
    }

    @Property(tries = 200, seed = "1989")
    void printingKeepsTheDefinition(@ForAll long seed) throws Exception {
        TerrainSet terrain = random(seed);
        String printed = SourcePrinter.print(List.of(FORMAT.print(terrain, "Printed")), Formats.PARSER);
        assertTrue(EcoreUtil.equals(terrain, Sources.compile(printed).last(TerrainSet.class)), printed);
    }

    @Property(tries = 150, seed = "1990")
    void importKeepsEveryCell(@ForAll long seed) throws Exception {
        TerrainSet terrain = random(seed);
        try (Scratch folder = new Scratch()) {
            List<Path> tables = tables(terrain, folder);
            for (Path file : tables) {
                Diagnostics found = new Diagnostics();
                if (new TerrainReader()
                        .read(List.of(file), Optional.empty(), found)
                        .isEmpty()) {
                    // A CSV file may not settle what 1.000 means; the workbook, which is imported below, always does.
                    assertEquals(
                            List.of("two-way-cell"),
                            found.list().stream()
                                    .filter(Diagnostic::isError)
                                    .map(error -> error.code().id())
                                    .distinct()
                                    .toList());
                    continue;
                }
                TerrainSet imported = Terrains.imported(file);
                assertTrue(EcoreUtil.equals(
                        new TerrainReader()
                                .read(List.of(file), Optional.empty(), new Diagnostics())
                                .orElseThrow()
                                .getRows(),
                        imported.getRows()));
                assertEquals(Terrains.lines(terrain), Terrains.lines(imported));
            }
            // Only the workbook has a sheet, and tells the text 12 from the number.
            TerrainSet fromWorkbook = Terrains.imported(tables.get(0));
            assertEquals(TerrainTable.of(terrain), TerrainTable.of(fromWorkbook));
            assertEquals(
                    terrain.getLayout().getSheet(), fromWorkbook.getLayout().getSheet());
        }
    }

    @Property(tries = 300, seed = "1991")
    void aMutatedSourceGivesErrorsOrFilesThatCheck(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String mutated = new Mutations(random).withSlips(new RandomTerrain(random).source(), STRAYS);
        for (Compiled<?> definition : Sources.compile(mutated).definitions()) {
            definition.print();
            if (definition.valid() && definition.definition() instanceof TerrainSet terrain) {
                assertChecks(terrain);
            }
        }
    }

    @Property(tries = 300, seed = "1992")
    void aDamagedTableGivesErrorsOrASourceThatBuilds(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        try (Scratch folder = new Scratch()) {
            List<Path> tables = new ArrayList<>(tables(random(seed), folder));
            tables.add(Files.copy(
                    Cases.FOLDER.resolve("terrain/formulas.xlsx"), folder.path().resolve("a.xlsx")));
            Path file = tables.get(random.nextInt(5) / 2);
            Files.write(file, new Mutations(random).of(Files.readAllBytes(file)));
            LegacyImport result = LegacyImport.of(Formats.LANGUAGE, Formats.LEGACY.setsIn(List.of(file)), "Damaged");
            result.diagnostics().forEach(new DiagnosticRenderer(folder.path(), false)::render);
            if (result.diagnostics().stream().noneMatch(Diagnostic::isError)) {
                assertChecks(Sources.compile(result.source().orElseThrow()).last(TerrainSet.class));
            }
        }
    }

    private static void assertChecks(TerrainSet terrain) throws Exception {
        try (Scratch folder = new Scratch()) {
            for (Path file : tables(terrain, folder)) {
                assertEquals(
                        Rows.of(terrain).size(),
                        Terrains.imported(file).getRows().size());
            }
        }
    }

    @Property(tries = 40, seed = "1993")
    void noFreeColourIsNearerThanTheProposedOne(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String body = IntStream.range(0, 70)
                .mapToObj(n -> "hex H" + n + " { color " + Rgb.of(c -> random.nextInt(14)) + " }")
                .collect(Collectors.joining("\n", "terrain A {", "}"));
        TerrainSet terrain =
                (TerrainSet) Sources.compile(body).definitions().get(0).definition();
        Rgb wanted = Rgb.of(c -> random.nextInt(14));
        ToIntFunction<Rgb> distance = colour -> IntStream.range(0, Rgb.CHANNELS)
                .map(c -> colour.channel(c) - wanted.channel(c))
                .map(d -> d * d)
                .sum();
        Predicate<Rgb> free = colour -> Rows.of(terrain).stream()
                .noneMatch(row -> ColourRange.around(Rows.paint(row), 3).contains(colour));
        int least = IntStream.range(0, 8000)
                .mapToObj(n -> new Rgb(n % 20, n / 20 % 20, n / 400))
                .filter(free)
                .mapToInt(distance)
                .min()
                .orElseThrow();
        Rgb proposed = new FreeColours(terrain).nearest(wanted, 1).orElseThrow();
        assertTrue(free.test(proposed));
        assertEquals(least, distance.applyAsInt(proposed));
    }
}
