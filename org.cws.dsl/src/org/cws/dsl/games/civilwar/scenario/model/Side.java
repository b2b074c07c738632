package org.cws.dsl.games.civilwar.scenario.model;

import java.util.List;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Values;
import org.cws.dsl.text.Sourced;

/**
 * All that one side starts with.
 *
 * @param capital a city's number, or 0
 * @param complete false if an army may be missing because of a mistake that is reported
 */
public record Side(
        Faction faction,
        Sourced<String> label,
        Values values,
        Roster roster,
        List<Army> armies,
        Fleet fleet,
        Sourced<Integer> capital,
        boolean complete) {
    public int cash() {
        return values.value(SideSchema.CASH);
    }

    /** In hundreds of men. */
    public long strength() {
        return armies.stream().mapToLong(Army::strength).sum();
    }

    public long men() {
        return strength() * SideSchema.MEN.step();
    }

    public boolean hasCapital() {
        return capital.value() != 0;
    }

    public List<City> citiesOn(CityMap map) {
        return map.cities().stream()
                .filter(city -> city.owner() == faction.number())
                .toList();
    }

    /** What its cities yield, without the capital's bonus. */
    public long incomeOn(CityMap map) {
        return citiesOn(map).stream().mapToLong(City::income).sum();
    }

    public int railroad() {
        return values.value(faction.railroad());
    }

    public int wins() {
        return values.value(SideSchema.WINS);
    }

    public int casualties() {
        return values.value(SideSchema.CASUALTIES);
    }
}
