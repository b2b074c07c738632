package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/**
 * How land cover is painted. The scanner reads a hex's level from the gaps, so none is solid. The sizes are those of the
 * developer's styles, since a row's weight multiplies the pixels that its pattern covers.
 *
 * @param size of one mark, in millimetres
 * @param pitch from one mark to the next, in millimetres
 * @param paints the developer's colours that have it, as 0xRRGGBB
 */
public record Stipple(String shape, String size, String pitch, List<Integer> paints) {
    public static final Stipple FIELDS = new Stipple("square", "1", "2", List.of(0xC1A98D));
    public static final Stipple FOREST = new Stipple("triangle", "1.5", "2", List.of(0x2C3917));
    public static final Stipple MARSH_OR_ORCHARD = new Stipple("triangle", "1.75", "2.5", List.of(0x8080FF, 0xB749EE));
    /** A brush that QGIS has built in, without sizes. */
    public static final Stipple WATER = new Stipple("dense2", "", "", List.of(0x2D00DD, 0x01A0DD, 0x3080A0));

    public static final Stipple BUILT_UP = new Stipple("square", "2", "3", List.of());

    /** A row is known by the developer's colour that it matches, which a workbook keeps in any language. */
    public static Stipple of(Row row) {
        return Stream.of(FIELDS, FOREST, MARSH_OR_ORCHARD, WATER)
                .filter(stipple -> stipple.paints.stream().map(Rgb::unpacked).anyMatch(Rows.range(row)::contains))
                .findFirst()
                .orElse(Boolean.TRUE.equals(row.getWet()) ? WATER : BUILT_UP);
    }
}
