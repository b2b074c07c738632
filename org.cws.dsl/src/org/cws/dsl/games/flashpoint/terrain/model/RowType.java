package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The five sections of the workbook, in their order. */
public enum RowType {
    ELEVATION,
    HEX,
    ROAD,
    SLOPE,
    EDGE;

    private final String word = name().toLowerCase(Locale.ROOT);

    public static List<String> words() {
        return Stream.of(values()).map(RowType::word).toList();
    }

    /** As the workbook's type column has it. */
    public String word() {
        return word;
    }
}
