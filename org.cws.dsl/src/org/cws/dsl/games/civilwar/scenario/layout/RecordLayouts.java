package org.cws.dsl.games.civilwar.scenario.layout;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.PositionType;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SixteenBitNumbers;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.schema.Property;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;

/** What CITIES.GRD and CWSLEAD.DAT hold: 40 records each. */
public final class RecordLayouts {
    public static final List<Property<Integer>> BEFORE_LINKS = List.of(MapSchema.OWNER, MapSchema.INCOME);
    public static final List<Property<Integer>> AFTER_LINKS = List.of(MapSchema.PORT, MapSchema.FORT);

    private RecordLayouts() {}

    public static CityMap cities(ValueStream in) throws InvalidValue {
        Names names = new Names(MapSchema.NONE, SideSchema.SEA, "oneway", "raw");
        CityMap map = Origins.place(CivilWarFactory.eINSTANCE.createCityMap(), in.last());
        for (int position = 1; position <= MapSchema.CITY_COUNT; position++) {
            in.begin("city " + position + " of " + MapSchema.CITY_COUNT);
            Sourced<Integer> number = in.number("the number");
            if (!SixteenBitNumbers.RANGE.admits(number.value())) {
                in.report(SixteenBitNumbers.RANGE.exceededBy("the city number", number, Integer::toString));
            } else if (number.value() != position) {
                in.reportOnce(ScenarioCodes.CITY_NUMBER_IGNORED
                        .at(number.origin(), "a city's number differs from its position in the file")
                        .note("the game ignores the number: links to this city must say " + position)
                        .repair("goes by the position too"));
            }
            Position at = PositionType.of(in.number("the x"), in.number("the y"));
            Sourced<String> label = in.text("the name");
            City city = Origins.place(CivilWarFactory.eINSTANCE.createCity(), label.origin());
            city.setName(names.claim(label.value(), "City"));
            city.setLabel(label.value());
            MapSchema.AT.set(city, Sourced.of(at, PositionType.originOf(at)));
            in.numbers(city, BEFORE_LINKS);
            List<Sourced<Integer>> links = new ArrayList<>();
            while (links.size() < MapSchema.LINK_SLOTS) {
                links.add(in.number("link " + (links.size() + 1)));
            }
            CityReferences.setLinks(city, links);
            map.getCities().add(in.numbers(city, AFTER_LINKS));
        }
        CityReferences.linkRoads(map);
        return map;
    }

    /** The Union's, then the Rebels'. */
    public static List<List<Commander>> rosters(ValueStream in) throws InvalidValue {
        List<List<Commander>> rosters = new ArrayList<>();
        for (Faction faction : Faction.values()) {
            Names names = new Names();
            List<Commander> commanders = new ArrayList<>();
            while (commanders.size() < SideSchema.ROSTER_SIZE) {
                in.begin(faction.title() + " commander " + (commanders.size() + 1) + " of " + SideSchema.ROSTER_SIZE);
                Sourced<String> label = in.text("the name");
                Commander commander = Origins.place(CivilWarFactory.eINSTANCE.createCommander(), label.origin());
                commander.setName(names.claim(label.value(), "Commander"));
                commander.setLabel(label.value());
                commanders.add(in.numbers(commander, List.of(SideSchema.RATING)));
            }
            rosters.add(commanders);
        }
        return rosters;
    }
}
