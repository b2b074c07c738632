package org.cws.dsl.games.civilwar.scenario;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.SIDE__LABEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.assist.PlacedValue;
import org.cws.dsl.assist.ValueOwner;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Quoting;

/** Finds the names, and the numbers that stand for cities, which a printed scenario has in other words. */
final class ScenarioPlaces {
    private final Scenario scenario;
    private final List<PlacedValue> values = new ArrayList<>();

    ScenarioPlaces(Scenario scenario) {
        this.scenario = scenario;
    }

    List<PlacedValue> values() {
        List<City> cities = scenario.getMap().getCities();
        for (int i = 0; i < cities.size(); i++) {
            add(cities.get(i), i);
        }
        scenario.sides().forEach(this::add);
        values.addAll(new TuningLegacyFiles().placedValues(scenario.getTuning()));
        return values;
    }

    private void add(City city, int index) {
        ValueOwner owner = ValueOwner.DEFINITION.part(MapSchema.CITY, index, city.getName());
        values.add(owner.value(
                "label",
                MapSchema.CITY,
                Origins.<String>sourced(city, CITY__LABEL).map(Quoting::quote)));
        values.addAll(owner.valuesIn(ModelBinding.block(MapSchema.CITY, city)));
        for (int slot = 0; slot < city.getLinks().size(); slot++) {
            values.add(owner.value(
                    "link " + (slot + 1) + " to",
                    MapSchema.LINKS,
                    named(CityReferences.numberOf(city.getLinks().get(slot)))));
        }
    }

    private void add(Side side) {
        Section section = Faction.of(side).section();
        ValueOwner owner = ValueOwner.DEFINITION.part(section, 0, "");
        values.add(owner.value(
                "label", section, Origins.<String>sourced(side, SIDE__LABEL).map(Quoting::quote)));
        values.add(owner.value(
                "armies", SideSchema.ARMY, Sourced.of(side.getArmies().size(), Origins.of(side))));
        values.add(owner.value("capital", SideSchema.CAPITAL, named(CityReferences.capitalOf(side))));
        for (int i = 0; i < side.getArmies().size(); i++) {
            Army army = side.getArmies().get(i);
            values.add(owner.part(SideSchema.ARMY, i, army.getName())
                    .value("at", SideSchema.ARMY_AT, named(CityReferences.numberOf(army))));
        }
        List<Commander> commanders = side.getCommanders();
        for (int i = 0; i < commanders.size(); i++) {
            Commander commander = commanders.get(i);
            ValueOwner own = owner.part(SideSchema.COMMANDER, i, commander.getName());
            values.add(own.value(
                    "label",
                    SideSchema.COMMANDER,
                    Origins.<String>sourced(commander, COMMANDER__LABEL).map(Quoting::quote)));
            values.addAll(own.valuesIn(ModelBinding.block(SideSchema.COMMANDER, commander)));
        }
        Fleet fleet = side.getFleet();
        ValueOwner navy = owner.part(SideSchema.FLEET, 0, "");
        values.add(navy.value(
                "ships",
                SideSchema.SHIPS,
                Origins.<String>sourced(fleet, FLEET__SHIPS).map(Quoting::quote)));
        values.add(navy.value(
                "at",
                SideSchema.FLEET_AT,
                fleet.getCityNumber() == SideSchema.AT_SEA
                        ? CityReferences.numberOf(fleet).map(sea -> SideSchema.SEA)
                        : named(CityReferences.numberOf(fleet))));
    }

    private Sourced<String> named(Sourced<Integer> city) {
        return city.map(number -> Optional.ofNullable(scenario.getMap().city(number))
                .map(found -> found.getName())
                .orElse(number == 0 ? MapSchema.NONE : "raw " + number));
    }
}
