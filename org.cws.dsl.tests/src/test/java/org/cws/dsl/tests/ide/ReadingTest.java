package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.ide.reading.Colouring;
import org.cws.dsl.ide.reading.Highlight;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private static final String MAP = """
            // One
            // two
            use "map.cws"
            /** Doc. */
            map M extends DividedStates {
                city March "Mar." at 1, 2 {
                    owner re|bel
                }
                remove city Atlanta
            }
            """;

    @Test
    void selectionsNestWhereverTheTextIsCutOff() {
        String whole = "roster Con {\n    commander Lee\"R. Lee\"{ rating 9 }\n}map M { city Ash at 30,40 }";
        for (int length = 0; length <= whole.length(); length++) {
            Editor editor = new Editor().edit("test.cws", whole.substring(0, length));
            for (int offset = 0; offset <= length; offset++) {
                List<Span> spans = editor.service().enclosing(editor.file(), offset);
                for (int i = 1; i < spans.size(); i++) {
                    assertTrue(spans.get(i).contains(spans.get(i - 1)), length + ", " + offset + ": " + spans);
                }
            }
        }
    }

    @Test
    void outlinesDeclarationsAndElements() throws FileFailure {
        Editor editor = Editor.on(MAP);
        assertEquals(
                "use map.cws <>, map M <extends DividedStates> [city March <\"Mar.\" at 1, 2>, city Atlanta <remove>]",
                shown(editor.service().outline(editor.file())));
    }

    @Test
    void foldsBlocksAndCommentsOfSeveralLines() throws FileFailure {
        Editor editor = Editor.on(MAP);
        assertEquals(
                List.of("1-2 true", "5-10 false", "6-8 false"),
                editor.service().folds(editor.file()).stream()
                        .map(fold ->
                                fold.span().line() + "-" + fold.span().after().line() + " " + fold.comment())
                        .toList());
    }

    @Test
    void widensASelectionStepByStep() throws FileFailure {
        Editor editor = Editor.on("map M { city A { owner re|bel } }");
        assertEquals(
                List.of("rebel", "owner rebel", "{ owner rebel }", "city A { owner rebel }"),
                editor.service().enclosing(editor.file(), editor.caret()).stream()
                        .map(Span::text)
                        .limit(4)
                        .toList());
    }

    @Test
    void coloursAWordByWhatItIsThere() throws FileFailure {
        Editor editor = Editor.on(
                "/** d */ scenario map { map Old @allow(a-b) union { army fleet at sea { 9 men } fleet at sea } neutral \"x\" } // c");
        assertEquals(
                "/** d */:DOC_COMMENT scenario:KEYWORD map:DECLARATION map:KEYWORD Old:DECLARATION @:ANNOTATION allow:ANNOTATION (:ANNOTATION a:ANNOTATION -:ANNOTATION b:ANNOTATION ):ANNOTATION union:KEYWORD "
                        + "army:KEYWORD fleet:ELEMENT at:KEYWORD sea:ELEMENT 9:NUMBER men:UNIT fleet:KEYWORD at:KEYWORD sea:CHOICE neutral:PROPERTY \"x\":TEXT // c:COMMENT",
                styles(editor.service().highlights(editor.file())));
    }

    @Test
    void coloursUnfinishedTextByItsSpelling() {
        assertEquals(
                "city:KEYWORD \"open:TEXT /* on\nand on:COMMENT",
                styles(Colouring.lexical("city A \"open\n/* on\nand on")));
    }

    @Test
    void findsTheColoursThatAreSound() throws FileFailure {
        Editor editor = Editor.on(
                "terrain T { elevations { level L #0A10ff } hex A { color rgb(1..4, 5, 6) } hex B { color #12 } hex C { color rgb(300, 0, 0) } }");
        assertEquals(
                List.of("#0A10FF", "rgb(2, 5, 6)"),
                editor.service().swatches(editor.file()).stream()
                        .map(swatch -> swatch.respelt(swatch.red(), swatch.green(), swatch.blue()))
                        .toList());
    }

    @Test
    void formatsByChangingOnlyTheSpace() throws FileFailure {
        Editor editor = Editor.on("map   M {\ncity A at 1,2 // here  \n}");
        List<TextEdit> edits = editor.service().format(editor.file()).orElseThrow();
        assertTrue(edits.stream()
                .allMatch(edit ->
                        edit.span().text().isBlank() && edit.replacement().isBlank()));
        assertEquals(
                "map M {\n    city A at 1, 2 // here\n}\n", editor.apply(edits).text());
        assertEquals(
                Optional.empty(), editor.open("test.cws", "map M {").service().format(editor.file()));
    }

    private static String styles(List<Highlight> highlights) {
        return highlights.stream()
                .map(highlight -> highlight.span().text() + ":" + highlight.style())
                .collect(Collectors.joining(" "));
    }

    private static String shown(List<Symbol> symbols) {
        return symbols.stream()
                .map(symbol -> symbol.keyword() + " " + symbol.name() + " <" + symbol.detail() + ">"
                        + (symbol.children().isEmpty() ? "" : " [" + shown(symbol.children()) + "]"))
                .collect(Collectors.joining(", "));
    }
}
