package org.cws.dsl.tests.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.TerrainFormat;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.games.flashpoint.terrain.table.TerrainTable;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.tests.support.Sources;

/** Terrain sets and their tables, as the tests make and read them. */
final class Terrains {
    static final String HEADER = "Name,Type,R - Low,R - High,G - Low,G - High,B - Low,B - High";

    private Terrains() {}

    /** A set with this body, which must have no error. */
    static TerrainSet of(String body) throws FileFailure {
        return Sources.compile("terrain Test {\n" + body + "\n}").last(TerrainSet.class);
    }

    /** A variant of the example set. */
    static Sources variant(String body) throws FileFailure {
        return Sources.compile(
                "use \"flashpoint/central-europe.cws\"\nterrain Variant extends CentralEurope {\n" + body + "\n}");
    }

    static Row row(TerrainSet terrain, RowType type, String label) {
        return Rows.of(terrain, type).stream()
                .filter(row -> row.getLabel().equals(label))
                .findFirst()
                .orElseThrow();
    }

    static List<String> labels(TerrainSet terrain, RowType type) {
        return Rows.of(terrain, type).stream().map(row -> row.getLabel()).toList();
    }

    /** Each row of the workbook, with bars between its cells. */
    static List<String> lines(TerrainSet terrain) {
        return TerrainTable.of(terrain).stream()
                .map(row -> row.stream().map(Cell::text).collect(Collectors.joining("|")))
                .toList();
    }

    static Map<String, byte[]> files(TerrainSet terrain) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        new TerrainFormat().generate(terrain).forEach(file -> files.put(file.name(), file.bytes()));
        return files;
    }

    static String importedSource(Path file) throws FileFailure {
        LegacyImport result = LegacyImport.of(Formats.LANGUAGE, Formats.LEGACY.setsIn(List.of(file)), "Imported");
        assertEquals(
                List.of(),
                result.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::message)
                        .toList());
        return result.source().orElseThrow();
    }

    /** The set that the imported source means. */
    static TerrainSet imported(Path file) throws FileFailure {
        return Sources.compile(importedSource(file)).last(TerrainSet.class);
    }

    /** So many hex types, whose colours lie a number of steps apart on a grid. */
    static String manyHexes(int count, int apart) {
        return IntStream.range(0, count)
                .mapToObj(n -> "hex H" + n + " { color " + new Rgb(n % 30 * apart, n / 30 % 30 * apart, n / 900 * apart)
                        + " }\n")
                .collect(Collectors.joining());
    }
}
