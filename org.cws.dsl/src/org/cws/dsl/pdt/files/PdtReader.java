package org.cws.dsl.pdt.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.Limits;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.pdt.model.ParameterTable;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.DecodedText;

/** Finds and reads the parameter table of a Battleground game. */
public final class PdtReader implements LegacyReader<ParameterTable> {
    @Override
    public String describe() {
        return "a " + ParameterTable.FILE_NAME;
    }

    @Override
    public boolean accepts(Path file) {
        return FileNames.hasExtension(file, "pdt");
    }

    /** Players keep spare tables beside the one that the game reads. */
    @Override
    public List<Path> pick(List<Path> folderEntries) {
        List<Path> main = folderEntries.stream()
                .filter(file -> ParameterTable.FILE_NAME.equalsIgnoreCase(
                        file.getFileName().toString()))
                .toList();
        return main.isEmpty() ? folderEntries.stream().filter(this::accepts).toList() : main;
    }

    @Override
    public Optional<ParameterTable> read(List<Path> files, Diagnostics diagnostics) throws FileFailure {
        Path file = files.get(0);
        Optional<byte[]> bytes = TextFiles.read(file, Limits.LEGACY_TEXT_BYTES, diagnostics);
        if (bytes.isEmpty()) {
            return Optional.empty();
        }
        try {
            RecordCursor records = new RecordCursor(
                    file,
                    DecodedText.decode(bytes.get(), ParameterTable.CODE_PAGE).text());
            return Optional.of(new PdtParser(records, diagnostics).table());
        } catch (InvalidValue unreadable) {
            diagnostics.add(unreadable.diagnostic());
            return Optional.empty();
        }
    }
}
