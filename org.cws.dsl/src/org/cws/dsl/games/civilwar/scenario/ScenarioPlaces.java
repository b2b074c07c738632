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
import org.cws.dsl.games.civilwar.model.KnobValue;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.Knobs;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.TuningSchema;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Finds the names, and the numbers that stand for cities, which a printed scenario has in other words. */
final class ScenarioPlaces {
    private final Scenario scenario;
    private final List<PlacedValue> values = new ArrayList<>();

    private ScenarioPlaces(Scenario scenario) {
        this.scenario = scenario;
    }

    static List<PlacedValue> of(Scenario scenario) {
        ScenarioPlaces places = new ScenarioPlaces(scenario);
        scenario.getMap().getCities().forEach(places::add);
        scenario.sides().forEach(places::add);
        places.values.addAll(knobs(scenario.getTuning()));
        return places.values;
    }

    /** Those of a TUNING.DAT, be it a scenario's own or one by itself. */
    static List<PlacedValue> knobs(Tuning tuning) {
        ValueOwner owner = ValueOwner.DEFINITION.part(TuningSchema.SCENARIO_TUNING, 0, "");
        List<Node> listed = Knobs.ALL.stream()
                .map(knob -> knob.property().placedStatement(Tunings.get(tuning, knob)))
                .toList();
        List<PlacedValue> values = new ArrayList<>(owner.valuesIn(Node.of(TuningSchema.SCENARIO_TUNING, listed)));
        for (KnobValue other : Tunings.others(tuning)) {
            values.add(owner.value(other.getName(), TuningSchema.OTHER_KNOB, TuningSchema.VALUE.of(other)));
        }
        return values;
    }

    private void add(City city) {
        ValueOwner owner = ValueOwner.DEFINITION.part(MapSchema.CITY, city.getNumber() - 1, city.getName());
        addText(owner, MapSchema.CITY, city, CITY__LABEL);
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
        addText(owner, section, side, SIDE__LABEL);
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
            addText(own, SideSchema.COMMANDER, commander, COMMANDER__LABEL);
            values.addAll(own.valuesIn(ModelBinding.block(SideSchema.COMMANDER, commander)));
        }
        Fleet fleet = side.getFleet();
        ValueOwner navy = owner.part(SideSchema.FLEET, 0, "");
        addText(navy, SideSchema.SHIPS, fleet, FLEET__SHIPS);
        values.add(navy.value(
                "at",
                SideSchema.FLEET_AT,
                fleet.getCityNumber() == SideSchema.AT_SEA
                        ? CityReferences.numberOf(fleet).map(sea -> SideSchema.SEA)
                        : named(CityReferences.numberOf(fleet))));
    }

    private void addText(ValueOwner owner, Member member, EObject holder, EAttribute text) {
        Sourced<String> value = Origins.sourced(holder, text);
        values.add(owner.value(text.getName(), member, value.map(Quoting::quote)));
    }

    private Sourced<String> named(Sourced<Integer> city) {
        return city.map(number -> Optional.ofNullable(scenario.getMap().city(number))
                .map(City::getName)
                .orElse(number == 0 ? MapSchema.NONE : "raw " + number));
    }
}
