package org.cws.dsl.pdt.files;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.pdt.model.FireRow;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Reads the fire table, whose header names its last factor and its width. */
final class FireRows {
    private FireRows() {}

    static List<Sourced<FireRow>> read(RecordCursor records) throws InvalidValue {
        List<Sourced<Integer>> header = records.numbers("the fire table's last factor and width", 2);
        Sourced<Integer> last = header.get(0);
        int width = RecordLine.positive(header.get(1), "the fire table's width");
        List<Sourced<FireRow>> rows = new ArrayList<>();
        while (rows.isEmpty() || !rows.get(rows.size() - 1).value().factor().equals(last)) {
            String record = "row " + (rows.size() + 1) + " of the fire table";
            RecordLine line = records.next(record);
            if (line.size() != width + 1) {
                throw new InvalidValue(line.wrongLength(record, "a factor and " + Wording.count(width, "result"))
                        .related(
                                last.origin().through(header.get(1).origin()),
                                "the header says that rows have " + width + " results, up to the factor " + last));
            }
            List<Sourced<Integer>> numbers = line.numbers(record, width + 1);
            rows.add(Sourced.of(
                    new FireRow(numbers.get(0), List.copyOf(numbers.subList(1, numbers.size()))), line.span()));
        }
        return List.copyOf(rows);
    }
}
