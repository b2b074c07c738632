package org.cws.dsl.games.flashpoint.audit;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.games.flashpoint.model.RowType;

/** Finds the hexes whose level is in doubt, into which water or a town leaks, or that no vehicle can reach. */
final class GroundFindings {
    /** A leak shows in this strip beyond a side. Shapes that are meant to end at the side reach less far. */
    private static final int STRIP_FROM = 3;

    private static final int STRIP_TO = 10;
    private static final int LEAST_LEAK = 25;

    /** A hex with more than this share of its neighbour's pixels is meant to have them. */
    private static final double MOST_LEAK = 0.3;

    private GroundFindings() {}

    static List<Finding> levels(HexMap map) {
        HexGrid grid = map.grid();
        return grid.regions(hex -> map.hex(hex).level().isEmpty(), (hex, direction) -> true).stream()
                .map(region -> Finding.inRegion(Finding.Kind.NO_LEVEL, grid, region, "No elevation colour shows in"))
                .toList();
    }

    static List<Finding> ties(HexMap map) {
        return IntStream.range(0, map.grid().size())
                .filter(hex -> map.hex(hex).rival().isPresent())
                .mapToObj(hex -> Finding.inHex(
                        Finding.Kind.LEVEL_TIE,
                        map.grid(),
                        hex,
                        "Levels " + map.hex(hex).levelInWords() + " and "
                                + map.hex(hex).rival().getAsInt() + " are nearly tied in hex "
                                + map.hex(hex).id() + "."))
                .toList();
    }

    static List<Finding> leaks(HexMap map) {
        Map<ScanRow, Integer> filling = new HashMap<>();
        for (int place = 0; place < map.rows().size(); place++) {
            ScanRow row = map.rows().get(place);
            if (row.row().getType() == RowType.HEX && row.fillsHexes()) {
                filling.put(row, place);
            }
        }
        Map<List<Integer>, Finding> byHexAndRow = new LinkedHashMap<>();
        for (int hex = 0; hex < map.grid().size(); hex++) {
            Optional<ScanRow> row = map.hex(hex).mainGround().filter(filling::containsKey);
            for (int direction = 0; row.isPresent() && direction < HexGrid.DIRECTIONS; direction++) {
                int other = map.grid().neighbour(hex, direction);
                int place = filling.get(row.get());
                if (other != HexGrid.NONE
                        && pixels(map.hex(other), row.get()) < MOST_LEAK * pixels(map.hex(hex), row.get())
                        && map.scan().probe(hex, direction).groundBeyond(place, STRIP_FROM, STRIP_TO) >= LEAST_LEAK) {
                    byHexAndRow.putIfAbsent(List.of(other, place), leak(map.grid(), hex, direction, row.get()));
                }
            }
        }
        return List.copyOf(byHexAndRow.values());
    }

    private static int pixels(ScannedHex hex, ScanRow row) {
        return hex.ground().stream()
                .filter(share -> share.row() == row)
                .mapToInt(ScannedHex.Share::pixels)
                .sum();
    }

    private static Finding leak(HexGrid grid, int hex, int direction, ScanRow row) {
        int into = grid.id(grid.neighbour(hex, direction));
        return new Finding(
                Finding.Kind.LEAK,
                List.of(into, grid.id(hex)),
                grid.middle(hex, direction),
                row.name() + " leaks from hex " + grid.id(hex) + " into hex " + into + ".");
    }

    /** All the ground that vehicles could drive on, but for the largest part that hangs together. */
    static List<Finding> unreachable(HexMap map) {
        return map
                .grid()
                .regions(hex -> isDrivable(map, hex), (hex, direction) -> map.side(hex, direction)
                        .orElseThrow()
                        .letsVehiclesPass())
                .stream()
                .sorted(Comparator.comparingInt(region -> -region.size()))
                .skip(1)
                .map(region -> Finding.inRegion(
                        Finding.Kind.UNREACHABLE,
                        map.grid(),
                        region,
                        "No vehicle can drive from the rest of the map to"))
                .toList();
    }

    private static boolean isDrivable(HexMap map, int hex) {
        return map.hex(hex).mainGround().filter(ScanRow::stopsVehicles).isEmpty()
                || IntStream.range(0, HexGrid.DIRECTIONS).anyMatch(direction -> map.side(hex, direction)
                        .flatMap(ScannedSide::road)
                        .isPresent());
    }
}
