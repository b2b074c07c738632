package org.cws.dsl.games.flashpoint.audit;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Panel.Swatch;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/**
 * One way to show a map over its bitmap. The view in Eclipse and the page both draw these.
 *
 * @param tint the colour over a hex, if any
 * @param label what a hex says when there is room
 * @param lines whether it shows the roads, edges and steep sides
 */
record MapLayer(
        String title,
        IntFunction<Optional<Colour>> tint,
        IntFunction<String> label,
        boolean lines,
        Supplier<List<Swatch>> key) {
    /** How much of a tint shows, from 0 to 1. */
    static final double OPACITY = 0.8;

    static final Colour STEEP = Colour.of(0x7A1F12).exactly();
    static final Colour FAULT = Colour.ERROR.exactly();
    static final Colour REMARK = Colour.of(0x6A35D9).exactly();

    private static final Colour VEIL = Colour.WHITE.exactly();
    private static final Colour UNPAINTED = Colour.of(0xC9D3A3).exactly();
    private static final Colour LOW = Colour.of(0xFFF9DB).exactly();
    private static final Colour MIDDLE = Colour.of(0x4FB3BF).exactly();
    private static final Colour HIGH = Colour.of(0x16246B).exactly();
    private static final int KEY_STEPS = 4;

    /** So many shades are told apart. */
    private static final int SHADES = 50;

    static List<MapLayer> allOf(HexMap map) {
        List<MapLayer> layers = new ArrayList<>();
        layers.add(new MapLayer("Bitmap", hex -> Optional.empty(), hex -> idOf(map, hex), false, List::of));
        layers.add(scale("Level", map, hex -> number(hex.level()), value -> Long.toString(Math.round(value))));
        layers.add(scale("Altitude", map, hex -> number(hex.altitude()), value -> Math.round(value) + " m"));
        layers.add(new MapLayer(
                "Ground",
                hex -> map.hex(hex).mainGround().map(MapLayer::paint),
                hex -> map.hex(hex).ground().stream()
                        .findFirst()
                        .map(main -> Math.round(100 * main.share()) + "%")
                        .orElse(""),
                false,
                () -> swatches(map.hexes(), ScannedHex::mainGround)));
        for (Estimate estimate : Estimate.values()) {
            layers.add(scale(estimate.title() + " (estimate)", map, hex -> hex.estimate(estimate), estimate::shown));
        }
        layers.add(new MapLayer("Roads and edges", hex -> Optional.of(VEIL), hex -> "", true, () -> Stream.of(
                        swatches(map.sides(), ScannedSide::road),
                        swatches(map.sides(), ScannedSide::edge),
                        List.of(new Swatch(STEEP, "Too steep")))
                .flatMap(List::stream)
                .toList()));
        return layers;
    }

    static MapLayer changes(HexMap map, Set<Integer> ids) {
        return new MapLayer(
                "Changes",
                hex -> Optional.of(ids.contains(map.grid().id(hex)) ? FAULT : VEIL),
                hex -> idOf(map, hex),
                false,
                () -> List.of(new Swatch(FAULT, "Changed")));
    }

    static Colour colourOf(Finding finding) {
        return finding.kind().isFault() ? FAULT : REMARK;
    }

    private static String idOf(HexMap map, int hex) {
        return Integer.toString(map.grid().id(hex));
    }

    private static double number(OptionalInt value) {
        return value.isPresent() ? value.getAsInt() : Double.NaN;
    }

    private static Colour paint(ScanRow row) {
        return Rows.isSpecific(row.row()) ? row.paint() : UNPAINTED;
    }

    private static <T> List<Swatch> swatches(List<T> things, Function<T, Optional<ScanRow>> rowOf) {
        return MapContents.tally(things, rowOf).keySet().stream()
                .map(row -> new Swatch(paint(row), row.name()))
                .toList();
    }

    /** From pale at the map's lowest value to dark at its highest. A hex without a value has no tint. */
    private static MapLayer scale(
            String title, HexMap map, ToDoubleFunction<ScannedHex> value, DoubleFunction<String> shown) {
        Supplier<DoubleSummaryStatistics> range = Suppliers.memoize(() ->
                map.hexes().stream().mapToDouble(value).filter(Double::isFinite).summaryStatistics());
        DoubleFunction<Colour> shade = number -> {
            double span = range.get().getMax() - range.get().getMin();
            double share =
                    span == 0 ? 0 : Math.rint(SHADES * (number - range.get().getMin()) / span) / SHADES;
            return share < 0.5 ? LOW.mix(MIDDLE, 2 * share) : MIDDLE.mix(HIGH, 2 * share - 1);
        };
        IntFunction<Optional<Double>> numberOf =
                hex -> Optional.of(value.applyAsDouble(map.hex(hex))).filter(Double::isFinite);
        return new MapLayer(
                title,
                hex -> numberOf.apply(hex).map(shade::apply),
                hex -> numberOf.apply(hex).map(shown::apply).orElse(""),
                false,
                () -> {
                    Map<String, Swatch> key = new LinkedHashMap<>();
                    for (int step = 0; step <= KEY_STEPS && range.get().getCount() > 0; step++) {
                        double number = (range.get().getMin() * (KEY_STEPS - step)
                                        + range.get().getMax() * step)
                                / KEY_STEPS;
                        key.putIfAbsent(shown.apply(number), new Swatch(shade.apply(number), shown.apply(number)));
                    }
                    return key.isEmpty()
                            ? List.of(new Swatch(VEIL, "No row gives this value"))
                            : List.copyOf(key.values());
                });
    }
}
