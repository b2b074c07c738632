package org.cws.dsl.games.civilwar.scenario.layout;

import java.util.List;
import java.util.Set;
import org.cws.dsl.games.civilwar.model.Options;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Origins;
import org.cws.dsl.tree.Member;
import org.eclipse.emf.ecore.EObject;

/** What CWS.CFG holds: the options, and for each side its railroad and statistics. */
public final class CfgLayout {
    /** One value of the file. */
    public record Field(EObject holder, Property<?> property) {
        public Object value() {
            return property.of(holder).value();
        }
    }

    /** All that the file holds of a scenario. */
    public static final Set<Member> MEMBERS = Set.of(
            OptionsSchema.OPTIONS,
            Faction.UNION.railroad(),
            Faction.REBEL.railroad(),
            SideSchema.WINS,
            SideSchema.CASUALTIES);

    private CfgLayout() {}

    /** In the order of the file. */
    public static List<Field> fields(Scenario scenario) {
        Options options = scenario.getOptions();
        Side union = scenario.getUnion();
        Side rebel = scenario.getRebel();
        return List.of(
                new Field(options, OptionsSchema.SIDE),
                new Field(options, OptionsSchema.GRAPHICS),
                new Field(options, OptionsSchema.SOUND),
                new Field(options, OptionsSchema.BALANCE),
                new Field(options, OptionsSchema.PLAYERS),
                new Field(options, OptionsSchema.DELAY),
                new Field(options, OptionsSchema.EVENTS),
                new Field(union, Faction.UNION.railroad()),
                new Field(rebel, Faction.REBEL.railroad()),
                new Field(options, OptionsSchema.JANUARY),
                new Field(options, OptionsSchema.REALISM),
                new Field(union, SideSchema.WINS),
                new Field(rebel, SideSchema.WINS),
                new Field(union, SideSchema.CASUALTIES),
                new Field(rebel, SideSchema.CASUALTIES),
                new Field(options, OptionsSchema.HISTORY),
                new Field(options, OptionsSchema.AGGRESSION));
    }

    /** Puts the file's values into a scenario. */
    public static Scenario read(ValueStream in, Scenario scenario) throws InvalidValue {
        in.begin("the settings");
        Origins.place(scenario.getOptions(), in.last());
        for (Field field : fields(scenario)) {
            String what = "the " + field.property.keyword();
            if (field.property == OptionsSchema.AGGRESSION && in.rest().length() == 0) {
                in.report(ScenarioCodes.TOO_FEW_VALUES
                        .at(in.last().after(), "the file has the manual's 16 values, but the game needs 17")
                        .note("the game stops with \"Input past end of file\"")
                        .help("add ,3 for the computer's aggression")
                        .repair("takes normal aggression"));
            } else {
                Origins.set(
                        field.holder,
                        field.property.feature(),
                        field.property == OptionsSchema.DELAY ? in.decimal(what) : in.number(what));
            }
        }
        return scenario;
    }
}
