package org.cws.dsl.games.battleground.table.schema;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.battleground.model.BattlegroundFactory;
import org.cws.dsl.games.battleground.model.TimeOfDay;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.NumberReader;
import org.cws.dsl.schema.ValueType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** A value such as {@code 05:00}. */
public final class TimeType extends ValueType<TimeOfDay> {

    public static final int MINUTES_PER_HOUR = 60;
    public static final int HOURS_PER_DAY = 24;
    public static final int MINUTES_PER_DAY = HOURS_PER_DAY * MINUTES_PER_HOUR;

    TimeType() {
        super("a time of day such as 05:00", at(5, 0));
    }

    public static TimeOfDay at(int hour, int minute) {
        TimeOfDay time = BattlegroundFactory.eINSTANCE.createTimeOfDay();
        time.setHour(hour);
        time.setMinute(minute);
        return time;
    }

    public static Diagnostic impossible(Sourced<TimeOfDay> time) {
        return PdtCodes.IMPOSSIBLE_TIME
                .at(time.origin(), time.value() + " is no time of day")
                .pointer("allowed: 00:00 to 23:59");
    }

    @Override
    public TimeOfDay read(Node statement) throws InvalidValue {
        Literal pair = NumberReader.single(statement, Literal.Kind.PAIR, this);
        TimeOfDay time = at(NumberReader.whole(pair.part(0)), NumberReader.whole(pair.part(1)));
        if (!time.isPossible()) {
            throw new InvalidValue(impossible(Sourced.of(time, pair.span())));
        }
        return time;
    }

    @Override
    public List<Literal> write(TimeOfDay time) {
        return List.of(TableNumbers.pair(time.toString()));
    }
}
