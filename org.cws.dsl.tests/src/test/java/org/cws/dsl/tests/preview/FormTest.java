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
import org.junit.jupiter.params.provider.ValueSource;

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
            civil-war/events.cws          | event Draft > if                   | year is after 1863 and month is May
            civil-war/events.cws          | event Draft > text 1               | "The draft begins"
            battleground/15-minutes.cws   | fire table > row 2                 | 4: 0 0 0 0 0 0 0 -1 -1 -1 1 1
            battleground/15-minutes.cws   | melee table > odds 1               | 1:3 11/0 11/0 10/0 9/0 8/0 7/0 6/0 5/0 5/1 4/0 4/1 4/2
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

    private static Field fireRow(String example) {
        LivePreview.State state = new LivePreview(new Workspace(Formats.LANGUAGE))
                .at(Checkout.EXAMPLES.resolve(example), Integer.MAX_VALUE);
        return field(Form.of(state.target().orElseThrow(), List.of()), "fire table > row 1");
    }

    @Test
    void aVariantChangesSingleRowsOfAnInheritedTable() {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        String head = "use \"battleground/15-minutes.cws\"\n\npdt V extends Waterloo {\n";
        String text = head + "}\n";
        for (String edit : List.of(
                "fire table > row 1=2: 0 0 0 0 0 0 0 0 0 0 0 1",
                "fire table > row 2=4: 0 0 0 0 0 0 0 0 0 0 1 1",
                "fire table > row 1=2: 0 0 0 0 0 0 0 0 0 0 -1 1")) {
            workspace.edit(Shown.FILE, text);
            EditableDeclaration target = new LivePreview(workspace)
                    .at(Shown.FILE, text.length())
                    .target()
                    .orElseThrow();
            Field row = field(Form.of(target, List.of()), edit.split("=")[0]);
            assertEquals(Optional.empty(), row.objection(edit.split("=")[1]));
            text = TextEdit.apply(text, target.editsFor(row.change(edit.split("=")[1])));
        }
        assertEquals(head + """
                    change fire table {
                        2: 0 0 0 0 0 0 0 0 0 0 -1 1
                        4: 0 0 0 0 0 0 0 0 0 0 1 1
                    }
                }
                """, text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "many", "2: 0 x", "2: 0 1  4: 1 1", "3: 0 0 0 0 0 0 0 0 0 0 0 1"})
    void anInheritedRowTakesOneRowWithItsOwnFactor(String typed) {
        assertTrue(fireRow("battleground/15-minutes.cws").objection(typed).isPresent());
    }
}
