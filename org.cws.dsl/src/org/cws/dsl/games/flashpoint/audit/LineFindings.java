package org.cws.dsl.games.flashpoint.audit;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Point;

/** Finds the roads that miss a side or break off, and the gaps in streams. */
final class LineFindings {
    /** A road through a corner touches several sides, whose middles lie half a hex apart. */
    private static final double SAME_CORNER = HexGrid.HALF + 1;

    private final HexMap map;
    private final HexGrid grid;
    private final List<Finding> findings = new ArrayList<>();

    /** By hex: how many roads leave it, and in which directions, as bits, water runs along its sides. */
    private final int[] roads;

    private final int[] streams;

    private LineFindings(HexMap map) {
        this.map = map;
        grid = map.grid();
        roads = new int[grid.size()];
        streams = new int[grid.size()];
    }

    static List<Finding> of(HexMap map) {
        LineFindings lines = new LineFindings(map);
        lines.forEachSide(lines::count);
        lines.forEachSide(lines::checkRoad);
        lines.forEachSide(lines::checkStream);
        return lines.findings;
    }

    @FunctionalInterface
    private interface SideAction {
        void apply(int hex, int direction, int other, ScannedSide side);
    }

    private void forEachSide(SideAction action) {
        for (int hex = 0; hex < grid.size(); hex++) {
            for (int direction = 0; direction < HexGrid.OWN_SIDES; direction++) {
                Optional<ScannedSide> side = map.side(hex, direction);
                if (side.isPresent()) {
                    action.apply(hex, direction, grid.neighbour(hex, direction), side.get());
                }
            }
        }
    }

    private void count(int hex, int direction, int other, ScannedSide side) {
        if (side.road().isPresent()) {
            roads[hex]++;
            roads[other]++;
        }
        if (side.edge().isPresent() && !side.edge().get().isDry()) {
            streams[hex] |= 1 << direction;
            streams[other] |= 1 << HexGrid.opposite(direction);
        }
    }

    private void checkRoad(int hex, int direction, int other, ScannedSide side) {
        SideProbe.RoadFlaw flaw = paintwork(hex, direction).flaw();
        if (flaw == SideProbe.RoadFlaw.OFF_MIDDLE) {
            if (!followsAMissAt(grid.middle(hex, direction))) {
                add(Finding.Kind.ROAD_OFF_MIDDLE, hex, direction, "A road misses the middle of the side");
            }
        } else if (flaw == SideProbe.RoadFlaw.BREAKS_OFF) {
            add(Finding.Kind.ROAD_BREAK, hex, direction, "A road breaks off before it crosses the side");
        } else if (side.road().isEmpty() && isDeadEnd(hex) && isDeadEnd(other)) {
            add(Finding.Kind.ROAD_GAP, hex, direction, "Two roads stop short of each other");
        }
    }

    /** Findings come column by column, so only the last few can be near. */
    private boolean followsAMissAt(Point middle) {
        return Lists.reverse(findings).stream()
                .takeWhile(earlier -> earlier.at().x() > middle.x() - 2 * HexGrid.PITCH)
                .anyMatch(earlier -> earlier.kind() == Finding.Kind.ROAD_OFF_MIDDLE
                        && earlier.at().distance(middle) < SAME_CORNER);
    }

    /** At the rim a road may leave the map, and one that goes on badly has its own finding. */
    private boolean isDeadEnd(int hex) {
        return roads[hex] == 1
                && IntStream.range(0, HexGrid.DIRECTIONS)
                        .allMatch(direction -> grid.side(hex, direction) != HexGrid.NONE
                                && paintwork(hex, direction).flaw() == SideProbe.RoadFlaw.NONE);
    }

    /** A side without water is a gap if a stream ends at one of its corners, and there is water at the other. */
    private void checkStream(int hex, int direction, int other, ScannedSide side) {
        int back = HexGrid.opposite(direction);
        int before = stream(hex, direction - 1) + stream(other, back + 1);
        int after = stream(hex, direction + 1) + stream(other, back - 1);
        if (stream(hex, direction) == 1
                ? paintwork(hex, direction).holed()
                : side.edge().isEmpty() && Math.min(before, after) == 1) {
            add(Finding.Kind.STREAM_GAP, hex, direction, "A stream or bank has a gap on the side");
        }
    }

    private int stream(int hex, int direction) {
        return streams[hex] >> Math.floorMod(direction, HexGrid.DIRECTIONS) & 1;
    }

    private SideProbe.Paintwork paintwork(int hex, int direction) {
        return map.scan().paintworkAt(grid.side(hex, direction));
    }

    private void add(Finding.Kind kind, int hex, int direction, String start) {
        findings.add(Finding.atSide(kind, grid, hex, direction, start));
    }
}
