package org.cws.dsl.games.battleground.table.files;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.battleground.model.FireRow;
import org.cws.dsl.games.battleground.table.schema.FireRowType;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Reads the fire table, whose header names its last factor and its width. */
final class FireRows {
    private FireRows() {}

    static List<FireRow> read(RecordCursor records) throws InvalidValue {
        List<Sourced<Integer>> header = records.header("the fire table's last factor and width", 2);
        Sourced<Integer> last = header.get(0);
        int width = RecordLine.positive(header.get(1), "the fire table's width");
        Span stated = last.origin().through(header.get(1).origin());
        String shape = "that rows have " + width + " results, up to the factor " + last;
        List<FireRow> rows = new ArrayList<>();
        while (rows.isEmpty() || rows.get(rows.size() - 1).getFactor() != last.value()) {
            String record = "row " + (rows.size() + 1) + " of the fire table";
            RecordLine line = records.next(record);
            if (line.size() != width + 1) {
                records.note(
                        line.wrongLength(record, "a factor and " + Wording.count(width, "result"))
                                .related(stated, "the table's first line says " + shape),
                        false);
            }
            // Only its factor says whether a row is the last.
            Sourced<Integer> factor = new RecordLine(line.items().subList(0, 1))
                    .numbers(record, 1)
                    .get(0);
            List<Sourced<Integer>> results =
                    line.size() == width + 1 ? records.numbersOf(line.from(1), record, width) : List.of();
            rows.add(Origins.place(FireRowType.row(factor, results), line.span()));
        }
        return rows;
    }
}
