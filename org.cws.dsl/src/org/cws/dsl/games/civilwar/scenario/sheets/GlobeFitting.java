package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.scenario.map.Geography;

/** Places cities on the screen by their latitudes and longitudes: north up, in proportion, and on the game's land. */
final class GlobeFitting {
    /** Room for the labels and army tags at the edges. */
    private static final int LEFT = 40;

    private static final int TOP = 40;
    private static final int WIDTH = 450;
    private static final int HEIGHT = 370;
    private static final double SHRINKING = 0.98;
    private static final int HALF_TURN = 180;
    private static final int SIXTY = 60;
    private static final String PART = "(\\d{1,3}(?:[.,]\\d*)?)";
    private static final Pattern DEGREES = Pattern.compile("(?i)([-+NSEW]?) *" + PART + " *(?:[\u00B0\u00BA] *(?:"
            + PART + " *['\u2032\u2019] *(?:" + PART + " *[\"\u2033\u201D])?)?)? *([NSEW]?)");

    private record Place(double north, double east) {}

    private GlobeFitting() {}

    /** The pixel of each row that has both values. */
    static Map<ListRow, Geography.Pixel> fit(List<ListRow> rows) {
        Map<ListRow, Place> places = new LinkedHashMap<>();
        for (ListRow row : rows) {
            Optional<Double> north = degrees(row, SheetColumn.LATITUDE, "NS", HALF_TURN / 2);
            Optional<Double> east = degrees(row, SheetColumn.LONGITUDE, "EW", HALF_TURN);
            if (north.isPresent() && east.isPresent()) {
                places.put(row, new Place(north.get(), east.get()));
            } else if (row.has(SheetColumn.LATITUDE) != row.has(SheetColumn.LONGITUDE)) {
                SheetColumn lacking = row.has(SheetColumn.LATITUDE) ? SheetColumn.LONGITUDE : SheetColumn.LATITUDE;
                row.diagnostics()
                        .add(LanguageCodes.MISSING_PROPERTY.at(
                                row.place(lacking), "this city has no " + lacking.word()));
            }
        }
        if (extent(places, Place::east) > HALF_TURN) {
            // The war lies across the date line.
            places.replaceAll(
                    (row, place) -> new Place(place.north, place.east + (place.east < 0 ? 2 * HALF_TURN : 0)));
        }
        double top = range(places, Place::north).getMax();
        double west = range(places, Place::east).getMin();
        double narrowing = Math.cos(Math.toRadians(top - extent(places, Place::north) / 2));
        double scale =
                Math.min(WIDTH / (extent(places, Place::east) * narrowing), HEIGHT / extent(places, Place::north));
        Map<ListRow, Geography.Pixel> pixels = new HashMap<>();
        do {
            double size = Double.isFinite(scale) ? scale : 0;
            places.forEach((row, place) -> pixels.put(
                    row,
                    new Geography.Pixel(
                            LEFT + (int) Math.round((place.east - west) * narrowing * size),
                            TOP + (int) Math.round((top - place.north) * size))));
            scale *= SHRINKING;
        } while (pixels.values().stream().anyMatch(pixel -> Geography.isOpenSea(pixel, 0)));
        return pixels;
    }

    private static DoubleSummaryStatistics range(Map<ListRow, Place> places, ToDoubleFunction<Place> coordinate) {
        return places.values().stream().mapToDouble(coordinate).summaryStatistics();
    }

    private static double extent(Map<ListRow, Place> places, ToDoubleFunction<Place> coordinate) {
        return range(places, coordinate).getMax() - range(places, coordinate).getMin();
    }

    /** The second of the letters is the negative direction. */
    private static Optional<Double> degrees(ListRow row, SheetColumn column, String letters, int most) {
        return row.text(column).flatMap(text -> {
            Matcher parts = DEGREES.matcher(ListRow.digits(text));
            if (parts.matches()) {
                String direction = (parts.group(1) + parts.group(5)).toUpperCase(Locale.ROOT);
                double size = part(parts.group(2)) + (part(parts.group(3)) + part(parts.group(4)) / SIXTY) / SIXTY;
                if (size <= most && direction.matches("[-+" + letters + "]?")) {
                    return Optional.of(
                            "-".equals(direction) || letters.substring(1).equals(direction) ? -size : size);
                }
            }
            return row.refuse(column, "degrees up to " + most + ", such as 51.5 or 51.5 " + letters.charAt(0));
        });
    }

    private static double part(String digits) {
        return digits == null ? 0 : Double.parseDouble(digits.replace(',', '.'));
    }
}
