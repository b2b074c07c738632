package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/** The hexes and sides that the values of a terrain set make of a scan. */
public final class HexMap {
    /** With fewer of a hex's pixels, an elevation colour may be a blend of others. */
    private static final double LEAST_LEVEL = 0.01;

    /** Two levels are nearly tied if the lead is no more than this share of the pixels of both. */
    private static final double TIE = 0.02;

    private final TerrainSet terrain;
    private final Scan scan;

    /** The specific rows. The levels come first, so that a level's number is its place. */
    private final List<ScanRow> rows;

    private final int levels;
    private final Optional<ScanRow> unpainted;
    private final Optional<ScanRow> slope;
    private final ScannedHex[] hexes;
    private final ScannedSide[] sides;

    HexMap(TerrainSet terrain, List<Row> specific, Scan scan) {
        this.terrain = terrain;
        this.scan = scan;
        rows = specific.stream().map(ScanRow::new).toList();
        levels = (int) specific.stream()
                .filter(row -> row.getType() == RowType.ELEVATION)
                .count();
        unpainted = Rows.of(terrain, RowType.HEX).stream()
                .filter(Rows::isCatchAll)
                .findFirst()
                .map(ScanRow::new);
        slope = Rows.of(terrain, RowType.SLOPE).stream()
                .map(ScanRow::new)
                .filter(row -> row.value(Estimate.HEIGHT) > 0)
                .min(Comparator.comparingDouble(row -> row.value(Estimate.HEIGHT)));
        hexes = new ScannedHex[grid().size()];
        Arrays.parallelSetAll(hexes, this::scanHex);
        sides = new ScannedSide[hexes.length * HexGrid.OWN_SIDES];
        Arrays.parallelSetAll(sides, this::scanSide);
    }

    private ScannedHex scanHex(int hex) {
        HexPixels pixels = scan.pixelsOf(hex);
        int[] counts = pixels.counts();
        int first = -1;
        int second = -1;
        int next = 0;
        for (; next < counts.length && pixels.rows()[next] < levels; next++) {
            if (first < 0 || counts[next] > counts[first]) {
                second = first;
                first = next;
            } else if (second < 0 || counts[next] > counts[second]) {
                second = next;
            }
        }
        List<ScannedHex.Share> ground = ground(pixels, next);
        if (first < 0 || counts[first] < LEAST_LEVEL * pixels.all()) {
            return new ScannedHex(
                    grid().id(hex), OptionalInt.empty(), OptionalInt.empty(), OptionalInt.empty(), ground);
        }
        boolean tied = second >= 0 && counts[first] - counts[second] <= TIE * (counts[first] + counts[second]);
        int level = pixels.rows()[first];
        return new ScannedHex(
                grid().id(hex),
                OptionalInt.of(level),
                OptionalInt.of(terrain.getElevations().altitude(level)),
                tied ? OptionalInt.of(pixels.rows()[second]) : OptionalInt.empty(),
                ground);
    }

    private List<ScannedHex.Share> ground(HexPixels pixels, int from) {
        int rest = pixels.all();
        double whole = 0;
        for (int i = from; i < pixels.rows().length; i++) {
            rest -= pixels.counts()[i];
            whole += pixels.counts()[i] * rows.get(pixels.rows()[i]).weight();
        }
        whole += unpainted.isPresent() ? rest * unpainted.get().weight() : 0;
        List<ScannedHex.Share> ground = new ArrayList<>();
        for (int i = from; i < pixels.rows().length; i++) {
            addShare(ground, rows.get(pixels.rows()[i]), pixels.counts()[i], whole);
        }
        if (unpainted.isPresent()) {
            addShare(ground, unpainted.get(), rest, whole);
        }
        ground.sort((one, other) -> Double.compare(other.share(), one.share()));
        return ground;
    }

    private static void addShare(List<ScannedHex.Share> ground, ScanRow row, int pixels, double whole) {
        if (pixels * row.weight() > 0) {
            ground.add(new ScannedHex.Share(row, pixels, pixels * row.weight() / whole));
        }
    }

    /** Null at the rim of the map. */
    private ScannedSide scanSide(int side) {
        SideProbe.Paintwork paint = scan.paintworkAt(side);
        if (paint == null) {
            return null;
        }
        ScannedHex from = hexes[side / HexGrid.OWN_SIDES];
        ScannedHex to = hexes[grid().neighbour(side / HexGrid.OWN_SIDES, side % HexGrid.OWN_SIDES)];
        boolean steep = slope.isPresent()
                && from.altitude().isPresent()
                && to.altitude().isPresent()
                && Math.abs(from.altitude().getAsInt() - to.altitude().getAsInt())
                        >= slope.get().value(Estimate.HEIGHT);
        return new ScannedSide(
                Math.min(from.id(), to.id()),
                Math.max(from.id(), to.id()),
                strongest(paint.roads()),
                strongest(paint.edges()),
                steep);
    }

    /** The row with the most pixels times weight. */
    private Optional<ScanRow> strongest(int[] pixels) {
        ScanRow strongest = null;
        double most = -1;
        for (int row : pixels) {
            double strength = 0;
            for (int other : pixels) {
                strength += other == row ? rows.get(row).weight() : 0;
            }
            if (strength > most) {
                most = strength;
                strongest = rows.get(row);
            }
        }
        return Optional.ofNullable(strongest);
    }

    public HexGrid grid() {
        return scan.grid();
    }

    /** In the order of their ids. */
    public List<ScannedHex> hexes() {
        return List.of(hexes);
    }

    /** Each side between two hexes, once. */
    public List<ScannedSide> sides() {
        return Arrays.stream(sides).filter(Objects::nonNull).toList();
    }

    ScannedHex hex(int hex) {
        return hexes[hex];
    }

    /** Nothing at the rim of the map. */
    Optional<ScannedSide> side(int hex, int direction) {
        int side = grid().side(hex, direction);
        return side == HexGrid.NONE ? Optional.empty() : Optional.of(sides[side]);
    }

    Scan scan() {
        return scan;
    }

    /** The specific rows, at their places in the scan. */
    List<ScanRow> rows() {
        return rows;
    }

    Optional<ScanRow> levelRow(int hex) {
        OptionalInt level = hexes[hex].level();
        return level.isPresent() ? Optional.of(rows.get(level.getAsInt())) : Optional.empty();
    }

    /** Its level, its kinds of ground, and its roads and edges. */
    List<ScanRow> rowsOf(int hex) {
        List<ScanRow> found = new ArrayList<>();
        for (ScannedHex.Share share : hexes[hex].ground()) {
            found.add(share.row());
        }
        addNew(levelRow(hex), found);
        for (ScannedSide side : markedSides(hex)) {
            addNew(side.road(), found);
            addNew(side.edge(), found);
            addNew(side.steep() ? slope : Optional.empty(), found);
        }
        return found;
    }

    private static void addNew(Optional<ScanRow> row, List<ScanRow> found) {
        if (row.isPresent() && !found.contains(row.get())) {
            found.add(row.get());
        }
    }

    /** Those with a road or an edge, or that are too steep. */
    private List<ScannedSide> markedSides(int hex) {
        List<ScannedSide> marked = new ArrayList<>();
        for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
            int side = grid().side(hex, direction);
            if (side != HexGrid.NONE && !sides[side].isPlain()) {
                marked.add(sides[side]);
            }
        }
        return marked;
    }

    /** The rows of all the hexes. */
    List<ScanRow> usedRows() {
        Set<ScanRow> used = new HashSet<>();
        for (int hex = 0; hex < hexes.length; hex++) {
            used.addAll(rowsOf(hex));
        }
        return Stream.of(rows.stream(), unpainted.stream(), slope.stream())
                .flatMap(some -> some)
                .filter(used::contains)
                .sorted(Comparator.comparing(row -> row.row().getType()))
                .toList();
    }

    /** What hovering over a hex shows. */
    String describe(int hex) {
        ScannedHex scanned = hexes[hex];
        StringBuilder text = new StringBuilder("Hex " + scanned.id() + ": ");
        text.append(
                scanned.level().isPresent()
                        ? "level " + scanned.levelInWords() + ", "
                                + scanned.altitude().getAsInt() + " m"
                        : "no elevation colour");
        String before = "\n";
        for (ScannedHex.Share share : scanned.ground()) {
            if (Math.round(100 * share.share()) > 0) {
                text.append(before + share.row().name() + " " + Math.round(100 * share.share()) + "%");
                before = ", ";
            }
        }
        before = "\nEstimated: ";
        for (Estimate estimate : Estimate.values()) {
            text.append(before + estimate.word() + " " + estimate.shown(scanned.estimate(estimate)));
            before = ", ";
        }
        for (ScannedSide side : markedSides(hex)) {
            text.append("\nTo " + (side.from() == scanned.id() ? side.to() : side.from()) + ": " + side.inWords());
        }
        return text.toString();
    }
}
