package org.cws.dsl.games.flashpoint.terrain.files;

import java.util.Arrays;
import java.util.List;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.terrain.colour.Rgb;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;

/**
 * How land cover is painted. The scanner reads a hex's level from the gaps, so none is solid. The sizes are those of the
 * developer's styles, since a row's weight multiplies the pixels that its pattern covers.
 */
public enum Stipple {
    FIELDS("square", "1", "2", 0xC1A98D),
    FOREST("triangle", "1.5", "2", 0x2C3917),
    MARSH_OR_ORCHARD("triangle", "1.75", "2.5", 0x8080FF, 0xB749EE),
    /** A brush that QGIS has built in, without sizes. */
    WATER("dense2", "", "", 0x2D00DD, 0x01A0DD, 0x3080A0),
    BUILT_UP("square", "2", "3");

    private final String shape;
    private final String size;
    private final String pitch;
    private final List<Rgb> paints;

    Stipple(String shape, String size, String pitch, int... paints) {
        this.shape = shape;
        this.size = size;
        this.pitch = pitch;
        this.paints = Arrays.stream(paints).mapToObj(Rgb::unpacked).toList();
    }

    /** A row is known by the developer's colour that it matches, which a workbook keeps in any language. */
    public static Stipple of(Row row) {
        return Arrays.stream(values())
                .filter(stipple -> stipple.paints.stream().anyMatch(Rows.range(row)::contains))
                .findFirst()
                .orElse(Boolean.TRUE.equals(row.getWet()) ? WATER : BUILT_UP);
    }

    String shape() {
        return shape;
    }

    /** Of one mark, in millimetres. */
    String size() {
        return size;
    }

    /** From one mark to the next, in millimetres. */
    String pitch() {
        return pitch;
    }
}
