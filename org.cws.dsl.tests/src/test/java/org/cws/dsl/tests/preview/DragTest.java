package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;

/** What dragging a city, an army or a fleet writes. */
class DragTest {
    private static void assertDragged(String before, String after) {
        Designer designer = new Designer(before);
        designer.drag(designer.city("Atlanta"), designer.at(275, 300));
        assertEquals(after, designer.text());
        assertEquals(List.of(), designer.problems());
    }

    @Test
    void aScenarioLeavesTheMapThatItNamesAlone() throws IOException {
        String own = Files.readString(Checkout.EXAMPLES.resolve("civil-war/1861.cws"))
                .replace("use \"map.cws\"", "")
                .replace("rosters.cws", "civil-war/rosters.cws")
                .replace("scenario Sumter", "scenario Own");
        assertDragged(
                own, own.replace("map DividedStates", "map DividedStates {\n        city Atlanta at 275, 300\n    }"));
    }

    @Test
    void aVariantGetsAMapBlock() {
        String map = "    map {\n        city Atlanta at 275, 300\n    }\n}";
        assertDragged(
                "scenario V extends Sumter {\n    begins July 1861 // late\n}",
                "scenario V extends Sumter {\n    begins July 1861 // late\n\n" + map);
        assertDragged(
                "scenario V extends Sumter { begins July 1861 }",
                "scenario V extends Sumter {\n    begins July 1861\n\n" + map);
        assertDragged("scenario V extends Sumter {}", "scenario V extends Sumter {\n" + map);
    }

    @Test
    void aVariantsMapGetsTheCity() {
        assertDragged(
                "scenario V extends Sumter {\n    map {\n        city Mobile { fort 2 }\n    }\n}",
                "scenario V extends Sumter {\n    map {\n        city Mobile { fort 2 }\n        city Atlanta at 275, 300\n    }\n}");
        assertDragged(
                "map M extends DividedStates {\n}", "map M extends DividedStates {\n    city Atlanta at 275, 300\n}");
    }

    @Test
    void aRestatedCityGetsAPosition() {
        assertDragged(
                "scenario V extends Sumter { map { city Atlanta \"Atlanta\" { fort 1 } } }",
                "scenario V extends Sumter { map { city Atlanta \"Atlanta\" at 275, 300 { fort 1 } } }");
    }

    @Test
    void aVariantsOwnPositionIsRewrittenAroundItsComment() {
        assertDragged(
                "scenario V extends Sumter { map { city Atlanta at 265, /* y */ 290 } }",
                "scenario V extends Sumter { map { city Atlanta at 275, /* y */ 300 } }");
    }

    @Test
    void addedLinesEndAsTheFilesDo() {
        assertDragged(
                "scenario V extends Sumter {\r\n    begins July 1861\r\n}",
                "scenario V extends Sumter {\r\n    begins July 1861\r\n\r\n    map {\r\n        city Atlanta at 275, 300\r\n    }\r\n}");
    }

    @Test
    void aCityCannotBeDroppedOffTheMap() {
        Designer designer = Designer.of("");
        designer.drag(designer.city("Atlanta"), new Point(-500, -500));
        assertEquals("map {\n    city Atlanta at 21, 19\n}\n", designer.body());
        designer.drag(designer.city("Atlanta"), new Point(5000, 5000));
        assertEquals("map {\n    city Atlanta at 527, 440\n}\n", designer.body());
    }

    @Test
    void aCityThatIsDraggedBackLeavesNoTrace() {
        Designer designer = Designer.of("begins July 1861");
        designer.drag(designer.city("Atlanta"), designer.at(275, 320))
                .drag(designer.city("Atlanta"), designer.at(265, 290))
                .wrote("begins July 1861\n");
    }

    @Test
    void aCityDroppedOnAnotherDrawsARoadWhereThereIsRoom() {
        Designer designer = Designer.of("");
        designer.drag(designer.city("Kanawha"), designer.city("Knoxville"))
                .drag(designer.city("Kanawha"), designer.city("Lexington"))
                .drag(designer.city("Knoxville"), designer.city("Kanawha"))
                .drag(designer.city("Kanawha"), designer.city("Harpers Fy"))
                .drag(designer.city("Knoxville"), designer.city("Harpers Fy"))
                .wrote("map {\n    city Kanawha { add link Knoxville, Lexington, HarpersFerry }\n}\n");
    }

    @Test
    void anArmyGoesToTheNearestCityAndAFleetToTheNearestPort() {
        Designer designer = Designer.of("");
        designer.drag(designer.tag("Lyon"), designer.city("Springfld").plus(9, 9))
                .drag(designer.tag("Polk"), designer.at(30, 270))
                .drag(designer.tag("Rebel fleet"), designer.city("Atlanta"))
                .drag(designer.tag("Rebel fleet"), designer.city("Savannah"))
                .wrote("""
                        union {
                            army Lyon at Springfield
                        }

                        rebel {
                            fleet at Savannah
                        }
                        """);
    }
}
