package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the map's context menus write. */
class MapMenuTest {
    private static String ownMap() throws IOException {
        return Files.readString(Checkout.EXAMPLES.resolve("civil-war/map.cws")).replace("DividedStates", "Own");
    }

    @Test
    void aCitysValuesStandInTheUsualOrder() {
        Designer.of("")
                .choose("Paducah", "Fort > 2")
                .choose("Paducah", "Owner > Union")
                .choose("Paducah", "Port")
                .choose("Paducah", "Income > 8")
                .choose("Mobile", "Port")
                .choose("Mobile", "Fort > 0")
                .wrote("""
                        map {
                            city Paducah { owner union  income 8  port  fort 2 }
                            city Mobile { remove port  remove fort }
                        }
                        """);
    }

    @Test
    void whatGoesBackToTheInheritedIsDeletedWithItsEmptyBlocks() {
        Designer.of("""
                        begins July 1861

                        map {
                            /** Taken early. */
                            city Paducah { owner union  port } // by Grant
                            city Mobile { remove fort }
                        }

                        options { realism off }
                        """)
                .choose("Paducah", "Port")
                .choose("Paducah", "Owner > Neutral")
                .choose("Mobile", "Fort > 1")
                .wrote("begins July 1861\n\noptions { realism off }\n");
    }

    @Test
    void theLastCityOfAListJoinsItsOwnStatement() {
        Designer.of("map {\n    city Paducah, Kanawha { fort 1 }\n    city Kanawha { income 9 }\n}")
                .choose("Paducah", "Fort > 0")
                .wrote("map {\n    city Kanawha { income 9  fort 1 }\n}\n");
    }

    @Test
    void aBlockThatHoldsACommentStays() {
        Designer.of("map {\n    // The West.\n    city Paducah { owner union }\n}")
                .choose("Paducah", "Owner > Neutral")
                .wrote("map {\n    // The West.\n}\n");
    }

    @Test
    void aRemovedValueGivesWayToANewOne() {
        Designer.of("map {\n    city Mobile { remove fort }\n}")
                .choose("Mobile", "Fort > 2")
                .wrote("map {\n    city Mobile { fort 2 }\n}\n");
    }

    @Test
    void aMapsOwnCitiesAreChangedInPlace() throws IOException {
        Designer designer = new Designer(ownMap())
                .choose("Atlanta", "Fort > 1")
                .choose("Mobile", "Port")
                .choose("Montgomery", "Roads > Atlanta")
                .choose("Knoxville", "Roads > Lexington")
                .choose("Kanawha", "Roads > Knoxville");
        assertEquals(
                ownMap().replace("rebel  income 20\n", "rebel  income 20  fort 1\n")
                        .replace("12  port  fort 1\n        links Mont", "12  fort 1\n        links Mont")
                        .replace("Columbia, Montgomery, Savannah", "Columbia, Savannah")
                        .replace("income 5\n        links Lexington\n", "income 5\n")
                        .replace("{ owner neutral  income 4 }", "{ owner neutral  income 4  links Knoxville }"),
                designer.text());
        assertEquals(List.of(), designer.problems());
    }

    @Test
    void aCityGoesFromItsOwnMapWithEveryMention() throws IOException {
        Designer designer = new Designer(ownMap()).choose("Tullahoma", "Remove");
        assertEquals(
                ownMap().replace("    city Tullahoma at 175, 235 { owner rebel  income 2 }\n", "")
                        .replace("        links Tullahoma\n", "")
                        .replace(", Tullahoma", "")
                        .replace("Tullahoma, ", ""),
                designer.text());
    }

    @Test
    void aRoadIsCutAndDrawnAgain() {
        Designer designer = Designer.of("begins July 1861");
        designer.choose(designer.city("Savannah").towards(designer.city("Atlanta"), 0.5), "Cut")
                .wrote("begins July 1861\n\nmap {\n    city Atlanta { remove link Savannah }\n}\n");
        designer.choose("Savannah", "Roads > Atlanta").wrote("begins July 1861\n");
    }

    @Test
    void cuttingTheLastOfARestatedListDoesNotBringTheInheritedBack() {
        Designer.of("map {\n    city Columbia { links Raleigh }\n}")
                .choose("Columbia", "Roads > Raleigh")
                .wrote("map {\n    city Columbia { remove links }\n}\n");
    }

    @Test
    void aOneWayRoadIsMadeTwoWay() {
        Designer designer = Designer.of("map {\n    city Kanawha { add link oneway Knoxville }\n}");
        designer.choose(designer.city("Kanawha").towards(designer.city("Knoxville"), 0.5), "Make It Two-Way")
                .wrote("map {\n    city Kanawha { add link Knoxville }\n}\n");
    }

    @Test
    void aCityThatOutgrowsItsLineGetsSeveral() {
        Designer.of("map {\n    city Kanawha at 322, 112 { owner union  income 12  add link Knoxville, Lexington }\n}")
                .choose("Kanawha", "Roads > Pittsburgh")
                .choose("Kanawha", "Fort > 1")
                .wrote("""
                        map {
                            city Kanawha at 322, 112 {
                                owner union  income 12  fort 1
                                add link Knoxville, Lexington, Pittsburgh
                            }
                        }
                        """);
    }

    @Test
    void aSeventhRoadIsNotOffered() {
        Designer designer = Designer.of("map { city Kanawha { add link HarpersFerry } }");
        assertEquals(
                new MenuEntry.Remark("Pittsburgh (Harpers Fy has 6 roads)"),
                designer.entry(designer.city("Harpers Fy"), "Roads > Pittsburgh"));
    }

    @Test
    void aCityTakesAlongWhatStandsThereAndSaysSo() {
        Designer designer = Designer.of("");
        assertEquals(
                "Remove Washington, with 1 army and the capital",
                designer.entry(designer.city("Washington"), "Remove").title());
        assertEquals("""
                map {
                    remove city Washington
                }

                union {
                    remove capital
                    remove army McDowell
                }
                """, designer.choose("Washington", "Remove").body());
        assertTrue(designer.problems().contains("city-count"));
    }

    @Test
    void armiesAreAddedChangedAndRemoved() {
        Designer designer = Designer.of("").choose("Pittsburgh", "New Union Army > Grant");
        designer.choose(designer.tag("Grant"), "Experience > 2")
                .answer(designer.tag("Grant"), "Men > Other", "12,300")
                .choose(designer.tag("Lyon"), "Men > 10,000")
                .choose(designer.tag("Patterson"), "Remove")
                .choose("Columbus", "Bring Union Army > McClellan")
                .choose("Columbus", "Union Capital")
                .wrote("""
                        union {
                            capital Columbus
                            army Grant at Pittsburgh { 12_300 men  experience 2  supply 5 }
                            army Lyon { 10_000 men }
                            remove army Patterson
                            army McClellan at Columbus
                        }
                        """);
        designer.choose(designer.tag("Grant"), "Remove")
                .choose(designer.tag("Lyon"), "Remove")
                .choose("Columbus", "New Union Army > Patterson")
                .wrote("""
                        union {
                            capital Columbus
                            army McClellan at Columbus
                            remove army Lyon
                            army Patterson at Columbus { 20_000 men  supply 5 }
                        }
                        """);
    }

    @Test
    void aFleetIsRemovedAddedAndManned() {
        Designer designer = Designer.of("begins July 1862");
        designer.choose(designer.tag("Rebel fleet"), "Remove")
                .wrote("begins July 1862\n\nrebel {\n    remove fleet\n}\n");
        designer.choose("Mobile", "New Rebel Fleet")
                .choose(designer.tag("Rebel fleet"), "Ironclads > 2")
                .wrote("begins July 1862\n\nrebel {\n    fleet at Mobile { ironclad 2  wooden 1 }\n}\n");
    }

    @Test
    void aFleetIsOfferedNoMoreShipsThanCanBeBuilt() {
        Designer designer = Designer.of("");
        MenuEntry.Submenu ironclads = (MenuEntry.Submenu) designer.entry(designer.tag("Union fleet"), "Ironclads");
        assertEquals(
                List.of("0", "1", "2", "3", "4", "5"),
                ironclads.entries().stream().map(MenuEntry::title).toList());
    }

    @Test
    void aLetteredFleetGetsCounts() {
        Designer designer = Designer.of("begins July 1862\nrebel {\n    fleet { ships \"WIW\" }\n}");
        designer.choose(designer.tag("Rebel fleet"), "Wooden Ships > 3")
                .wrote("begins July 1862\nrebel {\n    fleet { ironclad 1  wooden 3 }\n}\n");
    }

    @Test
    void aLabelIsSetAndTakenBack() {
        Designer designer = Designer.of("begins July 1861");
        designer.answer(designer.city("Atlanta"), "Label", "Atl & Co")
                .wrote("begins July 1861\n\nmap {\n    city Atlanta \"Atl & Co\"\n}\n");
        designer.answer(designer.city("Atl & Co"), "Label", "Atlanta").wrote("begins July 1861\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''             | Begin with a capital letter.
            york           | Begin with a capital letter.
            Chancellorsville | The game has room for 10 characters.
            Łódź           | The game's files cannot hold one of these characters.
            A"B            | The game's files cannot hold one of these characters.
            Phila          | Another city has this label.
            St. Louis      | The map has a city named StLouis already.
            """)
    void aNameThatWillNotDoIsRefusedWithItsReason(String typed, String reason) {
        Designer designer = Designer.of("");
        MenuEntry entry = designer.entry(designer.at(30, 270), "New City Instead Of > Neutral > Kanawha");
        assertEquals(
                Optional.of(reason), ((MenuEntry.Question) entry).objection().apply(typed));
    }

    @ParameterizedTest
    @CsvSource({"''", "0", "150", "-100", "many", "125100", "99999999999", "1.5"})
    void aStrengthThatWillNotDoIsRefused(String typed) {
        Designer designer = Designer.of("");
        assertEquals(
                Optional.of("Enter a multiple of 100 from 100 to 125,000."),
                ((MenuEntry.Question) designer.entry(designer.tag("Lyon"), "Men > Other"))
                        .objection()
                        .apply(typed));
    }

    @Test
    void aNewCityTakesTheNumberOfTheOldAndIsSoundAtOnce() {
        Designer designer =
                Designer.of("map {\n    city Kanawha { fort 1 }\n    city Knoxville { add link Kanawha }\n}");
        designer.answer(designer.at(450, 45), "New City Instead Of > Neutral > Kanawha", " St. York ")
                .wrote("""
                        map {
                            city StYork "St. York" instead of Kanawha at 450, 45 {
                                owner union  income 5
                                links Harrisburg
                            }
                        }
                        """);
        assertTrue(designer.shown().mark("St. York (").tip().startsWith("St. York (city 18)"));
        designer.answer(designer.at(60, 368), "New City Instead Of > Union > St. York", "Port Hudson")
                .wrote("""
                        map {
                            city PortHudson instead of Kanawha at 60, 368 {
                                owner rebel  income 5
                                links BatonRouge
                            }
                        }
                        """);
        assertEquals(
                "map {\n    remove city Kanawha\n}\n",
                designer.choose("PortHudson", "Remove").body());
    }

    @Test
    void anArmyGetsAnotherCommanderAndItsOwnBack() {
        Designer designer = Designer.of("union {\n    army Lyon { supply 9 }\n}");
        designer.choose(designer.tag("Lyon"), "Commander > Grant")
                .choose(designer.tag("McDowell"), "Commander > Hooker")
                .choose(designer.tag("Hooker"), "Commander > Meade")
                .wrote("union {\n    army Grant instead of Lyon { supply 9 }\n    army Meade instead of McDowell\n}\n");
        designer.choose(designer.tag("Meade"), "Commander > McDowell")
                .choose(designer.tag("Grant"), "Remove")
                .wrote("union {\n    remove army Lyon\n}\n");
    }

    @Test
    void aCityLeavesAListOnlyIfThatSaysWhatChanges() {
        Designer.of("map {\n    city Paducah, Lexington, Kanawha { owner union  income 7 }\n}")
                .choose("Lexington", "Owner > Rebel")
                .choose("Kanawha", "Fort > 1")
                .wrote("""
                        map {
                            city Paducah, Kanawha { owner union  income 7 }
                            city Lexington { owner rebel  income 7 }
                            city Kanawha { fort 1 }
                        }
                        """);
    }

    @Test
    void anArmyLeavesAListOfRemovals() {
        Designer.of("union {\n    remove army Lyon, Patterson\n}")
                .choose("St Louis", "New Union Army > Lyon")
                .wrote("union {\n    remove army Patterson\n    army Lyon { 20_000 men }\n}\n");
    }

    @Test
    void aFullMapTakesACityOnlyInsteadOfAnother() {
        Designer designer = Designer.of("");
        Point free = designer.at(30, 270);
        assertInstanceOf(MenuEntry.Remark.class, designer.entry(free, "New City"));
        assertInstanceOf(
                MenuEntry.Question.class, designer.choose("Tullahoma", "Remove").entry(free, "New City"));
    }
}
