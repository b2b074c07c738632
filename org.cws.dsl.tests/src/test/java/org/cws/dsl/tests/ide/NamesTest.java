package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.cws.dsl.ide.names.RenameRefused;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @Test
    void leadsToTheFirstDeclaration() throws FileFailure {
        assertEquals("map.cws:9", definition(Editor.inVariant("map { city Atl|anta { fort 1 } }")));
        assertEquals("map.cws:9", definition(Editor.inVariant("map { city Mobile { add link oneway Atl|anta } }")));
        assertEquals("map.cws:9", definition(Editor.inVariant("map { city Columbia { remove link Atl|anta } }")));
        assertEquals("map.cws:8", definition(Editor.inVariant("map Divided|States")));
        assertEquals("rosters.cws:7", definition(Editor.inVariant("union { remove army Ly|on }")));
        assertEquals("1861.cws:5", definition(Editor.on("use \"1861.cws\" scenario V extends Sumter| {}")));
        assertEquals("1861.cws:1", definition(Editor.on("use \"18|61.cws\"")));
        assertEquals(
                "../flashpoint/central-europe.cws:47",
                definition(Editor.on(Editor.TERRAIN.formatted("hex New after Wo|ods"))));
        assertEquals("", definition(Editor.inVariant("union { capital no|ne }")));
    }

    @Test
    void aNameInAnAbstractDeclarationBindsThroughAnHeir() throws FileFailure {
        assertEquals(
                "map.cws:9",
                definition(
                        Editor.on(
                                "use \"1861.cws\" abstract scenario A { rebel { capital Atl|anta } } scenario B extends Sumter, A {}")));
    }

    @Test
    void aCityAndACommanderOfOneNameAreTwoThings() throws FileFailure {
        Editor editor = Editor.inVariant("rebel { army Jack|son at Jackson { 100 men  supply 1 } }");
        assertEquals(List.of("1862.cws", "1863.cws", "rosters.cws", "test.cws"), files(editor));
        assertEquals(
                1, editor.service().occurrences(editor.file(), editor.caret()).size());
    }

    @Test
    void eachSideHasItsOwnCommanders() throws FileFailure {
        String text =
                "roster U { Smith 1 } roster R { Smith 2 } abstract scenario S { union { commanders U army %s } rebel { commanders R army Smith } }";
        assertEquals(
                text.replace("U { Smith", "U { Jones").formatted("Jones"),
                renamed(Editor.on(text.formatted("Smi|th")), "Jones").text());
    }

    @Test
    void twoModsMayShareNames() throws FileFailure {
        Editor editor = new Editor()
                .open("a/map.cws", "map M { city Ash }")
                .open("a/s.cws", "use \"map.cws\" map N extends M { city Ash }")
                .open("b/map.cws", "map M { city Ash }")
                .open("b/s.cws", "use \"map.cws\" map N extends M { city A|sh }");
        assertEquals(List.of("b/map.cws", "b/s.cws"), files(editor));
    }

    @Test
    void aSwappedMapSharesOnlyTheCitiesThatInheritedTextNames() throws FileFailure {
        Editor editor = new Editor()
                .open("new.cws", "map New { city Ash  city Elm }")
                .open(
                        "s.cws",
                        "use \"old.cws\" use \"new.cws\" abstract scenario S { map Old  union { capital Ash } } abstract scenario T extends S { map New }");
        assertEquals(
                List.of("new.cws", "old.cws", "s.cws"),
                files(editor.open("old.cws", "map Old { city A|sh  city Elm }")));
        assertEquals(List.of("old.cws"), files(editor.open("old.cws", "map Old { city Ash  city E|lm }")));
    }

    @Test
    void renamesAcrossFilesAndLeavesThemSound() throws FileFailure {
        Editor before = Editor.on("");
        for (List<String> change : List.of(
                List.of("map.cws", "HarpersFerry", "Harpers"),
                List.of("rosters.cws", "McClellan", "Mac"),
                List.of("1861.cws", "Sumter {", "First {"),
                List.of("map.cws", "DividedStates", "Château"))) {
            Editor editor = renamed(
                    Editor.changing(change.get(0), change.get(1), "|" + change.get(1)),
                    change.get(2).split(" ")[0]);
            for (String file : List.of("map.cws", "rosters.cws", "1861.cws", "1862.cws")) {
                assertEquals(before.text(file).replace(change.get(1), change.get(2)), editor.text(file));
                assertEquals(List.of(), editor.service().diagnostics(Editor.FOLDER.resolve(file)));
            }
        }
    }

    @Test
    void keepsAQuotedNameQuoted() throws FileFailure {
        assertEquals(
                "supply S { division \"The \"\"Old\"\" Guard\" 3 battalions }",
                renamed(Editor.on("supply S { division \"1|st\" 3 battalions }"), "The \"Old\" Guard")
                        .text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            map M { city A|sh }                                           ~ St Louis ~ 'St Louis' cannot be a name
            map M { city A|sh }                                           ~ 1st      ~ '1st' cannot be a name
            map M { city A|sh } map N extends M { city Elm }              ~ Elm      ~ The name 'Elm' is taken, at test.cws:1.
            map M { city A|sh  city Elm { links none } }                  ~ none     ~ The name 'none' is taken
            use "map.cws" map |M {}                                       ~ DividedStates ~ The name 'DividedStates' is taken, at map.cws:8.
            use "1861.cws" scenario |V extends Sumter {}                  ~ spring1862 ~ That name gives an error
            use "1861.cws" scenario |V extends Sumter {}                  ~ CON      ~ That name gives an error
            abstract pdt P { nation fr|ench {} }                          ~ gauls    ~ That name gives an error
            map M { city A|sh  city Elm { linkz Ash } }                   ~ Oak      ~ Mend the mistake near test.cws:1 first
            map M { ci|ty Ash }                                           ~ Oak      ~ There is no name here
            map M { city Ash { links E|lm } }                             ~ Oak      ~ Nothing has the name 'Elm'.
            """)
    void refusesWhatWouldChangeTheMeaning(String text, String name, String reason) {
        String message = assertThrows(RenameRefused.class, () -> {
                    Editor editor = Editor.on(text);
                    editor.service().rename(editor.file(), editor.caret(), name);
                })
                .getMessage();
        assertTrue(message.startsWith(reason), message);
    }

    @Test
    void movingAFileChangesTheLinesThatLeadToItAndThoseInIt() throws FileFailure {
        Editor editor = moved(Editor.on("use \"..\\civil-war\\1861.cws\""), "1861.cws", "old/first.cws");
        assertEquals("use \"old\\first.cws\"", editor.text());
        assertEquals(
                List.of("use \"../map.cws\"", "use \"../rosters.cws\""),
                editor.text("1861.cws").lines().limit(2).toList());
        assertEquals(
                "use \"old/first.cws\"",
                editor.text("1862.cws").lines().findFirst().orElseThrow());
    }

    @Test
    void movingAFolderLeavesThePathsWithinItAlone() throws FileFailure {
        Editor editor = moved(
                new Editor()
                        .open("mod/a.cws", "")
                        .open("mod/b.cws", "use \"./a.cws\" use \"../mod/a.cws\" use \"gone.cws\"")
                        .open("top.cws", "use \"mod/b.cws\""),
                "mod",
                "other");
        assertEquals("use \"other/b.cws\"", editor.text());
        assertEquals("use \"./a.cws\" use \"a.cws\" use \"gone.cws\"", editor.text("mod/b.cws"));
    }

    private static Editor moved(Editor editor, String from, String to) {
        return editor.apply(editor.service().useEdits(Map.of(Editor.FOLDER.resolve(from), Editor.FOLDER.resolve(to))));
    }

    static Editor renamed(Editor editor, String name) {
        try {
            return editor.apply(editor.service().rename(editor.file(), editor.caret(), name));
        } catch (RenameRefused refused) {
            throw new AssertionError(refused);
        }
    }

    private static String definition(Editor editor) {
        return editor.service()
                .definition(editor.file(), editor.caret())
                .map(link -> Editor.place(link.target()))
                .orElse("");
    }

    private static List<String> files(Editor editor) {
        return editor.service().references(editor.file(), editor.caret()).stream()
                .map(reference -> Editor.place(reference.span()).split(":")[0])
                .distinct()
                .toList();
    }
}
