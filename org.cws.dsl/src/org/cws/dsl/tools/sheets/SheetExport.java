package org.cws.dsl.tools.sheets;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.Overwriting;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.SheetWriter;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.SheetExchange;
import org.cws.dsl.text.Wording;

/** Writes the lists of a definition as an Excel workbook. */
public final class SheetExport {
    public static final String EXTENSION = "xlsx";

    private SheetExport() {}

    public static boolean takes(Format<?> format) {
        return GameFormat.of(format).sheets().isPresent();
    }

    /** The kinds of definition that it takes, as in "a scenario". */
    public static String subject() {
        return Wording.anyOf(Formats.ALL.stream()
                .filter(SheetExport::takes)
                .map(format -> Wording.indefinite(format.schema().keyword()))
                .toList());
    }

    static <D> SheetExchange<D> exchangeOf(Compiled<D> definition) throws UsageError {
        return GameFormat.of(definition.format())
                .sheets()
                .orElseThrow(() -> new UsageError(
                        "lists in spreadsheets are for " + subject() + ", not for " + definition.title()));
    }

    /** A workbook is there to be changed, so even an earlier export is replaced only on the user's word. */
    public static <D> void write(Compiled<D> definition, Path target, Overwriting overwriting) throws Failure {
        if (!FileNames.hasExtension(target, EXTENSION)) {
            throw new UsageError("the workbook's name must end in ." + EXTENSION);
        }
        Map<String, List<List<Cell>>> tables = exchangeOf(definition).tables(definition.definition());
        overwriting.permitSource(target);
        SafeOutput.write(target, SheetWriter.xlsx(tables));
    }
}
