package org.cws.dsl.games.flashpoint.audit;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.text.Wording;

/** Sums a map up: its levels, the hexes of each main ground, and the sides of each road and edge. */
final class MapContents {
    record Line(String name, String amount) {}

    private MapContents() {}

    static List<Line> of(HexMap map) {
        List<Line> lines = new ArrayList<>();
        IntSummaryStatistics levels =
                map.hexes().stream().flatMapToInt(hex -> hex.level().stream()).summaryStatistics();
        if (levels.getCount() > 0) {
            lines.add(new Line("Levels", levels.getMin() + " to " + levels.getMax()));
        }
        List<ScannedSide> sides = map.sides();
        tally(map.hexes(), ScannedHex::mainGround)
                .forEach((row, count) ->
                        lines.add(new Line(row.name(), "the main ground of " + Wording.count(count, "hex", "hexes"))));
        tally(sides, ScannedSide::road)
                .forEach((row, count) -> lines.add(new Line(row.name(), "across " + Wording.count(count, "side"))));
        tally(sides, ScannedSide::edge)
                .forEach((row, count) -> lines.add(new Line(row.name(), "along " + Wording.count(count, "side"))));
        long steep = sides.stream().filter(ScannedSide::steep).count();
        if (steep > 0) {
            lines.add(new Line("Too steep", Wording.count(steep, "side")));
        }
        return lines;
    }

    /** The commonest first. */
    static <T> Map<ScanRow, Integer> tally(List<T> things, Function<T, Optional<ScanRow>> rowOf) {
        Multiset<ScanRow> rows = LinkedHashMultiset.create();
        things.forEach(thing -> rowOf.apply(thing).ifPresent(rows::add));
        return Maps.toMap(Multisets.copyHighestCountFirst(rows).elementSet(), rows::count);
    }
}
