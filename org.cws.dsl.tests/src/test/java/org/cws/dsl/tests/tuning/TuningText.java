package org.cws.dsl.tests.tuning;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads TUNING.DAT as the game does, with no help from the code under test. */
final class TuningText {
    private TuningText() {}

    /** What some files state, each on top of the one before. One that is absent states nothing. */
    static Map<String, Double> of(Path... layers) throws IOException {
        Map<String, Double> knobs = new TreeMap<>();
        for (Path file : layers) {
            if (Files.exists(file)) {
                knobs.putAll(of(Files.readString(file, StandardCharsets.ISO_8859_1)));
            }
        }
        return knobs;
    }

    static Map<String, Double> of(String text) {
        Map<String, Double> knobs = new TreeMap<>();
        for (String line : text.replaceAll(";.*", "").lines().toList()) {
            if (!line.isBlank()) {
                String[] parts = line.split("=", 2);
                if (!parts[1].strip().matches("-?(\\d+\\.?\\d*|\\.\\d+)")) {
                    throw new AssertionError("the game stops at: " + line);
                }
                knobs.put(parts[0].strip().toLowerCase(Locale.ROOT), Double.parseDouble(parts[1]));
            }
        }
        return knobs;
    }
}
