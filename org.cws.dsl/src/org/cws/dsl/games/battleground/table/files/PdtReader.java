package org.cws.dsl.games.battleground.table.files;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.FieldCaption;
import org.cws.dsl.compiler.LegacyReader;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.PdtSchema;
import org.cws.dsl.io.Encodings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.NotepadNames;
import org.cws.dsl.io.TextFiles;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.SourceText;

/** Finds and reads the parameter table of a Battleground game. */
public final class PdtReader implements LegacyReader<ParameterTable> {
    @Override
    public String describe() {
        return "a " + PdtSchema.FILE_NAME;
    }

    @Override
    public boolean accepts(Path file) {
        return FileNames.hasExtension(NotepadNames.meant(file), "pdt");
    }

    /** Players keep spare tables beside the one that the game reads. */
    @Override
    public List<Path> pick(List<Path> folderEntries) {
        List<Path> main = folderEntries.stream()
                .filter(file -> PdtSchema.FILE_NAME.equalsIgnoreCase(NotepadNames.meantName(file)))
                .toList();
        return main.isEmpty()
                ? folderEntries.stream()
                        .filter(file -> FileNames.hasExtension(file, "pdt"))
                        .toList()
                : main;
    }

    @Override
    public Optional<ParameterTable> read(List<Path> files, Optional<Charset> encoding, Diagnostics diagnostics)
            throws FileFailure {
        Path file = files.get(0);
        Optional<byte[]> bytes = TextFiles.readLegacy(file, diagnostics);
        if (bytes.isEmpty()) {
            return Optional.empty();
        }
        DecodedText decoded = Encodings.decode(bytes.get(), encoding, PdtSchema.CODE_PAGE);
        RecordCursor records = new RecordCursor(file, Names.normalized(decoded.text()));
        Optional<ParameterTable> table = new PdtParser(records, diagnostics).parse();
        PdtText.checkEncoding(decoded, records.text(), diagnostics);
        table.ifPresent(read -> PdtText.checkCharacters(read, records.text(), diagnostics));
        return table;
    }

    /** Names the values of a table's text by their records, as far as it can be read. */
    public static List<FieldCaption> captions(SourceText file) {
        RecordCursor records = new RecordCursor(file.path(), file.content());
        new PdtParser(records, new Diagnostics()).parse();
        return records.captions();
    }
}
