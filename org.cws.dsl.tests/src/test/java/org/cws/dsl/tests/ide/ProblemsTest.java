package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    @Test
    void unsavedEditsCountForTheFilesThatUseThem() throws FileFailure {
        Editor editor = Editor.changing("rosters.cws", "Grant ", "Ulysses ");
        assertEquals(List.of("1862.cws:19 unknown-name"), shown(editor, "1862.cws"));
    }

    @Test
    void aMapShowsOnceWhatItsScenariosFindInIt() throws FileFailure {
        Editor editor = Editor.changing("map.cws", "income 20", "income 0");
        assertEquals(List.of("map.cws:10 unusual-value"), shown(editor, "map.cws"));
        assertEquals(List.of(), shown(editor, "1862.cws"));
    }

    @Test
    void whatAVariantBreaksInItsBaseShowsInBothFiles() throws FileFailure {
        Editor editor = Editor.inVariant("map { city StLouis { owner rebel } }");
        assertEquals(List.of("test.cws:2 army-abroad"), shown(editor, "test.cws"));
        assertEquals(List.of("1861.cws:20 army-abroad"), shown(editor, "1861.cws"));
    }

    @Test
    void aRemovalIsMarkedOnlyInTheVariant() throws FileFailure {
        Editor editor = Editor.inVariant("union { commanders { remove Lyon  Other 5 } }");
        assertEquals(List.of("test.cws:3 unknown-name"), shown(editor, "test.cws"));
        assertEquals(List.of(), shown(editor, "1861.cws"));
    }

    @Test
    void aNameThatAnotherFileGeneratesIsAClash() throws FileFailure {
        assertEquals(
                List.of("output-clash"),
                Editor.on("use \"1861.cws\" scenario SPRING1862 extends Sumter {}")
                        .codes());
    }

    @Test
    void addsAMissingUse() throws FileFailure {
        assertEquals(
                "use \"1861.cws\"\r\n\r\nscenario V extends Sumter {}\r\n",
                Editor.on("scenario V extends Sumter {}\r\n")
                        .fix("Add use \"1861.cws\"")
                        .text());
        assertEquals(
                "use \"rosters.cws\" // both\nuse \"map.cws\"\nabstract scenario V { map DividedStates }",
                Editor.on("use \"rosters.cws\" // both\nabstract scenario V { map DividedStates }")
                        .fix("Add use \"map.cws\"")
                        .text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            union { army Grant }                      ~ Add at, strength and supply ~ union { army Grant at Cincinnati { 20_000 men  supply 5 } }
            union { army Pope at StLouis {} }         ~ Add strength and supply     ~ union { army Pope at StLouis { 20_000 men  supply 5 } }
            union { army Pope { 900 men } }           ~ Add at and supply           ~ union { army Pope at Cincinnati { 900 men  supply 5 } }
            union { capital Washingtn }               ~ Change to Washington        ~ union { capital Washington }
            union { railroad 40_050 men }             ~ Change to 40_100 men        ~ union { railroad 40_100 men }
            map { city Mobile { add link oneway Jacksonville } } ~ Make the road two-way ~ map { city Mobile { add link Jacksonville } }
            """)
    void mendsAScenario(String body, String title, String mended) throws FileFailure {
        Editor editor = Editor.inVariant(body).fix(title);
        assertEquals(Editor.VARIANT.formatted(mended), editor.text());
        assertEquals(List.of(), editor.codes());
    }

    @Test
    void addsAPropertyOnALineOfItsOwnWhereTheBlockHasLines() throws FileFailure {
        String whole = Editor.on("").text("1861.cws");
        Editor editor = Editor.changing("1861.cws", "        cash 80\n", "").fix("Add cash");
        assertEquals(
                whole.replace("        cash 80\n", "").replace("wooden 2 }\n", "wooden 2 }\n        cash 100\n"),
                editor.text());
    }

    @Test
    void fillsAnEmptyTableUntilNothingIsMissing() throws FileFailure {
        Editor editor = Editor.on("pdt X for NIR {}");
        for (int round = 0; round < 10 && editor.codes().contains("missing-property"); round++) {
            editor.apply(editor.fixes().get(0).edits());
        }
        assertEquals(
                List.of(),
                editor.service().diagnostics(editor.file()).stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::message)
                        .toList());
    }

    @Test
    void addsToAnAnnotationThatIsThere() throws FileFailure {
        Editor editor = Editor.inVariant("map {\n  @allow(one-way-link)\n  city Atlanta { income 0 }\n}")
                .fix("Add @allow(unusual-value)");
        assertEquals(
                Editor.VARIANT.formatted(
                        "map {\n  @allow(one-way-link, unusual-value)\n  city Atlanta { income 0 }\n}"),
                editor.text());
    }

    @Test
    void offersToSilenceOnlyAfterEveryFixThatMends() throws FileFailure {
        Editor editor = Editor.inVariant("map { city Atlanta { income 0 } } rebel { cash 0 }");
        assertEquals(
                List.of("Change to 1", "Add @allow(unusual-value)", "Add @allow(raid-crash)"),
                editor.service().remedies(editor.file(), editor.service().diagnostics(editor.file())).stream()
                        .map(remedy -> remedy.fix().title())
                        .toList());
    }

    @Test
    void fixesAllOfAKindInOneEdit() throws FileFailure {
        String cities = "map { city Atlanta \"%s\"  city Mobile \"%s\" { income 0 } }";
        Editor editor = Editor.inVariant(cities.formatted("Atlanta Junction", "Mobile Harbour"));
        List<Fix> fixes = editor.service()
                .fixes(editor.service().diagnostics(editor.file()).get(0));
        assertTrue(fixes.get(1).title().startsWith("Fix all 2 in this file"), fixes.toString());
        editor.open("test.cws", TextEdit.apply(editor.text(), fixes.get(1).edits()));
        assertEquals(
                List.of("unusual-value"),
                editor.service().diagnostics(editor.file()).stream()
                        .map(left -> left.code().id())
                        .toList());
    }

    @Test
    void findsNoFixForAStaleDiagnostic() throws FileFailure {
        Editor editor = Editor.inVariant("union { capital |Washingtn }");
        Diagnostic stale = editor.service().diagnostics(editor.file()).get(0);
        assertEquals(List.of(), editor.open("test.cws", "").service().fixes(stale));
    }

    /** Whatever can be allowed in the golden cases has a fix, and none of the fixes that the editor adds spoils the text. */
    @Test
    void theEditorsOwnFixesMendTheGoldenCases() throws FileFailure {
        List<String> failures = new ArrayList<>();
        for (Path file : SourceFinder.find(List.of(Cases.FOLDER))) {
            Editor editor = new Editor();
            List<Diagnostic> before = editor.service().diagnostics(file);
            for (Diagnostic diagnostic : before) {
                List<Fix> added = editor.service().fixes(diagnostic).stream()
                        .filter(fix -> !diagnostic.details().fixes().contains(fix))
                        .toList();
                // How a file was saved is no property of a declaration in it.
                if (!diagnostic.isFirmError()
                        && added.isEmpty()
                        && !SavingCodes.ALL.codes().contains(diagnostic.code())) {
                    failures.add(file.getFileName() + ": nothing for " + diagnostic.message());
                }
                for (Fix fix : added) {
                    List<Diagnostic> after =
                            new Editor().apply(fix.edits()).service().diagnostics(file);
                    if (count(after, diagnostic.message()) >= count(before, diagnostic.message())
                            || syntaxErrors(after) > syntaxErrors(before)) {
                        failures.add(file.getFileName() + ": " + fix.title() + " leaves " + diagnostic.message());
                    }
                }
            }
        }
        assertEquals("", String.join("\n", failures));
    }

    private static long count(List<Diagnostic> diagnostics, String message) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.message().equals(message))
                .count();
    }

    private static long syntaxErrors(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.code() == LanguageCodes.SYNTAX)
                .count();
    }

    private static List<String> shown(Editor editor, String name) {
        return editor.service().diagnostics(Editor.FOLDER.resolve(name)).stream()
                .map(diagnostic -> Editor.place(diagnostic.span()) + " "
                        + diagnostic.code().id())
                .toList();
    }
}
