package org.cws.dsl.games.flashpoint.audit;

import java.util.Optional;
import java.util.StringJoiner;

/** What the scanner should make of the side between two hexes, which are given by their ids, the lower first. */
public record ScannedSide(int from, int to, Optional<ScanRow> road, Optional<ScanRow> edge, boolean steep) {
    /** A road is taken to bridge any edge and to climb any slope. */
    boolean letsVehiclesPass() {
        return road.isPresent() || !steep && edge.filter(ScanRow::stopsVehicles).isEmpty();
    }

    boolean isPlain() {
        return road.isEmpty() && edge.isEmpty() && !steep;
    }

    /** "Highway, Stream, too steep", or nothing. */
    String inWords() {
        StringJoiner words = new StringJoiner(", ");
        road.ifPresent(row -> words.add(row.name()));
        edge.ifPresent(row -> words.add(row.name()));
        return (steep ? words.add("too steep") : words).toString();
    }
}
