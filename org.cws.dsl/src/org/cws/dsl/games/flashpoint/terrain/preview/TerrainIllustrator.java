package org.cws.dsl.games.flashpoint.terrain.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.RowType;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.Versions;

/** The panels of a terrain set: its legend, its elevation ramp, and the colours that could be confused. */
public final class TerrainIllustrator implements Illustrator<Terrain> {
    @Override
    public List<Panel> panels(Terrain terrain, Context context) {
        List<Panel> panels = new ArrayList<>();
        Map<Boolean, List<Row>> hexes = terrain.rows(RowType.HEX).stream()
                .collect(Collectors.partitioningBy(row -> row.form().isCompanion()));
        panels.addAll(Legend.panels("Hexes", hexes.get(false)));
        panels.add(RampPanel.of(terrain));
        panels.addAll(Legend.panels("Roads and edges as part of a hex", hexes.get(true)));
        panels.add(LookalikePanel.of(terrain));
        panels.addAll(Legend.panels("Roads", terrain.rows(RowType.ROAD)));
        panels.addAll(Legend.panels("Edges", terrain.rows(RowType.EDGE)));
        panels.addAll(Legend.panels("Slopes", terrain.rows(RowType.SLOPE)));
        return panels;
    }

    /** The legend is left out, since the tables that follow have its colours and values. */
    @Override
    public List<Panel> comparison(Versions<Terrain> versions, Context context) {
        List<Panel> panels =
                new ArrayList<>(versions.sideBySide(RampPanel.of(versions.before()), RampPanel.of(versions.after())));
        panels.add(LookalikePanel.of(versions.after()));
        return panels;
    }

    static Colour paint(Row row) {
        return new Colour(row.paint().red(), row.paint().green(), row.paint().blue()).exactly();
    }

    static Paint swatch(Row row) {
        return row.isSpecific()
                ? Paint.filled(paint(row)).outlined(paint(row).mix(Colour.INK, 0.25), 0.8)
                : Paint.filled(Colour.WHITE).outlined(Colour.MUTED, 0.8).withDashes();
    }

    static String tip(Row row) {
        String colour = row.isSpecific()
                ? "paint " + row.paint().hex() + ", matches " + row.range()
                : row.isCatchAll() ? "matches any other colour" : "has no sound colour";
        return row.type().word() + " " + row.label() + "\n" + colour
                + (row.description().isEmpty() ? "" : "\n" + row.description());
    }
}
