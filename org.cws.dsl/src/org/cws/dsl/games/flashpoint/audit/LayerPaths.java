package org.cws.dsl.games.flashpoint.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Point;

/** A map's hexes and lines as SVG paths, one for each colour, since a browser is slow with an element for each hex. */
final class LayerPaths {
    /** From a hex's centre around its corners. */
    private static final String OUTLINE = "m-37,0l18.5,-32h37l18.5,32l-18.5,32h-37z";

    private final HexMap map;
    private final HexGrid grid;
    private final String[] outlines;

    LayerPaths(HexMap map) {
        this.map = map;
        grid = map.grid();
        outlines = new String[grid.size()];
        Arrays.setAll(outlines, hex -> outline(grid.centre(hex)));
    }

    static String outline(Point centre) {
        return "M" + place(centre) + OUTLINE;
    }

    /** The data of one path. */
    String grid() {
        return String.join("", outlines);
    }

    String tints(MapLayer layer) {
        Map<Colour, List<String>> paths = new LinkedHashMap<>();
        for (int hex = 0; hex < grid.size(); hex++) {
            String outline = outlines[hex];
            layer.tint().apply(hex).ifPresent(tint -> path(paths, tint).add(outline));
        }
        return elements(paths, "fill");
    }

    String roads() {
        return lines(side -> side.road().map(ScanRow::paint), true);
    }

    String casings() {
        return lines(side -> side.road().map(any -> Colour.INK), true);
    }

    String edges() {
        return lines(side -> side.edge().map(ScanRow::paint), false);
    }

    String steep() {
        return lines(side -> Optional.of(MapLayer.STEEP).filter(any -> side.steep()), false);
    }

    private String lines(Function<ScannedSide, Optional<Colour>> colourOf, boolean across) {
        Map<Colour, List<String>> paths = new LinkedHashMap<>();
        for (int hex = 0; hex < grid.size(); hex++) {
            for (int direction = 0; direction < HexGrid.OWN_SIDES; direction++) {
                Optional<Colour> colour = map.side(hex, direction).flatMap(colourOf);
                if (colour.isPresent()) {
                    Point from = across ? grid.centre(hex) : grid.corner(hex, direction);
                    Point to = across ? grid.centre(grid.neighbour(hex, direction)) : grid.corner(hex, direction + 1);
                    path(paths, colour.get()).add("M" + place(from) + "L" + place(to));
                }
            }
        }
        return elements(paths, "stroke");
    }

    private static List<String> path(Map<Colour, List<String>> paths, Colour colour) {
        return paths.computeIfAbsent(colour, any -> new ArrayList<>());
    }

    private static String elements(Map<Colour, List<String>> paths, String attribute) {
        return paths.entrySet().stream()
                .map(path -> "<path " + attribute + "=\"" + path.getKey().hex() + "\" d=\""
                        + String.join("", path.getValue()) + "\"/>")
                .collect(Collectors.joining());
    }

    /** To a tenth of a pixel; nothing lies left of the bitmap. */
    private static String place(Point point) {
        long tenths = Math.round(10 * point.x());
        return tenths / 10 + "." + tenths % 10 + "," + Math.round(point.y());
    }
}
