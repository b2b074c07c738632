package org.cws.dsl.games.civilwar.scenario.files;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.model.Commander;
import org.cws.dsl.games.civilwar.scenario.model.Roster;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SixteenBitNumbers;
import org.cws.dsl.games.civilwar.scenario.values.Position;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Values;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/** What CITIES.GRD and CWSLEAD.DAT hold: 40 records each. */
final class RecordLayouts {
    private RecordLayouts() {}

    static CityMap cities(ValueStream in) throws InvalidValue {
        Names names = new Names(MapSchema.NONE, SideSchema.SEA, "oneway", "raw");
        Span start = in.last();
        List<City> cities = new ArrayList<>();
        for (int position = 1; position <= CityMap.SIZE; position++) {
            in.begin("city " + position + " of " + CityMap.SIZE);
            Sourced<Integer> number = in.number("the number");
            if (!SixteenBitNumbers.RANGE.admits(number.value())) {
                in.report(SixteenBitNumbers.RANGE.exceededBy("the city number", number, Integer::toString));
            } else if (number.value() != position) {
                in.reportOnce(ScenarioCodes.CITY_NUMBER_IGNORED
                        .at(number.origin(), "a city's number differs from its position in the file")
                        .note("the game ignores the number: links to this city must say " + position)
                        .repair("goes by the position too"));
            }
            Position at = new Position(in.number("the x"), in.number("the y"));
            Sourced<String> label = in.text("the name");
            Values placed =
                    Values.empty(MapSchema.CITY, label.origin()).with(MapSchema.AT, Sourced.of(at, at.origin()));
            Values values = in.numbers(placed, List.of(MapSchema.OWNER, MapSchema.INCOME));
            List<Sourced<Integer>> links = new ArrayList<>();
            while (links.size() < City.LINK_SLOTS) {
                links.add(in.number("link " + (links.size() + 1)));
            }
            cities.add(new City(
                    label.map(text -> names.claim(text, "City")),
                    label,
                    in.numbers(values, List.of(MapSchema.PORT, MapSchema.FORT)),
                    links));
        }
        return new CityMap(List.copyOf(cities), Sourced.of(true, start));
    }

    static List<Roster> rosters(ValueStream in) throws InvalidValue {
        List<Roster> rosters = new ArrayList<>();
        for (Faction faction : Faction.values()) {
            Names names = new Names();
            List<Commander> commanders = new ArrayList<>();
            while (commanders.size() < Roster.SIZE) {
                in.begin(faction.title() + " commander " + (commanders.size() + 1) + " of " + Roster.SIZE);
                Sourced<String> label = in.text("the name");
                commanders.add(new Commander(
                        label.map(text -> names.claim(text, "Commander")),
                        label,
                        in.numbers(Values.empty(SideSchema.COMMANDER, label.origin()), List.of(SideSchema.RATING))));
            }
            rosters.add(new Roster(
                    List.copyOf(commanders),
                    Sourced.of(true, commanders.get(0).label().origin())));
        }
        return rosters;
    }
}
