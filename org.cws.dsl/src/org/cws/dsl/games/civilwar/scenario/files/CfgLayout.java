package org.cws.dsl.games.civilwar.scenario.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Values;

/** What CWS.CFG holds: the options, and for each side its railroad and statistics. */
record CfgLayout(Values options, List<Values> sides) {
    /** Adds the file's values to those that the sides have already. */
    static CfgLayout read(ValueStream in, List<Values> known) throws InvalidValue {
        in.begin("the settings");
        Values options = in.numbers(
                Values.empty(OptionsSchema.OPTIONS, in.last()),
                List.of(
                        OptionsSchema.SIDE,
                        OptionsSchema.GRAPHICS,
                        OptionsSchema.SOUND,
                        OptionsSchema.BALANCE,
                        OptionsSchema.PLAYERS));
        options = in.numbers(options.with(OptionsSchema.DELAY, in.decimal("the delay")), List.of(OptionsSchema.EVENTS));
        List<Values> sides = forEachSide(in, known, Faction::railroad);
        options = in.numbers(options, List.of(OptionsSchema.JANUARY, OptionsSchema.REALISM));
        sides = forEachSide(in, forEachSide(in, sides, faction -> SideSchema.WINS), faction -> SideSchema.CASUALTIES);
        options = in.numbers(options, List.of(OptionsSchema.HISTORY));
        if (in.rest().length() > 0) {
            return new CfgLayout(in.numbers(options, List.of(OptionsSchema.AGGRESSION)), sides);
        }
        in.report(ScenarioCodes.TOO_FEW_VALUES
                .at(in.last().after(), "the file has the manual's 16 values, but the game needs 17")
                .note("the game stops with \"Input past end of file\"")
                .help("add ,3 for the computer's aggression")
                .repair("takes normal aggression"));
        return new CfgLayout(options, sides);
    }

    private static List<Values> forEachSide(
            ValueStream in, List<Values> sides, Function<Faction, Property<Integer>> property) throws InvalidValue {
        List<Values> more = new ArrayList<>();
        for (Faction faction : Faction.values()) {
            more.add(in.numbers(sides.get(faction.ordinal()), List.of(property.apply(faction))));
        }
        return more;
    }
}
