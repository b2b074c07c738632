package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.draw.Box;
import org.cws.dsl.draw.Mark;
import org.cws.dsl.draw.MenuEntry;
import org.cws.dsl.draw.Point;
import org.cws.dsl.tools.preview.ArrangedPage;
import org.cws.dsl.tools.preview.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several cities in one edit, and tags that stay put. */
class SelectionTest {
    private final Designer designer = Designer.of("");

    private ArrangedPage sheet() {
        return ArrangedPage.of(designer.shown().page(), ArrangedPage.FULL_WIDTH, "");
    }

    private Mark city(String label) {
        return designer.shown().mark(label + " (city");
    }

    private Point onSheet(Point point) {
        return sheet().zoomable().orElseThrow().toSheet(point);
    }

    private Selection two() {
        return Selection.of(city("Atlanta")).toggling(city("Columbia"));
    }

    @Test
    void aBoxAddsTheCitiesInItAndAClickTakesOneOut() {
        Box box = Box.between(onSheet(designer.at(355, 295)), onSheet(designer.at(260, 275)));
        Selection boxed = Selection.of(city("Paducah")).plus(sheet(), box);
        assertEquals(Set.of("Paducah", "Atlanta", "Columbia"), boxed.names());
        assertEquals(two(), boxed.toggling(city("Paducah")));
    }

    @Test
    void theMenuOfOneChangesAllAndTheyStaySelected() {
        Selection two = two();
        MenuEntry.Submenu owners = (MenuEntry.Submenu)
                two.menuAt(sheet(), onSheet(designer.city("Atlanta"))).get(1);
        designer.make(((MenuEntry.Ticked) owners.entries().get(0)).change());
        assertEquals(
                "map {\n    city Atlanta { owner union }\n    city Columbia { owner union }\n}\n", designer.body());
        assertEquals(
                List.of(city("Atlanta"), city("Columbia")),
                two.on(sheet()).stream().map(ArrangedPage.Hit::mark).toList());
        assertEquals(
                "Paducah",
                two.menuAt(sheet(), onSheet(designer.city("Paducah"))).get(0).title());
    }

    @Test
    void citiesMoveTogetherAndStopTogetherAtTheEdge() {
        Point far = designer.at(900, 285);
        designer.make(two().dragging(city("Atlanta"))
                .orElseThrow()
                .dropAt(far, far)
                .change()
                .orElseThrow());
        assertEquals("map {\n    city Atlanta at 442, 285\n    city Columbia at 527, 275\n}\n", designer.body());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Washington > Income > 8",
                "Richmond > Fort > 0",
                "Fredksburg > Port",
                "Baltimore > New Union Army > Grant",
                "Norfolk > Remove"
            })
    void tagsStayWhereTheyWere(String gesture) {
        Map<String, Point> before = tags();
        String[] steps = gesture.split(" > ", 2);
        designer.choose(steps[0], steps[1]);
        Map<String, Point> after = tags();
        assertEquals(8, before.size());
        before.forEach((army, was) -> assertEquals(0, was.distance(after.get(army)), 6, army));
    }

    private Map<String, Point> tags() {
        return designer.map().marks().stream()
                .filter(mark -> mark.tip().matches("(?s)[\\w. ]+: [\\d,]+ men.*"))
                .collect(Collectors.toMap(
                        mark -> mark.tip().split(":")[0],
                        mark -> mark.handle().orElseThrow().at()));
    }
}
