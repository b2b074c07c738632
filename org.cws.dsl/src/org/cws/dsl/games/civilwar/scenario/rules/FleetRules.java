package org.cws.dsl.games.civilwar.scenario.rules;

import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Guarantees that a fleet can be drawn, sail and fight. */
record FleetRules(Scenario scenario, Side side, Diagnostics diagnostics) {

    void check() {
        Fleet fleet = side.fleet();
        String title = "the " + side.faction().title() + " fleet";
        if (fleet.city().is(number -> number < 0 || number > scenario.map().lastNumber() && number != Fleet.AT_SEA)) {
            diagnostics.add(RoadRules.noSuchCity(fleet.city(), title, "the game reads outside its table of cities"));
        } else if (fleet.size() > 0 && fleet.city().known()) {
            station(title);
        }
        if (fleet.ships().known()) {
            ships(fleet, title);
        }
        if (fleet.ships().known()
                && fleet.ironclads() > 0
                && scenario.options().get(OptionsSchema.REALISM).known()
                && scenario.values().isSound(ScenarioSchema.BEGINS)
                && !scenario.allowsIronclads()) {
            diagnostics.add(ScenarioCodes.EARLY_IRONCLADS
                    .at(fleet.ships().origin(), title + "'s ironclads become wooden ships")
                    .related(
                            scenario.begins().year().origin(), "the game begins before " + Scenario.FIRST_IRONCLAD_YEAR)
                    .note("with realism on there are no ironclads yet")
                    .help("start later, or write: options { realism off }"));
        }
    }

    private void ships(Fleet fleet, String title) {
        Span place = fleet.ships().origin();
        if (fleet.size() > SideSchema.MOST_SHIPS) {
            diagnostics.add(ScenarioCodes.TOO_MANY_SHIPS
                    .at(
                            place,
                            title + " has " + fleet.size() + " ships, but the game can handle " + SideSchema.MOST_SHIPS)
                    .note("it crashes when the fleet fights"));
        } else if (fleet.size() > SideSchema.MOST_SHIPS_BUILT) {
            diagnostics.add(ScenarioCodes.ODD_FLEET.at(
                    place,
                    title + " has " + fleet.size() + " ships, more than the " + SideSchema.MOST_SHIPS_BUILT
                            + " that can be built"));
        }
        if (fleet.ships().value().chars().anyMatch(letter -> letter != 'I' && letter != 'W')) {
            diagnostics.add(ScenarioCodes.ODD_FLEET
                    .at(place, title + " has letters other than I and W")
                    .note("they count as wooden ships, and have no picture"));
        } else if (!fleet.isInUsualOrder()) {
            diagnostics.add(ScenarioCodes.ODD_FLEET
                    .at(place, title + " has a wooden ship ahead of an ironclad")
                    .note("the last ship fights and sinks first"));
        }
    }

    private void station(String title) {
        Sourced<Integer> number = side.fleet().city();
        Fleet enemy = scenario.side(side.faction().enemy()).fleet();
        Optional<City> city = scenario.map().city(number);
        if (number.value() == 0) {
            diagnostics.add(ScenarioCodes.NO_SUCH_CITY
                    .at(number.origin(), title + " has ships but no city")
                    .note("it is invisible and cannot sail"));
        } else if (number.value() == Fleet.AT_SEA) {
            diagnostics.add(ScenarioCodes.FLEET_STATION
                    .at(number.origin(), title + " starts at sea")
                    .note("raiding does not start by itself"));
        } else if (city.isPresent()
                && city.get().values().isSound(MapSchema.PORT)
                && (!city.get().takesShips() || city.get().isForeignTo(side.faction()))) {
            String flaw = !city.get().takesShips()
                    ? "is no port"
                    : enemy.size() > 0 && enemy.city().equals(number)
                            ? "holds the enemy fleet"
                            : "its side does not own";
            diagnostics.add(ScenarioCodes.FLEET_STATION
                    .at(number.origin(), title + " starts at " + city.get().name() + ", which " + flaw)
                    .help("put it in a port of its own side"));
        }
    }
}
