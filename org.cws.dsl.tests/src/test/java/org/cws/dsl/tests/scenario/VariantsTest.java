package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.syntax.GrammarRules;
import org.cws.dsl.tests.support.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What inheritance does, seen in the generated files. */
class VariantsTest {
    private static final String USE = "use \"civil-war/1861.cws\"\n";

    private static List<String> links(Sources sources, String city) {
        CityMap map = sources.last(Scenario.class).getMap();
        return map.getCities().stream()
                .filter(one -> one.getName().equals(city))
                .findFirst()
                .orElseThrow()
                .getLinks()
                .stream()
                .map(link -> link.getCity() == null ? "none" : link.getCity().getName())
                .toList();
    }

    @Test
    void writesTheExampleInTheGamesLayout() throws FileFailure {
        Sources sumter = Sources.variant("");
        assertEquals(
                List.of(
                        "\"NEUTRAL\",\"Union\",\"Rebel\"",
                        "\"January\",\"February\",\"March\",\"April\",\"May\",\"June\"",
                        "\"July\",\"August\",\"September\",\"October\",\"November\",\"December\"",
                        "5,1861,5,1865,75,80,1,4",
                        "4",
                        "39,350,1,8",
                        "12,180,0,6",
                        "6,200,0,8",
                        "36,70,1,5",
                        "4",
                        "22,220,1,7",
                        "11,120,1,6",
                        "23,110,0,5",
                        "24,80,0,6",
                        "250,80,12,9,20",
                        "\"WWWWW\",30",
                        "\"WW\",27",
                        "39,33",
                        "75,40,75,205,566,40,566,205,205,82,205,162,436,82,436,162,0"),
                sumter.lines("CWS.INI"));
        assertEquals(
                "1,265,290, \"Atlanta\",2,20,5,7,25,34,0,0,0,0",
                sumter.lines("CITIES.GRD").get(0));
        assertEquals(List.of("1,3,2,3,1,1,7,550,250,1,1,0,0,0,0,0,3"), sumter.lines("CWS.CFG"));
    }

    @Test
    void setsAllSeventeenSettingsAndTheNames() throws FileFailure {
        Sources sources = Sources.variant("""
                options { side rebel  graphics roads  sound off  balance strong_union  players 2  delay 1.5 s  events neutral
                          january off  realism off  history on  aggression reckless }
                union "North" { railroad 100 men  wins 2  casualties 7_000_000 men }
                rebel { railroad 200 men  wins 3  casualties 500 men }
                neutral "Nobody"  months { March "März" }
                victory { deadline May 1865 off  cities 80% off  remove income  capital optional  ratio 2:1 off }""");
        assertEquals(List.of("2,1,0,5,2,1.5,5,1,2,0,0,2,3,70000,5,1,5"), sources.lines("CWS.CFG"));
        assertEquals("\"Nobody\",\"North\",\"Rebel\"", sources.lines("CWS.INI").get(0));
        assertTrue(sources.lines("CWS.INI").get(1).contains("\"M\u0084rz\""));
        assertEquals("5,1861,5,-1865,-80,0,-1,-2", sources.lines("CWS.INI").get(3));
    }

    @Test
    void appliesEachAncestorOnceAndInOrder() throws FileFailure {
        Sources sources = Sources.compile(USE + """
                abstract scenario Rich extends Sumter { union { cash 900 }  rebel { cash 1 } }
                abstract scenario Poor extends Sumter { rebel { cash 2 } }
                scenario Both extends Rich, Poor { combat { range 7 } }""");
        assertEquals(1, sources.definitions().size());
        assertEquals("900,2,12,9,7", sources.lines("CWS.INI").get(14));
    }

    @Test
    void doesNotGetLostInDiamonds() throws FileFailure {
        StringBuilder text = new StringBuilder(USE + "abstract scenario D0 extends Sumter { }\n");
        for (int i = 1; i <= 45; i++) {
            text.append(
                    "abstract scenario L# extends D@ { } abstract scenario R# extends D@ { } abstract scenario D# extends L#, R# { union { cash # } }\n"
                            .replace("#", Integer.toString(i))
                            .replace("@", Integer.toString(i - 1)));
        }
        assertEquals(
                45,
                Sources.compile(text + "scenario Last extends D45 { }")
                        .last(Scenario.class)
                        .getUnion()
                        .getCash());
    }

    @Test
    void movesCommandersToTheirArmies() throws FileFailure {
        Sources sources = Sources.variant(
                "@allow(supply-crash) union { remove army Patterson  army Smith at Columbus before McDowell { 100 men  supply 1 }  commanders { Grant 10  Pope 4 after Lyon } }");
        assertEquals(
                List.of(
                        "C.F. Smith,7",
                        "McDowell,4",
                        "McClellan,6",
                        "Lyon,6",
                        "Patterson,2",
                        "Pope,4",
                        "Butler,2",
                        "Buell,5",
                        "Grant,10"),
                sources.lines("CWSLEAD.DAT").subList(0, 9));
        assertEquals(
                List.of("4", "8,1,0,1", "39,350,1,8"), sources.lines("CWS.INI").subList(4, 7));
    }

    @Test
    void fillsSlotsWithWrittenAndThenImpliedLinks() throws FileFailure {
        assertEquals(
                List.of("Tullahoma", "Chattanooga", "FortDonelson", "Lexington", "Louisville"),
                links(Sources.variant(""), "Nashville"));
        Sources changed = Sources.variant(
                "map { city Nashville { remove link Lexington  add link oneway Memphis }  city Atlanta { links Savannah, none } }");
        assertEquals(
                List.of("Tullahoma", "Memphis", "Chattanooga", "FortDonelson", "Louisville"),
                links(changed, "Nashville"));
        assertFalse(links(changed, "Lexington").contains("Nashville")
                || links(changed, "Memphis").contains("Nashville"));
        assertEquals(List.of("Savannah"), links(changed, "Atlanta"));
    }

    /** Atlanta's list holds the inherited road to Columbia. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            city Atlanta { remove link Columbia } | city Columbia { links Raleigh, oneway Atlanta } | false | true
            city Atlanta { remove link Columbia } | city Columbia { add link oneway Atlanta }       | false | true
            city Atlanta { remove link Columbia } | city Columbia { add link Atlanta }              | true  | true
            city Atlanta { remove link Columbia } | city Columbia { remove link Atlanta }           | false | false
            city Columbia { remove link Atlanta } | city Atlanta { add link oneway Columbia }       | true  | false
            """)
    void aRemovalCutsOnlyTheInheritedRoadInEitherOrder(String first, String second, boolean there, boolean back)
            throws FileFailure {
        for (String body : List.of(first + " " + second, second + " " + first)) {
            Sources sources = Sources.variant("map { " + body + " }");
            assertEquals(there, links(sources, "Atlanta").contains("Columbia"), body);
            assertEquals(back, links(sources, "Columbia").contains("Atlanta"), body);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            city Nashville { remove link Tullahoma } |
            city Atlanta { add link Tullahoma }      | unknown-name
            """)
    void aCityIsRemovedAlikeBeforeAndAfterItsRoadsChange(String change, String code) throws FileFailure {
        String swap = " remove city Tullahoma  city Shiloh at 150, 250 { owner rebel  income 2  links Memphis } ";
        for (String body : List.of(swap + change, change + swap)) {
            assertEquals(
                    Stream.ofNullable(code).toList(),
                    Sources.variant("map { " + body + " }").codes(),
                    body);
        }
    }

    @Test
    void takesARemovedCitysRoadsWithItAndRenumbers() throws FileFailure {
        Sources sources = Sources.variant(
                "map { remove city Tullahoma  city Albany at 500, 25 { owner union  income 9  links Philadelphia } }");
        assertEquals(List.of("Chattanooga", "FortDonelson", "Lexington", "Louisville"), links(sources, "Nashville"));
        assertEquals(
                "1,500,25,  \"Albany\",1,9,31,0,0,0,0,0,0,0",
                sources.lines("CITIES.GRD").get(0));
        assertEquals("39,34", sources.lines("CWS.INI").get(17));
    }

    @Test
    void replacesBlocksAndSwapsRosters() throws FileFailure {
        Sources sources = Sources.compile(USE + """
                use "civil-war/rosters.cws"
                roster Duller extends Federals { McDowell 1 }
                scenario V extends Sumter { replace victory { cities 90% }  union { commanders Duller  fleet { ships "IW" } }  rebel { commanders Confederates  remove fleet } }""");
        assertEquals("5,1861,0,0,90,0,0,0", sources.lines("CWS.INI").get(3));
        assertEquals(List.of("\"IW\",30", "\"\",0"), sources.lines("CWS.INI").subList(15, 17));
        assertEquals("McDowell,1", sources.lines("CWSLEAD.DAT").get(0));
    }

    @Test
    void keepsTheOtherCountOfALetteredFleet() throws FileFailure {
        Sources sources = Sources.compile(
                USE
                        + "abstract scenario A extends Sumter { union { fleet { ships \"WIW\" } } } scenario B extends A { union { fleet { ironclad 2 } } }");
        assertEquals("IIWW", sources.last(Scenario.class).getUnion().getFleet().getShips());
    }

    @Test
    void convertsTimes() throws FileFailure {
        assertEquals(
                "30",
                Sources.variant("options { delay 0.5 min }")
                        .lines("CWS.CFG")
                        .get(0)
                        .split(",")[5]);
    }

    @Test
    void doesNotSeeWhatOnlyAnotherParentInherits() throws FileFailure {
        Sources sources =
                Sources.compile(USE + "abstract scenario B { map DividedStates } scenario C extends Sumter, B { }");
        assertEquals(List.of("unknown-name"), sources.codes());
        assertFalse(sources.definitions().get(0).valid());
    }

    @Test
    void seesWhatItInherits() throws FileFailure {
        assertEquals(
                List.of(),
                Sources.variant("map DividedStates { city Atlanta { fort 1 } }").codes());
    }

    @Test
    void takesEveryKeywordAsAName() throws FileFailure {
        Set<String> words = new TreeSet<>(GrammarRules.keywords());
        words.addAll(List.of("March", "Early", "field", "Château", "owner", "none", "sea"));
        for (String word : words) {
            Sources sources = Sources.compile((USE + """
                    abstract scenario § { }
                    scenario Named extends Sumter, § {
                        map {
                            remove city Tullahoma
                            city § "Tullahoma" at 175, 235 { owner rebel  income 2  port  links Memphis }
                            city Nashville { links §, Paducah }
                        }
                        rebel {
                            commanders { remove Hood  remove Early  § "Hood" 5  Jubal 6 after § }
                            army § at § { 1_000 men  supply 5 }
                            capital §
                            fleet at §
                        }
                    }""").replace("§", word));
            assertEquals(List.of(), sources.codes(), word);
            assertEquals(
                    List.of("37,10,0,5", "250,80,12,9,20", "\"WWWWW\",30", "\"WW\",37", "39,37"),
                    sources.lines("CWS.INI").subList(14, 19),
                    word);
        }
    }
}
