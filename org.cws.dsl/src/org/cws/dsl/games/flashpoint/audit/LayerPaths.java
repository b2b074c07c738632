package org.cws.dsl.games.flashpoint.audit;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Point;

/** A map's hexes and lines as SVG paths, one for each colour, since a browser is slow with an element for each hex. */
final class LayerPaths {
    /** From a hex's centre around its corners. */
    private static final String OUTLINE = "m-36.95,0l18.48,-32h36.95l18.47,32l-18.47,32h-36.95z";

    private LayerPaths() {}

    static String outline(Point centre) {
        return "M" + place(centre) + OUTLINE;
    }

    static String grid(HexGrid grid) {
        return IntStream.range(0, grid.size())
                .mapToObj(hex -> outline(grid.centre(hex)))
                .collect(Collectors.joining());
    }

    static Map<Colour, StringBuilder> tints(HexMap map, MapLayer layer) {
        Map<Colour, StringBuilder> paths = new LinkedHashMap<>();
        for (int hex = 0; hex < map.grid().size(); hex++) {
            Point centre = map.grid().centre(hex);
            layer.tint().apply(hex).ifPresent(tint -> path(paths, tint).append(outline(centre)));
        }
        return paths;
    }

    static Map<Colour, StringBuilder> roads(HexMap map) {
        return lines(map, side -> side.road().map(ScanRow::paint), true);
    }

    static Map<Colour, StringBuilder> edges(HexMap map) {
        return lines(map, side -> side.edge().map(ScanRow::paint), false);
    }

    static Map<Colour, StringBuilder> steep(HexMap map) {
        return lines(map, side -> Optional.of(MapLayer.STEEP).filter(any -> side.steep()), false);
    }

    private static Map<Colour, StringBuilder> lines(
            HexMap map, Function<ScannedSide, Optional<Colour>> colourOf, boolean across) {
        HexGrid grid = map.grid();
        Map<Colour, StringBuilder> paths = new LinkedHashMap<>();
        for (int hex = 0; hex < grid.size(); hex++) {
            for (int direction = 0; direction < HexGrid.OWN_SIDES; direction++) {
                Optional<Colour> colour = map.side(hex, direction).flatMap(colourOf);
                if (colour.isPresent()) {
                    Point from = across ? grid.centre(hex) : grid.corner(hex, direction);
                    Point to = across ? grid.centre(grid.neighbour(hex, direction)) : grid.corner(hex, direction + 1);
                    path(paths, colour.get()).append("M" + place(from) + "L" + place(to));
                }
            }
        }
        return paths;
    }

    private static StringBuilder path(Map<Colour, StringBuilder> paths, Colour colour) {
        return paths.computeIfAbsent(colour, any -> new StringBuilder());
    }

    /** To a tenth of a pixel; nothing lies left of the bitmap. */
    private static String place(Point point) {
        long tenths = Math.round(10 * point.x());
        return tenths / 10 + "." + tenths % 10 + "," + Math.round(point.y());
    }
}
