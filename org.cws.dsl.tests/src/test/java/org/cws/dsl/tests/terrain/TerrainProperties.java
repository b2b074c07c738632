package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
import org.cws.dsl.games.flashpoint.terrain.TerrainFormat;
import org.cws.dsl.games.flashpoint.terrain.files.TerrainReader;
import org.cws.dsl.games.flashpoint.terrain.model.ColourRange;
import org.cws.dsl.games.flashpoint.terrain.model.FreeColours;
import org.cws.dsl.games.flashpoint.terrain.model.Rgb;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;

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

    private static Terrain random(long seed) throws FileFailure {
        return Sources.compile("@allow(ambiguous-number)\n" + new RandomTerrain(new Random(seed)).source())
                .last(Terrain.class);
    }

    private static List<Path> tables(Terrain terrain, Scratch folder) throws FileFailure {
        return SafeOutput.write(folder.path(), FORMAT.generate(terrain).subList(0, 2));
    }

    @Property(tries = 200, seed = "1989")
    void printingKeepsTheDefinition(@ForAll long seed) throws Exception {
        Terrain terrain = random(seed);
        String printed = SourcePrinter.print(List.of(FORMAT.print(terrain, "Printed")), Formats.PARSER);
        assertEquals(terrain, Sources.compile(printed).last(Terrain.class), printed);
    }

    @Property(tries = 150, seed = "1990")
    void importKeepsEveryCell(@ForAll long seed) throws Exception {
        Terrain terrain = random(seed);
        try (Scratch folder = new Scratch()) {
            List<Path> tables = tables(terrain, folder);
            for (Path file : tables) {
                Diagnostics found = new Diagnostics();
                if (new TerrainReader().read(List.of(file), found).isEmpty()) {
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
                Terrain imported = Terrains.imported(file);
                assertEquals(
                        new TerrainReader()
                                .read(List.of(file), new Diagnostics())
                                .orElseThrow()
                                .rows(),
                        imported.rows());
                assertEquals(Terrains.lines(terrain), Terrains.lines(imported));
            }
            // Only the workbook has a sheet, and tells the text 12 from the number.
            Terrain fromWorkbook = Terrains.imported(tables.get(0));
            assertEquals(terrain.table(), fromWorkbook.table());
            assertEquals(terrain.layout().sheet(), fromWorkbook.layout().sheet());
        }
    }

    @Property(tries = 300, seed = "1991")
    void aMutatedSourceGivesErrorsOrFilesThatCheck(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String mutated = new Mutations(random).withSlips(new RandomTerrain(random).source(), STRAYS);
        for (Compiled<?> definition : Sources.compile(mutated).definitions()) {
            definition.print();
            if (definition.valid() && definition.definition() instanceof Terrain terrain) {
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
                assertChecks(Sources.compile(result.source().orElseThrow()).last(Terrain.class));
            }
        }
    }

    private static void assertChecks(Terrain terrain) throws Exception {
        try (Scratch folder = new Scratch()) {
            for (Path file : tables(terrain, folder)) {
                assertEquals(
                        terrain.rows().size(), Terrains.imported(file).rows().size());
            }
        }
    }

    @Property(tries = 40, seed = "1993")
    void noFreeColourIsNearerThanTheProposedOne(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        String body = IntStream.range(0, 70)
                .mapToObj(n -> "hex H" + n + " { color " + Rgb.of(c -> random.nextInt(14)) + " }")
                .collect(Collectors.joining("\n", "terrain A {", "}"));
        Terrain terrain = (Terrain) Sources.compile(body).definitions().get(0).definition();
        Rgb wanted = Rgb.of(c -> random.nextInt(14));
        ToIntFunction<Rgb> distance = colour -> IntStream.range(0, Rgb.CHANNELS)
                .map(c -> colour.channel(c) - wanted.channel(c))
                .map(d -> d * d)
                .sum();
        Predicate<Rgb> free = colour -> terrain.rows().stream()
                .noneMatch(row -> ColourRange.around(row.paint(), 3).contains(colour));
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
