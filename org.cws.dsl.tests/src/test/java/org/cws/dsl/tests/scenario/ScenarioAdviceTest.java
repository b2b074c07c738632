package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The advice on a scenario mends it when it is followed, and edits only the variant. */
class ScenarioAdviceTest {
    private static final String GRANT = "union { army Grant at Paducah { 9_000 men  supply 5 } } ";
    private static final String CORINTH = "at 140, 260 { owner rebel  income 4  links Memphis, Chattanooga }";

    private static String variant(String body) {
        return "use \"civil-war/1861.cws\"\nscenario Variant extends Sumter {\n" + body + "\n}";
    }

    private static Diagnostic only(String code, String source) throws FileFailure {
        Sources sources = Sources.compile(source);
        assertEquals(List.of(code), sources.codes());
        return sources.diagnostics().get(0);
    }

    /** Applies each fix on its own, and gives the source after the first. */
    private static String mended(String code, String source) throws FileFailure {
        List<Fix> fixes = only(code, source).details().fixes();
        for (Fix fix : fixes) {
            fix.edits()
                    .forEach(edit -> assertEquals(source, edit.span().source().content()));
            String fixed = TextEdit.apply(source, fix.edits());
            assertEquals(List.of(), Sources.compile(fixed).codes(), fixed);
        }
        return TextEdit.apply(source, fixes.get(0).edits());
    }

    private static List<String> citiesWithRoles(String source) throws FileFailure {
        Scenario scenario = Sources.compile(source).last(Scenario.class);
        return Stream.of(17, 25, 27, 30)
                .map(number -> scenario.getMap().city(number).getName())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GRANT,
                GRANT + "map DividedStates",
                GRANT + "map { city Atlanta { income 9 } }",
                GRANT + "map { city Paducah \"Paducah\" }",
                GRANT + "map { city Paducah { income 9 } }",
                GRANT + "map { city Paducah {\n income 9 // a remark\n } }",
                GRANT + "map { city Paducah { owner rebel } }",
                "map { city Cincinnati { owner neutral } }"
            })
    void anArmyAbroadGetsItsCity(String body) throws FileFailure {
        assertTrue(mended("army-abroad", variant(body)).contains("owner union"));
    }

    @Test
    void anInheritedArmyAbroadIsMendedOnceForAllVariants() throws FileFailure {
        String child = "\nscenario Child extends Variant { begins July 1861 }";
        assertEquals(
                variant(GRANT.strip() + "\n    map {\n        city Paducah { owner union }\n    }") + child,
                mended("army-abroad", variant(GRANT) + child));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            remove city Tullahoma  city Corinth § @ | Corinth | Corinth a label that sorts after 'Phila' | Shiloh
            remove city Columbus  city York § @      | York    | York a label that sorts before 'Jeff City' | Corinth
            remove city Knoxville  city York § @       | York    | York a label that sorts after 'Jeff City' and before 'Montgomery' | Kingston
            city Atlanta §                          | Terminus | Atlanta a label that sorts before 'Jeff City' | Decatur
            city Philadelphia §                     | Dover  | Philadelphia a label that sorts after 'Paducah' and before 'Pittsburgh' | Penn
            """)
    void shiftedNumbersComeBackByEitherRemedy(String map, String label, String remedy, String better)
            throws FileFailure {
        String source = variant("map { " + map.replace("@", CORINTH) + " }");
        String shifted = source.replace("§", '"' + label + '"');
        Diagnostic finding = only("built-in-city", shifted);
        assertEquals('"' + label + '"', finding.span().text());
        assertEquals("give " + remedy, finding.details().help());

        List<String> original = citiesWithRoles(variant(""));
        String relabelled = source.replace("§", '"' + better + '"');
        assertEquals(List.of(), Sources.compile(relabelled).codes());
        assertEquals(original, citiesWithRoles(relabelled));
        assertEquals(original, citiesWithRoles(mended("built-in-city", shifted)));
    }

    @Test
    void aMapInWrittenOrderIsToldWhereTheNewCityGoes() throws FileFailure {
        String source =
                variant("@allow(city-order) map { order as written  remove city Columbus  city York " + CORINTH + " }");
        assertEquals(
                "write 'before FortDonelson' in the heading of York",
                only("built-in-city", source).details().help());
        assertEquals(citiesWithRoles(variant("")), citiesWithRoles(mended("built-in-city", source)));
    }

    @Test
    void aShiftThatIsAllowedAtItsCitiesStaysSilent() throws FileFailure {
        String allowed = " @allow(built-in-city) city ";
        assertEquals(
                List.of(),
                Sources.variant("map { city Philadelphia \"Pz\"" + allowed + "Pittsburgh }")
                        .codes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hidden-character | map { city FortDonelson "Fort\u00A0Don" }             | "Fort Don"
            hidden-character | map { city FortDonelson "Fort Don " }                 | "Fort Don"
            hidden-character | rebel { commanders { Hood "J.\u00A0Hood" 5 } }        | "J. Hood"
            hidden-character | neutral "C\u00A0S"                                    | "C S"
            hidden-character | neutral "No\u2500one"                                 | "No-one"
            hidden-character | months { May "\u00A0May" }                            | "May"
            unwritable-text  | map { city Atlanta "At\u200Blan\u00ADta" }            | "Atlanta"
            unwritable-text  | map { city Atlanta "Atl\u0430nta" }                   | "Atlanta"
            unwritable-text  | map { city FortDonelson "Fort\u202FDon" }             | "Fort Don"
            unwritable-text  | map { city FortDonelson "Fort\u2013Don" }             | "Fort-Don"
            unwritable-text  | rebel { commanders { Hood "O\u2019Hara" 5 } }         | "O'Hara"
            unwritable-text  | rebel { commanders { Hood "Gri\uFB03n" 5 } }          | "Griffin"
            unwritable-text  | rebel { commanders { remove Hood  H\u043E\u043Ed 5 } } | H\u043E\u043Ed "Hood" 5
            rounded-share    | victory { cities 76% }                                | cities 75% }
            rounded-share    | victory { cities 78% }                                | cities 77% }
            rounded-share    | victory { cities 79% off }                            | cities 80% off }
            raid-crash       | rebel { cash 0 }                                      | cash 1 }
            battle-hang      | combat { range 32767 }                                | range 32766 }
            unknown-name     | rebel { commanders { remove Hood  DHMaury 5 } army Maury at Richmond { 9_000 men  supply 5 } } | army DHMaury at
            unknown-name     | rebel { army Lee at Orleans { 9_000 men  supply 5 } } | at NewOrleans
            """)
    void theFixWritesWhatWasMeant(String code, String body, String meant) throws FileFailure {
        String fixed = mended(code, variant(body));
        assertTrue(fixed.contains(meant), fixed);
    }

    @Test
    void aSharedSurnameOffersEachOfItsBearers() throws FileFailure {
        String source = variant("rebel { army Johnston at Richmond { 9_000 men  supply 5 } }");
        assertEquals(
                "did you mean 'JoeJohnston' or 'SidneyJohnston'?",
                only("unknown-name", source).details().help());
        mended("unknown-name", source);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            same-spot | map { city Knoxville at 430, 210 }
            same-spot | map { city Knoxville at 433, 210 }
                      | map { city Knoxville at 434, 210 }
                      | victory { cities 77% }
                      | map { city Atlanta "Atlántä" }
            """)
    void onlyWhatIsMisreadIsReportedAndInTheVariant(String code, String body) throws FileFailure {
        Sources sources = Sources.variant(body);
        assertEquals(Stream.ofNullable(code).toList(), sources.codes());
        sources.diagnostics()
                .forEach(finding -> assertTrue(body.endsWith(finding.span().text() + " }")));
    }
}
