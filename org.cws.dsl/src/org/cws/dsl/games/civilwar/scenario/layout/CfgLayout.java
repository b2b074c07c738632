package org.cws.dsl.games.civilwar.scenario.layout;

import java.util.Set;
import org.cws.dsl.games.civilwar.model.Options;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.layout.FileRecord.Field;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.text.Origins;
import org.cws.dsl.tree.Member;

/** What CWS.CFG holds: the options, and for each side its railroad and statistics. */
public final class CfgLayout {

    /** All that the file holds of a scenario. */
    public static final Set<Member> MEMBERS = Set.of(
            OptionsSchema.OPTIONS,
            Faction.UNION.railroad(),
            Faction.REBEL.railroad(),
            SideSchema.WINS,
            SideSchema.CASUALTIES);

    private CfgLayout() {}

    /** In the order of the file. */
    public static FileRecord record(Scenario scenario) {
        Options options = scenario.getOptions();
        Side union = scenario.getUnion();
        Side rebel = scenario.getRebel();
        return new FileRecord(
                "the settings",
                Field.of(options, OptionsSchema.SIDE),
                Field.of(options, OptionsSchema.GRAPHICS),
                Field.of(options, OptionsSchema.SOUND),
                Field.of(options, OptionsSchema.BALANCE),
                Field.of(options, OptionsSchema.PLAYERS),
                new Field(options.getDelay(), in -> OptionsSchema.DELAY.set(options, in.decimal("the delay"))),
                Field.of(options, OptionsSchema.EVENTS),
                Field.of(union, Faction.UNION.railroad()),
                Field.of(rebel, Faction.REBEL.railroad()),
                Field.of(options, OptionsSchema.JANUARY),
                Field.of(options, OptionsSchema.REALISM),
                Field.of(union, SideSchema.WINS),
                Field.of(rebel, SideSchema.WINS),
                Field.of(union, SideSchema.CASUALTIES),
                Field.of(rebel, SideSchema.CASUALTIES),
                Field.of(options, OptionsSchema.HISTORY),
                new Field(options.getAggression(), in -> readAggression(in, options)));
    }

    /** Puts the file's values into a scenario. */
    public static Scenario read(ValueStream in, Scenario scenario) throws InvalidValue {
        Origins.place(scenario.getOptions(), in.last());
        record(scenario).read(in);
        return scenario;
    }

    private static void readAggression(ValueStream in, Options options) throws InvalidValue {
        if (in.rest().length() > 0) {
            OptionsSchema.AGGRESSION.set(options, in.number("the aggression"));
        } else {
            in.report(ScenarioCodes.TOO_FEW_VALUES
                    .at(
                            in.last().after(),
                            "the game does not start: this file has 16 settings, as in the game's manual, and it needs"
                                    + " 17")
                    .note("the game stops with \"Input past end of file\"")
                    .help("add ,3 for the computer's aggression")
                    .repair("takes normal aggression"));
        }
    }
}
