package org.cws.dsl.games.battleground.table.files;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cws.dsl.games.battleground.table.schema.Games;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Recognises the tables of later engines, whose first lines look like ours. */
final class LaterEngineTables {
    /** How many values the lines from the sixth on have, as far as that is documented. */
    private static final List<Integer> EARLY_AMERICAN_WARS = List.of(3, 4, 3, 4);

    private static final int TITLE_TO_STACKING = 4;

    private LaterEngineTables() {}

    /** The records stand at the title. */
    static void refuseByVersion(Sourced<Integer> version, RecordCursor records) throws InvalidValue {
        if (version.value() > Games.LATEST_VERSION) {
            String series = records.hasNumbers(TITLE_TO_STACKING, FieldOrder.STACKING.size())
                    ? "Napoleonic Battles"
                    : "Napoleonic Battles, Civil War Battles or another series";
            throw refusal(
                    version.origin(),
                    "version " + version + " is a table of a later game (" + series + "), which cannot be read");
        }
    }

    /** The records stand at the sixth, where the series part ways. One odd line is a slip, and three are another layout. */
    static void refuseByShape(FieldOrder order, RecordCursor records) throws InvalidValue {
        List<Integer> shape = IntStream.range(0, EARLY_AMERICAN_WARS.size())
                .mapToObj(records::peek)
                .flatMap(Optional::stream)
                .map(RecordLine::size)
                .toList();
        if (shape.size() < EARLY_AMERICAN_WARS.size() || shape.get(0) == FieldOrder.STACKING.size()) {
            return;
        }
        Span place = records.peek(0).orElseThrow().span();
        if (shape.equals(EARLY_AMERICAN_WARS)) {
            throw refusal(place, "this is a table of the later series Early American Wars, which cannot be read");
        }
        int fatigue = FieldOrder.FATIGUE.size();
        // A missing or doubled line only moves our own records by one.
        boolean shifted = shape.get(1) == FieldOrder.STACKING.size()
                || shape.get(0) == order.formations().fields().size() && shape.get(2) == fatigue;
        if (!shifted && shape.get(3) != fatigue) {
            throw refusal(
                    place,
                    "from this line on, the file is laid out as a table of another series, such as Civil War "
                            + "Battles, and cannot be read");
        }
    }

    private static InvalidValue refusal(Span place, String message) {
        return new InvalidValue(PdtCodes.SUCCESSOR_TABLE
                .at(place, message)
                .note("only the tables of BGW, PTW and NIR are read; the same lines mean other things in later games"));
    }
}
