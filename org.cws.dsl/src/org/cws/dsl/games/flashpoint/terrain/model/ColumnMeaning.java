package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a column of the workbook holds, in the order of the default layout. */
public enum ColumnMeaning {
    NAME("Name"),
    TYPE("Type"),
    VISIBILITY("Visibility"),
    COVER("Cover"),
    MOBILITY("Mobility"),
    HEIGHT("Height"),
    WET("Wet/Dry"),
    WEIGHT("Scanning Weight"),
    DESCRIPTION("Description"),
    RED_LOW("R - Low"),
    RED_HIGH("R - High"),
    GREEN_LOW("G - Low"),
    GREEN_HIGH("G - High"),
    BLUE_LOW("B - Low"),
    BLUE_HIGH("B - High");

    /** Low and high of red, then of green, then of blue. */
    public static final List<ColumnMeaning> LIMITS = List.copyOf(EnumSet.range(RED_LOW, BLUE_HIGH));

    public static final List<ColumnMeaning> ESSENTIAL =
            Stream.of(values()).filter(ColumnMeaning::isEssential).toList();

    private final String header;
    private final String word = name().toLowerCase(Locale.ROOT);

    ColumnMeaning(String header) {
        this.header = header;
    }

    public static Optional<ColumnMeaning> named(String word) {
        return Stream.of(values()).filter(meaning -> meaning.word.equals(word)).findFirst();
    }

    /** Its header in the default layout. */
    public String header() {
        return header;
    }

    /** As a source says it. */
    public String word() {
        return word;
    }

    /** Whether every row has it, so that every layout needs it. */
    public boolean isEssential() {
        return this == NAME || this == TYPE || compareTo(RED_LOW) >= 0;
    }

    /** Whether it is one of the numbers that a row may have. */
    public boolean isMeasure() {
        return !isEssential() && this != WET && this != DESCRIPTION;
    }
}
