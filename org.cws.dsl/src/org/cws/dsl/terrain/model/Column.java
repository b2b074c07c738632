package org.cws.dsl.terrain.model;

import java.util.Optional;

/** A column of the workbook; one without a meaning holds only what rows put there with {@code cell}. */
public record Column(String header, Optional<Meaning> meaning) {
    public static Column standard(Meaning meaning) {
        return new Column(meaning.header(), Optional.of(meaning));
    }
}
