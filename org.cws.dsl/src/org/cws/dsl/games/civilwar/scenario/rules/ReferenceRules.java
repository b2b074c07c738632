package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.ARMY__COMMANDER;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY_BOUND__RAW_CITY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__RAW_CAPITAL;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityBound;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Guarantees what a source and a legacy file cannot get wrong, but a scenario that was built or changed in Java can. */
public final class ReferenceRules {
    private ReferenceRules() {}

    public static void check(Scenario scenario, Diagnostics diagnostics) {
        CityMap map = scenario.getMap();
        List<CityBound> bound = new ArrayList<>();
        map.getCities().forEach(city -> bound.addAll(city.getLinks()));
        for (Side side : scenario.sides()) {
            bound.addAll(side.getArmies());
            bound.add(side.getFleet());
            commanders(side, diagnostics);
            if (side.getCapital() == null) {
                rawNumber(map, side, SIDE__RAW_CAPITAL, diagnostics);
            }
        }
        bound.stream()
                .filter(one -> one.getCity() == null)
                .forEach(one -> rawNumber(map, one, CITY_BOUND__RAW_CITY, diagnostics));
    }

    private static void rawNumber(CityMap map, EObject holder, EAttribute raw, Diagnostics diagnostics) {
        City city = map.city((Integer) holder.eGet(raw));
        if (city != null) {
            diagnostics.add(LanguageCodes.WRONG_VALUE.at(
                    holder,
                    raw,
                    "raw " + city.getNumber() + " is the number of " + city.getName()
                            + "; refer to that city instead"));
        }
    }

    private static void commanders(Side side, Diagnostics diagnostics) {
        Set<Commander> busy = new HashSet<>();
        for (Army army : side.getArmies()) {
            Commander commander = army.getCommander();
            if (commander != null && commander.eContainer() != side) {
                diagnostics.add(LanguageCodes.UNKNOWN_NAME.at(
                        army,
                        ARMY__COMMANDER,
                        army.getName() + " is no commander of the "
                                + Faction.of(side).title() + " side"));
            } else if (commander != null && !busy.add(commander)) {
                diagnostics.add(ScenarioCodes.TWO_ARMIES.at(
                        army,
                        ARMY__COMMANDER,
                        army.getName() + " has an army already, and a commander leads only one"));
            }
        }
    }
}
