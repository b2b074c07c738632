package org.cws.dsl.games.battleground.table;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.files.PdtReader;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.spi.LegacyFileProvider;
import org.cws.dsl.text.SourceText;

/** Explains the values in a main.pdt. */
final class TableLegacyFiles extends LegacyFileProvider<ParameterTable> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(PdtSchema.CODE_PAGE);
    }

    @Override
    public List<FieldCaption> captions(SourceText file) {
        return PdtReader.captions(file);
    }

    @Override
    public List<PlacedValue> placedValues(ParameterTable table) {
        return TablePlaces.of(table);
    }
}
