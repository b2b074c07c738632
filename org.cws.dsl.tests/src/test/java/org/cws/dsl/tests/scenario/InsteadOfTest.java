package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A city, an army or a commander takes the place of an inherited one. */
class InsteadOfTest {
    private static final String YORK =
            "city York instead of Kanawha at 440, 50 { owner union  income 4  links Baltimore }";

    private static List<String> cityNames(Sources sources) {
        return sources.last(Scenario.class).getMap().getCities().stream()
                .map(city -> city.getName())
                .toList();
    }

    private static List<String> messages(String body) throws FileFailure {
        return Sources.variant(body).diagnostics().stream()
                .map(Diagnostic::message)
                .toList();
    }

    private static List<String> withYork() throws FileFailure {
        return cityNames(Sources.variant("")).stream()
                .map(name -> name.replace("Kanawha", "York"))
                .toList();
    }

    @Test
    void aCityTakesTheNumberAndNothingElse() throws FileFailure {
        Sources sources = Sources.variant("map { " + YORK + " }");
        assertEquals(List.of(), sources.codes());
        List<String> names = cityNames(sources);
        assertEquals(withYork(), names);
        List<City> cities = sources.last(Scenario.class).getMap().getCities();
        City york = cities.get(names.indexOf("York"));
        assertEquals(
                List.of("Baltimore"),
                cities.stream()
                        .filter(city -> city.linksTo(york))
                        .map(city -> city.getName())
                        .toList());
        assertEquals(1, york.getLinks().size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "city York \"Aaa\"",
                "replace city York at 440, 50 { owner union  income 4  links Baltimore }",
                "city Zion instead of York at 440, 50 { owner union  income 4  links Baltimore }",
                "order as written"
            })
    void laterVariantsKeepTheNumber(String change) throws FileFailure {
        Sources sources = Sources.compile("use \"civil-war/1861.cws\" scenario A extends Sumter { map { " + YORK
                + " } } scenario B extends A { map { " + change + " } }");
        assertEquals(List.of(), sources.codes());
        assertEquals(
                withYork(),
                cityNames(sources).stream()
                        .map(name -> name.replace("Zion", "York"))
                        .toList());
    }

    @Test
    void anArmyKeepsItsPlaceAndItsValues() throws FileFailure {
        List<Army> before = Sources.variant("").last(Scenario.class).getUnion().getArmies();
        List<Army> after = Sources.variant("union { army Grant instead of McDowell }")
                .last(Scenario.class)
                .getUnion()
                .getArmies();
        assertEquals(before.size(), after.size());
        assertEquals("Grant", after.get(0).getName());
        Function<Army, List<Integer>> values =
                army -> List.of(army.getStrength(), army.getExperience(), army.getSupply(), army.getCityNumber());
        assertEquals(values.apply(before.get(0)), values.apply(after.get(0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            army Lyon instead of McDowell  army McDowell instead of Lyon | Lyon Patterson McClellan McDowell
            remove army Lyon  army Lyon instead of McDowell | Lyon Patterson McClellan
            army Lyon instead of McDowell  remove army Lyon | Lyon Patterson McClellan
            army McDowell at Baltimore { 5_000 men  supply 5 }  army Grant instead of McDowell | Grant Patterson McClellan Lyon McDowell
            commanders { Scott 7 instead of McDowell }  army Scott instead of McDowell | Scott Patterson McClellan Lyon
            """)
    void successionsApplyAtOnce(String body, String commanders) throws FileFailure {
        assertEquals(
                commanders,
                Sources.variant("union { " + body + " }").last(Scenario.class).getUnion().getArmies().stream()
                        .map(army -> army.getName())
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Scott instead of Banks | Banks "Scott"
            Scott 7 instead of Banks | Banks "Scott" 7
            Scott "W. Scott" instead of Banks 7 | Banks "W. Scott" 7
            instead "A" instead of Banks  of "B" instead of Butler | Banks "A"  Butler "B"
            """)
    void aCommanderKeepsThePlaceAndTheRating(String entry, String same) throws FileFailure {
        assertEquals(
                Sources.variant("union { commanders { " + same + " } }").lines("CWSLEAD.DAT"),
                Sources.variant("union { commanders { " + entry + " } }").lines("CWSLEAD.DAT"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            army Grant instead of McDowel | there is no inherited army named 'McDowel'
            army Lyon instead of McDowell | there is an army Lyon already
            army Lyon instead of Lyon | army Lyon cannot take its own place
            army Grant, Buell instead of Lyon | only one army can take the place of Lyon
            army Grant instead of Lyon  army Buell instead of Lyon | the place of army Lyon is taken twice
            remove army Lyon  army Grant instead of Lyon | army Lyon is removed, but Grant takes its place
            commanders { Scott instead of Lyon } | commander Lyon gives way to Scott, but is still needed
            commanders { remove Banks  Scott "W. Scott" } | commander Scott lacks 'rating'
            """)
    void aMistakeGetsOneMessage(String body, String message) throws FileFailure {
        assertEquals(List.of(message), messages("union { " + body + " }"));
    }
}
