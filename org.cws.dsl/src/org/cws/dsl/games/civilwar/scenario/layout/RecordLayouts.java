package org.cws.dsl.games.civilwar.scenario.layout;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.COMMANDER__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__X;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.POSITION__Y;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.scenario.layout.FileRecord.Field;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SixteenBitNumbers;
import org.cws.dsl.schema.InvalidValue;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;

/** What CITIES.GRD and CWSLEAD.DAT hold: 40 records each. */
public final class RecordLayouts {
    private static final CivilWarFactory FACTORY = CivilWarFactory.eINSTANCE;

    private RecordLayouts() {}

    /** A city's line. Its empty slots hold 0. */
    public static FileRecord record(City city) {
        int number = city.getNumber();
        List<Field> fields = new ArrayList<>(List.of(
                new Field(number, in -> readNumber(in, number)),
                Field.of(city.getAt(), POSITION__X, "the x"),
                Field.of(city.getAt(), POSITION__Y, "the y"),
                Field.of(city, CITY__LABEL, "the name"),
                Field.of(city, MapSchema.OWNER),
                Field.of(city, MapSchema.INCOME)));
        for (int slot = 0; slot < MapSchema.LINK_SLOTS; slot++) {
            int to = slot < city.getLinks().size() ? city.getLinks().get(slot).getCityNumber() : 0;
            fields.add(Field.number("link " + (slot + 1), to, read -> CityReferences.addLink(city, read)));
        }
        fields.add(Field.of(city, MapSchema.PORT));
        fields.add(Field.of(city, MapSchema.FORT));
        return new FileRecord("city " + number + " of " + MapSchema.CITY_COUNT, fields);
    }

    public static FileRecord record(Commander commander) {
        return new FileRecord(
                "", Field.of(commander, COMMANDER__LABEL, "the name"), Field.of(commander, SideSchema.RATING));
    }

    public static CityMap cities(ValueStream in) throws InvalidValue {
        Names names = new Names(MapSchema.NONE, SideSchema.SEA, "oneway", "raw");
        CityMap map = Origins.place(FACTORY.createCityMap(), in.last());
        while (map.getCities().size() < MapSchema.CITY_COUNT) {
            City city = FACTORY.createCity();
            city.setMap(map);
            city.setAt(FACTORY.createPosition());
            record(city).read(in);
            city.setName(names.claim(city.getLabel(), "City"));
            Origins.place(city, Origins.of(city, CITY__LABEL));
            Origins.placeAtItsValues(city.getAt());
        }
        CityReferences.linkRoads(map);
        return map;
    }

    private static void readNumber(ValueStream in, int position) throws InvalidValue {
        Sourced<Integer> number = in.number("the number");
        if (!SixteenBitNumbers.RANGE.admits(number.value())) {
            in.report(SixteenBitNumbers.RANGE.exceededBy("the city number", number, Integer::toString));
        } else if (number.value() != position) {
            in.reportOnce(ScenarioCodes.CITY_NUMBER_IGNORED
                    .at(number.origin(), "the game ignores a city's number that differs from its place in the list")
                    .note("it counts the lines, so roads to this city must say " + position)
                    .repair("counts the lines too"));
        }
    }

    /** The Union's, then the Rebels'. */
    public static List<List<Commander>> rosters(ValueStream in) throws InvalidValue {
        List<List<Commander>> rosters = new ArrayList<>();
        for (Faction faction : Faction.values()) {
            Names names = new Names();
            List<Commander> commanders = new ArrayList<>();
            while (commanders.size() < SideSchema.ROSTER_SIZE) {
                in.begin(faction.title() + " commander " + (commanders.size() + 1) + " of " + SideSchema.ROSTER_SIZE);
                Commander commander = FACTORY.createCommander();
                record(commander).read(in);
                commander.setName(names.claim(commander.getLabel(), "Commander"));
                commanders.add(Origins.place(commander, Origins.of(commander, COMMANDER__LABEL)));
            }
            rosters.add(commanders);
        }
        return rosters;
    }
}
