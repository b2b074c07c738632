package org.cws.dsl.games.civilwar.scenario.rules;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY_BOUND__CITY;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.FLEET__SHIPS;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.GAME_DATE__YEAR;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.OPTIONS__REALISM;

import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.opening.OpeningBalance;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** Guarantees that a fleet can be drawn, sail and fight. */
record FleetRules(Scenario scenario, Side side, Diagnostics diagnostics) {

    void check() {
        Fleet fleet = side.getFleet();
        String title = "the " + Faction.of(side).title() + " fleet";
        if (CityReferences.numberOf(fleet)
                .is(number ->
                        number < 0 || number > Cities.lastNumber(scenario.getMap()) && number != SideSchema.AT_SEA)) {
            diagnostics.add(RoadRules.noSuchCity(CityReferences.numberOf(fleet), title, RoadRules.STRAY_CITY));
        } else if (fleet.size() > 0 && Origins.isKnown(fleet, CITY_BOUND__CITY)) {
            station(title);
        }
        if (Origins.isKnown(fleet, FLEET__SHIPS)) {
            ships(fleet, title);
        }
        if (Origins.isKnown(fleet, FLEET__SHIPS)
                && fleet.ironclads() > 0
                && Origins.isKnown(scenario.getOptions(), OPTIONS__REALISM)
                && ScenarioSchema.BEGINS.isSoundIn(scenario)
                && !OpeningBalance.allowsIronclads(scenario)) {
            diagnostics.add(ScenarioCodes.EARLY_IRONCLADS
                    .at(fleet, FLEET__SHIPS, "the game turns " + title + "'s ironclads into wooden ships")
                    .related(
                            Origins.of(scenario.getBegins(), GAME_DATE__YEAR),
                            "the game begins before " + OpeningBalance.FIRST_IRONCLAD_YEAR)
                    .note("with realism on there are no ironclads yet")
                    .help("start later, or write: options { realism off }"));
        }
    }

    private void ships(Fleet fleet, String title) {
        Span place = Origins.of(fleet, FLEET__SHIPS);
        if (fleet.size() > SideSchema.MOST_SHIPS) {
            diagnostics.add(ScenarioCodes.TOO_MANY_SHIPS.at(
                    place,
                    title + " has " + fleet.size() + " ships, and the game crashes when more than "
                            + SideSchema.MOST_SHIPS + " fight"));
        } else if (fleet.size() > SideSchema.MOST_SHIPS_BUILT) {
            diagnostics.add(ScenarioCodes.ODD_FLEET.at(
                    place,
                    title + " has " + fleet.size() + " ships, more than the " + SideSchema.MOST_SHIPS_BUILT
                            + " that a player can build"));
        }
        if (fleet.getShips().chars().anyMatch(letter -> letter != 'I' && letter != 'W')) {
            diagnostics.add(ScenarioCodes.ODD_FLEET
                    .at(place, title + " has ships without a picture, because their letter is neither I nor W")
                    .note("they count as wooden ships"));
        } else if (!fleet.isInUsualOrder()) {
            diagnostics.add(ScenarioCodes.ODD_FLEET
                    .at(place, title + " risks an ironclad in battle before a wooden ship")
                    .note("the last ship in the list fights and sinks first"));
        }
    }

    private void station(String title) {
        Sourced<Integer> number = CityReferences.numberOf(side.getFleet());
        Fleet enemy = side.enemy().getFleet();
        City city = side.getFleet().getCity();
        if (number.value() == 0) {
            diagnostics.add(ScenarioCodes.NO_SUCH_CITY.at(
                    number.origin(), title + " is in no city, so it is invisible and cannot sail"));
        } else if (number.value() == SideSchema.AT_SEA) {
            diagnostics.add(ScenarioCodes.FLEET_STATION.at(
                    number.origin(), title + " starts at sea, but does not raid until it is ordered to"));
        } else if (city != null
                && MapSchema.PORT.isSoundIn(city)
                && (!city.takesShips() || Cities.isForeignTo(city, Faction.of(side)))) {
            String flaw = !city.takesShips()
                    ? "is no port that a fleet could sail to"
                    : enemy.size() > 0 && enemy.getCity() == city
                            ? "holds the enemy fleet, but no battle starts by itself"
                            : "its side does not own, but no blockade starts by itself";
            diagnostics.add(ScenarioCodes.FLEET_STATION
                    .at(number.origin(), title + " starts at " + city.getName() + ", which " + flaw)
                    .help("put it in a port of its own side"));
        }
    }
}
