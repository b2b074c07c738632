package org.cws.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes what the benchmark reads: the same records in three languages, and projects of variants. */
record Inputs(Path checkout, Path folder) {
    private static final String PKL = """
            typealias Channel = Int(isBetween(0, 255))
            typealias Percent = Number(isBetween(0, 100))
            class Hex { red: Channel; green: Channel; blue: Channel; visibility: Percent; cover: Percent; mobility: Percent
              height: Number(this >= 0); weight: Number(this >= 0); description: String }
            hexes: Mapping<String, Hex> = new {
            """;
    private static final String CUE = """
            #Channel: int & >=0 & <=255
            #Percent: number & >=0 & <=100
            #Hex: {red: #Channel, green: #Channel, blue: #Channel, visibility: #Percent, cover: #Percent, mobility: #Percent, height: number & >=0, weight: number & >=0, description: string}
            hexes: [string]: #Hex
            hexes: {
            """;

    /** Writes N.cws, N.pkl and N.cue, and returns their path without the extension. */
    String terrain(int count) throws IOException {
        String stem = Files.createDirectories(folder).resolve("types" + count).toString();
        Files.writeString(
                Path.of(stem + ".cws"),
                "terrain Types {\n    slope Steep { height 100 m }\n"
                        + records(
                                count,
                                "    hex T%1$d { color rgb(%2$d, %3$d, %4$d)  visibility %5$d  cover %6$d  mobility %7$d  height %8$d m  weight 1.5  description \"Type %1$d\" }\n"));
        Files.writeString(
                Path.of(stem + ".pkl"),
                PKL
                        + records(
                                count,
                                "  [\"T%1$d\"] { red = %2$d; green = %3$d; blue = %4$d; visibility = %5$d; cover = %6$d; mobility = %7$d; height = %8$d; weight = 1.5; description = \"Type %1$d\" }\n"));
        Files.writeString(
                Path.of(stem + ".cue"),
                CUE
                        + records(
                                count,
                                "  T%1$d: {red: %2$d, green: %3$d, blue: %4$d, visibility: %5$d, cover: %6$d, mobility: %7$d, height: %8$d, weight: 1.5, description: \"Type %1$d\"}\n"));
        return stem;
    }

    private static String records(int count, String form) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        form,
                        i,
                        5 + i % 20 * 12,
                        5 + i / 20 % 20 * 12,
                        5 + i / 400 * 12,
                        i % 100,
                        i * 3 % 100,
                        i * 7 % 100,
                        i % 30))
                .collect(Collectors.joining("", "", "}\n"));
    }

    /** A folder with the 1861 example in base/, and a file for each variant of it in variants/. */
    Path variants(int count) throws IOException {
        Path project = folder.resolve("project" + count);
        if (!Files.exists(project)) {
            Files.createDirectories(project.resolve("base"));
            Files.createDirectories(project.resolve("variants"));
            for (String name : List.of("map.cws", "rosters.cws", "1861.cws")) {
                Files.copy(
                        checkout.resolve("examples/civil-war").resolve(name),
                        project.resolve("base").resolve(name));
            }
            for (int i = 0; i < count; i++) {
                Files.writeString(project.resolve("variants/v" + i + ".cws"), variant(i, 1 + i));
            }
        }
        return project;
    }

    static String variant(int number, int cash) {
        return String.format(Locale.ROOT, """
                use "../base/1861.cws"

                scenario V%d extends Sumter {
                    map { city Nashville { income %d } }
                    union { cash %d  army Grant at StLouis { 20_000 men  supply 8 } }
                }
                """, number, 1 + number % 99, cash);
    }
}
