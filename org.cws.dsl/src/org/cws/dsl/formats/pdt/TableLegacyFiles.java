package org.cws.dsl.formats.pdt;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.formats.pdt.files.PdtReader;
import org.cws.dsl.formats.pdt.model.ParameterTable;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tools.assist.Caption;
import org.cws.dsl.tools.assist.LegacyFileProvider;
import org.cws.dsl.tools.assist.PlacedValue;

/** Explains the values in a main.pdt. */
final class TableLegacyFiles extends LegacyFileProvider<ParameterTable> {
    @Override
    public Optional<Charset> codePage() {
        return Optional.of(ParameterTable.CODE_PAGE);
    }

    @Override
    public List<Caption> captions(SourceText file) {
        return PdtReader.captions(file);
    }

    @Override
    public List<PlacedValue> placedValues(ParameterTable table) {
        return TablePlaces.of(table);
    }
}
