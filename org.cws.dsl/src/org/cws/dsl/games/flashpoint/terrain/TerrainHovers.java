package org.cws.dsl.games.flashpoint.terrain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.games.flashpoint.model.Row;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.games.flashpoint.terrain.table.Rows;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.tree.Node;

/** Says where a terrain type stands in the workbook, and which colours it takes. */
final class TerrainHovers extends HoverProvider<TerrainSet> {
    private static final int FIRST_ROW = 2;

    @Override
    public Optional<String> stored(TerrainSet terrain, NameOccurrence.Element element) {
        List<Row> rows = Rows.of(terrain);
        return IntStream.range(0, rows.size())
                .filter(index -> isDeclaredBy(rows.get(index), element))
                .mapToObj(index -> "row " + (index + FIRST_ROW) + ", " + Rows.title(rows.get(index)))
                .findFirst();
    }

    @Override
    public Optional<String> stored(TerrainSet terrain, Node statement) {
        return Rows.of(terrain).stream()
                .filter(row -> Rows.hasColour(row) && Rows.colourOrigin(row).equals(statement.valueSpan()))
                .map(row -> Rows.range(row).toString())
                .findFirst()
                .filter(range -> RowSchema.isPaint(statement.member()));
    }

    private static boolean isDeclaredBy(Row row, NameOccurrence.Element element) {
        return !row.isCompanion()
                && !row.isInRamp()
                && TerrainSchema.section(row).keyword().equals(element.keyword())
                && row.getName().equals(element.name());
    }
}
