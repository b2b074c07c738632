package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioLayers;
import org.cws.dsl.schema.ModelBinding;

/** Applies all rules to a scenario, or those that concern a map or a roster alone. */
public final class ScenarioRules {
    private ScenarioRules() {}

    public static void check(Scenario scenario, ScenarioLayers lineage, Diagnostics diagnostics) {
        CityRules.count(scenario.getMap(), diagnostics);
        checkMap(scenario.getMap(), lineage, diagnostics);
        for (Side side : scenario.sides()) {
            ModelBinding.validate(Faction.of(side).section(), side, diagnostics);
            checkRoster(side.getCommanders(), diagnostics);
            new ArmyRules(scenario, side, lineage, diagnostics).check();
            new FleetRules(scenario, side, diagnostics).check();
        }
        new LabelRules(diagnostics).notices(scenario);
        SettingRules.check(scenario, diagnostics);
        new SettingsInPlayRules(scenario, diagnostics).check();
        KnobRules.check(scenario.getTuning(), diagnostics);
        new TunedPlayRules(scenario, scenario.getTuning(), diagnostics).check();
        new TunedAndUntuned(scenario, diagnostics).check(ScenarioRules::inEveryGame, ScenarioRules::inDos);
    }

    /** The rules that rest on knobs, and hold for every version. */
    private static void inEveryGame(Scenario scenario, Diagnostics diagnostics) {
        EconomyRules.check(scenario, diagnostics);
        new EndingRules(scenario, diagnostics).check();
    }

    /** The crashes that were seen in the DOS game, whose knobs are fixed. */
    private static void inDos(Scenario scenario, Diagnostics diagnostics) {
        SettingRules.lossRates(scenario, diagnostics);
        new MoneyInPlayRules(scenario, diagnostics).check();
        new TroopsInPlayRules(scenario, diagnostics).check();
        PlanningRule.overflow(scenario).ifPresent(diagnostics::add);
    }

    public static void checkMap(CityMap map, ScenarioLayers lineage, Diagnostics diagnostics) {
        CityRules.check(map, lineage, diagnostics);
        new CityRoleRules(map, lineage, diagnostics).check();
        new RoadRules(map, diagnostics).check();
        new LabelRules(diagnostics).cities(map);
    }

    public static void checkRoster(List<Commander> commanders, Diagnostics diagnostics) {
        commanders.forEach(commander -> ModelBinding.validate(SideSchema.COMMANDER, commander, diagnostics));
        new LabelRules(diagnostics).commanders(commanders);
    }
}
