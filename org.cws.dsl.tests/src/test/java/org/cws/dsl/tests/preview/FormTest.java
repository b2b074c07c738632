package org.cws.dsl.tests.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.edit.EditableDeclaration;
import org.cws.dsl.edit.Field;
import org.cws.dsl.edit.Form;
import org.cws.dsl.games.Formats;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tools.preview.LivePreview;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the Properties view shows and changes. */
class FormTest {
    private final Designer designer = Designer.of("");

    /** Titles with > between them. */
    private static Field field(Form form, String path) {
        String[] steps = path.split(" > ", 2);
        return steps.length == 1
                ? form.fields().stream()
                        .filter(field -> field.title().equals(path))
                        .findFirst()
                        .orElseThrow()
                : field(
                        form.parts().stream()
                                .filter(part -> part.title().equals(steps[0]))
                                .findFirst()
                                .orElseThrow(),
                        steps[1]);
    }

    private Form form(String... tips) {
        List<Span> places = Stream.of(tips)
                .map(tip -> designer.shown().mark(tip).source().orElseThrow())
                .toList();
        return Form.of(designer.target(), Form.blocksAt(designer.target(), places));
    }

    private void enter(Field field, String typed) {
        assertEquals(Optional.empty(), field.objection(typed));
        designer.make(field.change(typed));
    }

    @Test
    void theWholeScenarioReachesCashEndingsAndRatings() {
        enter(field(form(), "union > cash"), "500");
        enter(field(form(), "victory > deadline"), "May 1864");
        enter(field(form(), "union > commanders > commander Grant > rating"), "7");
        designer.wrote("""
                victory { deadline May 1864 }

                union {
                    cash 500

                    commanders {
                        Grant 7
                    }
                }
                """);
    }

    @Test
    void anInheritedRatingLeavesNothingBehind() {
        String rating = "union > commanders > commander Grant > rating";
        enter(field(form(), rating), "7");
        enter(field(form(), rating), "9");
        designer.wrote("");
    }

    @Test
    void severalCitiesShowWhatTheyShareAndChangeTogether() {
        Form two = form("Atlanta (city", "Paducah (city");
        assertEquals("city Atlanta, Paducah", two.title());
        assertEquals(Field.VARIOUS, field(two, "owner").value());
        assertEquals("no", field(two, "port").value());
        enter(field(two, "port"), "yes");
        designer.wrote("map {\n    city Atlanta { port }\n    city Paducah { port }\n}\n");
        enter(field(form("Atlanta (city", "Paducah (city"), "port"), "no");
        designer.wrote("");
    }

    @Test
    void aBadValueIsRefusedWithItsReason() {
        Form city = form("Atlanta (city");
        for (String typed : List.of("lots", "", "5 }", "5  fort 2", "-3", "99999")) {
            assertTrue(field(city, "income").objection(typed).orElseThrow().contains("income"), typed);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            battleground/15-minutes.cws   | terrain > marsh > line             | 7
            battleground/wet-weather.cws  | terrain > marsh > cavalry          | 9
            battleground/wet-weather.cws  | terrain > marsh > line             | no
            battleground/wet-weather.cws  | hexsides > road > wagon            | 3
            battleground/wet-weather.cws  | daylight > dawn                    | 06:00
            battleground/supply.cws       | division 2nd > size                | 9 battalions
            flashpoint/variants.cws       | layout > sheet                     | "Ground"
            civil-war/1861.cws            | union > army Lyon > strength       | 9_000 men
            civil-war/1861.cws            | map > city Mobile > at             | 150, 390
            """)
    void itServesEveryGame(String example, String path, String typed) {
        Path file = Checkout.EXAMPLES.resolve(example);
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        LivePreview preview = new LivePreview(workspace);
        EditableDeclaration target = preview.at(file, 0).target().orElseThrow();
        Field field = field(Form.of(target, List.of()), path);
        assertEquals(Optional.empty(), field.objection(typed));
        String before = target.declaration().source().text().content();
        workspace.edit(file, TextEdit.apply(before, target.editsFor(field.change(typed))));

        LivePreview.State after = preview.at(file, 0);
        assertEquals("", after.notice());
        assertEquals(
                typed,
                field(Form.of(after.target().orElseThrow(), List.of()), path).value());
    }
}
