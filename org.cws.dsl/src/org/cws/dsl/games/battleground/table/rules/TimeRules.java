package org.cws.dsl.games.battleground.table.rules;

import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.battleground.model.BattlegroundPackage.Literals;
import org.cws.dsl.games.battleground.model.Daylight;
import org.cws.dsl.games.battleground.model.ParameterTable;
import org.cws.dsl.games.battleground.model.TimeOfDay;
import org.cws.dsl.games.battleground.table.schema.PdtCodes;
import org.cws.dsl.games.battleground.table.schema.TimeSchema;
import org.cws.dsl.games.battleground.table.schema.TimeType;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/** Guarantees a day that can happen, and warns of one that the turns do not fit. */
record TimeRules(ParameterTable table, Diagnostics diagnostics) {
    void check() {
        Daylight light = table.getDaylight();
        Sourced<TimeOfDay> dawn = TimeSchema.DAWN.of(light);
        Sourced<TimeOfDay> dusk = TimeSchema.DUSK.of(light);
        Stream.of(dawn, dusk)
                .filter(time -> time.is(value -> !value.isPossible()))
                .map(TimeType::impossible)
                .forEach(diagnostics::add);
        if (!dawn.is(TimeOfDay::isPossible) || !dusk.is(TimeOfDay::isPossible)) {
            return;
        }
        int daylight = light.getDusk().getMinutes() - light.getDawn().getMinutes();
        if (daylight <= 0) {
            diagnostics.add(PdtCodes.IMPOSSIBLE_TIME
                    .at(light, Literals.DAYLIGHT__DUSK, "dusk at " + dusk + " is not after dawn at " + dawn)
                    .related(dawn.origin(), "dawn is here")
                    .help("times are on the 24-hour clock, so seven in the evening is 19:00"));
            return;
        }
        String day = "the " + daylight + " minutes from dawn at " + dawn + " to dusk at " + dusk;
        int twilight = light.getTwilight();
        if (TimeSchema.TWILIGHT.isSoundIn(light) && 2 * twilight * TimeType.MINUTES_PER_HOUR > daylight) {
            diagnostics.add(PdtCodes.IMPOSSIBLE_TIME
                    .at(light, Literals.DAYLIGHT__TWILIGHT, "two twilights of " + twilight + " h do not fit in " + day)
                    .related(dawn.origin(), "dawn is here")
                    .related(dusk.origin(), "dusk is here"));
        }
        int turn = table.getTurns().getDay();
        if (TimeSchema.DAY_TURN.isSoundIn(table.getTurns()) && daylight % turn != 0) {
            diagnostics.add(PdtCodes.UNEVEN_DAYLIGHT
                    .at(
                            table.getTurns(),
                            Literals.TURNS__DAY,
                            "turns of " + turn + " min do not divide " + day + ", so dusk falls within a turn")
                    .pointer(Wording.count(daylight / turn, "turn") + ", and " + daylight % turn + " min left over")
                    .related(dawn.origin(), "dawn is here")
                    .related(dusk.origin(), "dusk is here"));
        }
    }
}
