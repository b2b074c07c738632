package org.cws.dsl.games.flashpoint.terrain.preview;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.draw.Paint;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.RowType;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.spi.Illustrator;
import org.cws.dsl.spi.Versions;

/** The panels of a terrain set: its legend, its elevation ramp, and the colours that could be confused. */
public final class TerrainIllustrator implements Illustrator<TerrainSet> {
    @Override
    public List<Panel> panels(TerrainSet terrain, Context context) {
        List<Panel> panels = new ArrayList<>();
        Map<Boolean, List<Row>> hexes =
                Rows.of(terrain, RowType.HEX).stream().collect(Collectors.partitioningBy(Row::isCompanion));
        panels.addAll(Legend.panels("Hexes", hexes.get(false)));
        panels.add(RampPanel.of(terrain));
        panels.addAll(Legend.panels("Roads and edges as part of a hex", hexes.get(true)));
        panels.add(LookalikePanel.of(terrain));
        panels.addAll(Legend.panels("Roads", Rows.of(terrain, RowType.ROAD)));
        panels.addAll(Legend.panels("Edges", Rows.of(terrain, RowType.EDGE)));
        panels.addAll(Legend.panels("Slopes", Rows.of(terrain, RowType.SLOPE)));
        return panels;
    }

    /** The legend is left out, since the tables that follow have its colours and values. */
    @Override
    public List<Panel> comparison(Versions<TerrainSet> versions, Context context) {
        List<Panel> panels =
                new ArrayList<>(versions.sideBySide(RampPanel.of(versions.before()), RampPanel.of(versions.after())));
        panels.add(LookalikePanel.of(versions.after()));
        return panels;
    }

    static Colour paint(Row row) {
        return Colour.of(Rows.paint(row).packed()).exactly();
    }

    static Paint swatch(Row row) {
        return Rows.isSpecific(row)
                ? Paint.filled(paint(row)).outlined(paint(row).mix(Colour.INK, 0.25), 0.8)
                : Paint.filled(Colour.WHITE).outlined(Colour.MUTED, 0.8).withDashes();
    }

    static String tip(Row row) {
        String colour = Rows.isSpecific(row)
                ? "paint " + Rows.paint(row).hex() + ", matches " + Rows.range(row)
                : Rows.isCatchAll(row) ? "matches any other colour" : "has an error in its colour";
        return row.getType().getLiteral() + " " + row.getLabel() + "\n" + colour
                + (row.getDescription() == null ? "" : "\n" + row.getDescription());
    }
}
