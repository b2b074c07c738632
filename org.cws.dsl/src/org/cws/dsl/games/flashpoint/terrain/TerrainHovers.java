package org.cws.dsl.games.flashpoint.terrain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.games.flashpoint.terrain.model.Row;
import org.cws.dsl.games.flashpoint.terrain.model.Terrain;
import org.cws.dsl.games.flashpoint.terrain.schema.RowSchema;
import org.cws.dsl.games.flashpoint.terrain.schema.TerrainSchema;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.tree.Node;

/** Says where a terrain type stands in the workbook, and which colours it takes. */
final class TerrainHovers extends HoverProvider<Terrain> {
    private static final int FIRST_ROW = 2;

    @Override
    public Optional<String> stored(Terrain terrain, NameOccurrence.Element element) {
        List<Row> rows = terrain.rows();
        return IntStream.range(0, rows.size())
                .filter(index -> isDeclaredBy(rows.get(index), element))
                .mapToObj(index ->
                        "row " + (index + FIRST_ROW) + ", " + rows.get(index).title())
                .findFirst();
    }

    @Override
    public Optional<String> stored(Terrain terrain, Node statement) {
        return terrain.rows().stream()
                .filter(row -> row.colour().known() && row.colour().origin().equals(statement.valueSpan()))
                .map(row -> row.range().toString())
                .findFirst()
                .filter(range -> RowSchema.isPaint(statement.member()));
    }

    private static boolean isDeclaredBy(Row row, NameOccurrence.Element element) {
        return row.form() == Row.Form.OWN
                && TerrainSchema.section(row).keyword().equals(element.keyword())
                && row.name().value().equals(element.name());
    }
}
