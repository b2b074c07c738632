package org.cws.dsl.tools.legacy;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.text.Span;

/** Finds the values of a definition by their place, or by their key. */
public record ValueIndex(List<PlacedValue> values) {

    /** The format's own values come first, since a default stands in the place of its block's name. */
    public static <D> ValueIndex of(Compiled<D> compiled) {
        GameFormat<D> format = GameFormat.of(compiled.format());
        return new ValueIndex(Stream.concat(
                        format.legacyFiles().placedValues().apply(compiled.definition()).stream(),
                        ValueOwner.DEFINITION
                                .valuesIn(format.printExplicit(compiled.definition(), compiled.name()))
                                .stream())
                .filter(value -> value.place().length() > 0)
                .toList());
    }

    /** The narrowest value at a place in a line, counted from 1. */
    public Optional<PlacedValue> at(Path file, int line, int column) {
        return inLine(file, line, column).stream()
                .findFirst()
                .filter(value -> distance(value.place(), line, column) == 0);
    }

    /** The values in a line, the nearest to a column first. */
    public List<PlacedValue> inLine(Path file, int line, int column) {
        return values.stream()
                .filter(value -> value.place().path().equals(file)
                        && value.place().line() <= line
                        && line <= value.place().after().line())
                .sorted(Comparator.comparingInt((PlacedValue value) -> distance(value.place(), line, column))
                        .thenComparingInt(value -> value.place().length()))
                .toList();
    }

    public Optional<PlacedValue> withKey(String key) {
        return values.stream().filter(value -> value.key().equals(key)).findFirst();
    }

    private static int distance(Span place, int line, int column) {
        int offset = place.source().line(line).start() + column - 1;
        return Math.max(0, Math.max(place.start() - offset, offset - place.end()));
    }
}
