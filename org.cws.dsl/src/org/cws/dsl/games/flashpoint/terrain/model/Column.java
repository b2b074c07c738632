package org.cws.dsl.games.flashpoint.terrain.model;

import java.util.Optional;

/** A column of the workbook; one without a meaning holds only what rows put there with {@code cell}. */
public record Column(String header, Optional<ColumnMeaning> meaning) {
    public static Column standard(ColumnMeaning meaning) {
        return new Column(meaning.header(), Optional.of(meaning));
    }
}
