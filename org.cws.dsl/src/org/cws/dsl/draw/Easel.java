package org.cws.dsl.draw;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a view keeps from one drawing of a declaration to the next.
 *
 * @param tracing the author's picture, to lie under a map
 * @param labels for each way of drawing the map, which of the places around its symbol each label took last
 */
public record Easel(Optional<Tracing> tracing, Map<String, Map<LabelPlacer.Subject, Integer>> labels) {
    /** For a first drawing. */
    public static Easel blank() {
        return new Easel(Optional.empty(), new ConcurrentHashMap<>());
    }

    public Easel over(Optional<Tracing> picture) {
        return new Easel(picture, labels);
    }
}
