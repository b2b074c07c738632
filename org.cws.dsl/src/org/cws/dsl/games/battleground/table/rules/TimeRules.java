package org.cws.dsl.games.battleground.table.rules;

import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.table.model.ParameterTable;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.TimeType;
import org.cws.dsl.games.battleground.table.values.TimeOfDay;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees a day that can happen, and warns of one that the turns do not fit. */
record TimeRules(ParameterTable table, Diagnostics diagnostics) {
    void check() {
        Sourced<TimeOfDay> dawn = table.get(TimeSchema.DAWN);
        Sourced<TimeOfDay> dusk = table.get(TimeSchema.DUSK);
        Stream.of(dawn, dusk)
                .filter(time -> time.is(value -> !value.isPossible()))
                .map(TimeType::impossible)
                .forEach(diagnostics::add);
        if (!dawn.is(TimeOfDay::isPossible) || !dusk.is(TimeOfDay::isPossible)) {
            return;
        }
        int daylight = dusk.value().minutes() - dawn.value().minutes();
        if (daylight <= 0) {
            diagnostics.add(PdtCodes.IMPOSSIBLE_TIME
                    .at(dusk.origin(), "dusk at " + dusk + " is not after dawn at " + dawn)
                    .related(dawn.origin(), "dawn is here")
                    .help("times are on the 24-hour clock, so seven in the evening is 19:00"));
            return;
        }
        String day = "the " + daylight + " minutes from dawn at " + dawn + " to dusk at " + dusk;
        Sourced<Integer> twilight = table.get(TimeSchema.TWILIGHT);
        if (table.isSound(TimeSchema.TWILIGHT) && 2 * twilight.value() * TimeOfDay.MINUTES_PER_HOUR > daylight) {
            diagnostics.add(PdtCodes.IMPOSSIBLE_TIME
                    .at(twilight.origin(), "two twilights of " + twilight + " h do not fit in " + day)
                    .related(dawn.origin(), "dawn is here")
                    .related(dusk.origin(), "dusk is here"));
        }
        Sourced<Integer> turn = table.get(TimeSchema.DAY_TURN);
        if (table.isSound(TimeSchema.DAY_TURN) && daylight % turn.value() != 0) {
            diagnostics.add(PdtCodes.UNEVEN_DAYLIGHT
                    .at(turn.origin(), "turns of " + turn + " min do not divide " + day)
                    .pointer(Wording.count(daylight / turn.value(), "turn") + ", and " + daylight % turn.value()
                            + " min left over")
                    .related(dawn.origin(), "dawn is here")
                    .related(dusk.origin(), "dusk is here"));
        }
    }
}
