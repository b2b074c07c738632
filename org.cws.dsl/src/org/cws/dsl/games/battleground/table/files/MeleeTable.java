package org.cws.dsl.games.battleground.table.files;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.MeleeRow;
import org.cws.dsl.games.battleground.model.OddsForm;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.LayoutSchema;
import org.cws.dsl.games.battleground.table.schema.MeleeRowType;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Wording;

/** Reads the melee table of a file, whose rows show by their length how they spell the odds. */
final class MeleeTable {
    private static final Pattern LABEL = Pattern.compile("(\\d+)(\\D)(\\d+)");

    private MeleeTable() {}

    static void read(RecordCursor records, ParameterTable table) throws InvalidValue {
        List<Sourced<Integer>> header = records.header("the melee table's number of rows and width", 2);
        int count = RecordLine.positive(header.get(0), "the melee table's number of rows");
        int losses = 2 * RecordLine.positive(header.get(1), "the melee table's width");
        OddsForm form = Collections.max(OddsForm.VALUES, Comparator.comparingLong(candidate -> records.rest().stream()
                .limit(count)
                .filter(line -> line.size() == losses + items(candidate))
                .count()));
        String mark = records.peek(0)
                .map(line -> LABEL.matcher(line.items().get(0).text()))
                .filter(Matcher::matches)
                .map(label -> label.group(2))
                .filter(LayoutSchema.ODDS_MARKS::contains)
                .orElse(LayoutSchema.ODDS_MARK.example());
        Span stated = header.get(0).origin().through(header.get(1).origin());
        String shape = Wording.count(count, "row") + " of " + Wording.count(losses / 2, "pair") + " of losses";
        table.getLayout().setOdds(form);
        table.getLayout().setOddsMark(mark);
        for (int number = 1; number <= count; number++) {
            String record = "row " + number + " of the melee table";
            RecordLine line = records.next(record);
            if (line.size() != losses + items(form)) {
                records.note(
                        line.wrongLength(record, Wording.count(losses + items(form), "value"))
                                .related(stated, "the table's first line says " + shape),
                        false);
                continue;
            }
            try {
                table.getMeleeTable().add(Origins.place(row(line, record, form, mark), line.span()));
            } catch (InvalidValue mistake) {
                records.note(mistake.diagnostic(), true);
            }
        }
    }

    private static MeleeRow row(RecordLine line, String record, OddsForm form, String mark) throws InvalidValue {
        RecordLine spelt = form == OddsForm.LABEL ? withLabelSplit(line, record, mark) : line;
        List<Sourced<Integer>> numbers = spelt.numbers(record, spelt.size());
        MeleeRow row = BattlegroundFactory.eINSTANCE.createMeleeRow();
        for (int i = 0; i < numbers.size(); i += 2) {
            Sourced<Integer> attacker = numbers.get(i);
            Sourced<Integer> defender = numbers.get(i + 1);
            Span both = attacker.origin().through(defender.origin());
            if (i == 0 && form != OddsForm.NONE) {
                row.setOdds(MeleeRowType.odds(attacker.value(), defender.value(), both));
            } else {
                row.getResults().add(MeleeRowType.losses(attacker.value(), defender.value(), both));
            }
        }
        return row;
    }

    /** How many items the odds add to a row. */
    private static int items(OddsForm form) {
        return switch (form) {
            case NONE -> 0;
            case LABEL -> 1;
            case NUMBERS -> 2;
        };
    }

    private static RecordLine withLabelSplit(RecordLine line, String record, String mark) throws InvalidValue {
        Span item = line.items().get(0);
        Matcher label = LABEL.matcher(item.text());
        if (!label.matches() || !mark.equals(label.group(2))) {
            throw new InvalidValue(PdtCodes.MALFORMED_RECORD
                    .at(
                            item,
                            line.expectation(record) + ", but " + Wording.quoted(item.text())
                                    + " is no label of odds such as 1" + mark + "3")
                    .note("the row has one item more than its losses"));
        }
        Stream<Span> odds = Stream.of(1, 3).map(group -> item.part(label.start(group), label.end(group)));
        return new RecordLine(Stream.concat(odds, line.from(1).items().stream()).toList());
    }
}
