package org.cws.dsl.games.civilwar.scenario;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Commander;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Quoting;

/** Finds the names, and the numbers that stand for cities, which a scenario's description says in other words. */
final class ScenarioPlaces {
    private final Scenario scenario;
    private final List<PlacedValue> values = new ArrayList<>();

    ScenarioPlaces(Scenario scenario) {
        this.scenario = scenario;
    }

    List<PlacedValue> values() {
        List<City> cities = scenario.map().cities();
        for (int i = 0; i < cities.size(); i++) {
            add(cities.get(i), i);
        }
        List.of(scenario.union(), scenario.rebel()).forEach(this::add);
        values.addAll(new TuningLegacyFiles().placedValues(scenario.tuning()));
        return values;
    }

    private void add(City city, int index) {
        ValueOwner owner =
                ValueOwner.DEFINITION.part(MapSchema.CITY, index, city.name().value());
        values.add(owner.value("label", MapSchema.CITY, city.label().map(Quoting::quote)));
        values.addAll(owner.valuesIn(city.values().describe()));
        for (int slot = 0; slot < city.links().size(); slot++) {
            values.add(owner.value(
                    "link " + (slot + 1) + " to",
                    MapSchema.LINKS,
                    named(city.links().get(slot))));
        }
    }

    private void add(Side side) {
        Section section = side.faction().section();
        ValueOwner owner = ValueOwner.DEFINITION.part(section, 0, "");
        values.add(owner.value("label", section, side.label().map(Quoting::quote)));
        values.add(owner.value(
                "armies",
                SideSchema.ARMY,
                Sourced.of(side.armies().size(), side.values().origin())));
        values.add(owner.value("capital", SideSchema.CAPITAL, named(side.capital())));
        for (int i = 0; i < side.armies().size(); i++) {
            Army army = side.armies().get(i);
            values.add(owner.part(SideSchema.ARMY, i, army.commander().value())
                    .value("at", SideSchema.ARMY_AT, named(army.city())));
        }
        List<Commander> commanders = side.roster().commanders();
        for (int i = 0; i < commanders.size(); i++) {
            Commander commander = commanders.get(i);
            ValueOwner own =
                    owner.part(SideSchema.COMMANDER, i, commander.name().value());
            values.add(
                    own.value("label", SideSchema.COMMANDER, commander.label().map(Quoting::quote)));
            values.addAll(own.valuesIn(commander.values().describe()));
        }
        Fleet fleet = side.fleet();
        ValueOwner navy = owner.part(SideSchema.FLEET, 0, "");
        values.add(navy.value("ships", SideSchema.SHIPS, fleet.ships().map(Quoting::quote)));
        values.add(navy.value(
                "at",
                SideSchema.FLEET_AT,
                fleet.city().value() == Fleet.AT_SEA ? fleet.city().map(sea -> SideSchema.SEA) : named(fleet.city())));
    }

    private Sourced<String> named(Sourced<Integer> city) {
        return city.map(number -> scenario.map()
                .city(number)
                .map(found -> found.name().value())
                .orElse(number == 0 ? MapSchema.NONE : "raw " + number));
    }
}
