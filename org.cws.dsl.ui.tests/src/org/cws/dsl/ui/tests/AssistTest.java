package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssistTest extends WorkbenchTest {
    private static final String ASSIST = ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS;

    @Test
    void opensAsOneTypesAndCompletesACityWithItsFacts() throws Exception {
        Editing editing = openVariant();
        editing.after("cash 300").type("\narmy Grant at Cinc");
        Ui.untilEquals(List.of("Cincinnati"), editing::labels);
        ICompletionProposal city = editing.listed().get(0);
        assertTrue(city.getDisplayString().matches("Cincinnati .*union.*18.*"), city.getDisplayString());
        assertFalse(city.getAdditionalProposalInfo().isBlank());
        editing.type("\n");
        assertTrue(
                editing.text().contains("        cash 300\n        army Grant at Cincinnati\n    }"), editing.text());
    }

    @Test
    void offersOnlyFreeCommandersOfTheSide() throws Exception {
        Editing editing = open("base.cws", BASE);
        editing.after("cash 250").type("\narmy ");
        Ui.until("Grant is offered", () -> editing.labels().contains("Grant"));
        assertFalse(editing.labels().contains("McDowell"));
        assertFalse(editing.labels().contains("Lee"));
    }

    @Test
    void enterAfterAWholeWordBeginsALine() throws Exception {
        Editing editing = openVariant();
        editing.after("cash 300").type("\narmy Gran");
        Ui.untilEquals(List.of("Grant"), editing::labels);
        editing.type("t");
        Ui.untilEquals(List.of(), editing::labels);
        editing.type("\n");
        assertTrue(editing.text().contains("army Grant\n        \n"), editing.text());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSourceTypedKeyByKeyComesOutAsTyped(boolean slowly) throws Exception {
        openVariant();
        Editing editing = open("typed.cws", "");
        String text = "use \"base.cws\"\n\nscenario Typed extends Base {\n    union {\n        cash 30\n    }\n}\n";
        for (String line : text.lines().map(String::strip).toList()) {
            // A list is open two keys before the end, and a quick typist's Enter comes before the next one is ready.
            int pause = slowly ? line.length() : Math.max(0, line.length() - 2);
            editing.type(line.substring(0, pause));
            Ui.settle();
            editing.type(line.substring(pause) + "\n");
        }
        assertEquals(text, editing.text());
    }

    @Test
    void aRefusalGoesWhenTheCaretMovesOrTheTextChanges() throws Exception {
        Editing editing = open("note.cws", "// one two\n");
        for (Executable next : List.<Executable>of(() -> editing.after("two"), () -> editing.replace("two", "three"))) {
            editing.after("one");
            Ui.command(ASSIST);
            Ui.until("the refusal shows", () -> statusSays("There is nothing to suggest here."));
            assertDoesNotThrow(next);
            Ui.until("the refusal has gone", () -> !statusSays("There is nothing to suggest here."));
        }
    }

    private static boolean statusSays(String message) {
        return Ui.all(Ui.page().getWorkbenchWindow().getShell(), CLabel.class).stream()
                .anyMatch(label -> message.equals(label.getText()));
    }

    @Test
    void aSpaceAfterAWholeStatementClosesTheList() throws Exception {
        Editing editing = openVariant();
        editing.after("cash 300").type("\nrailroad 100 me");
        Ui.untilEquals(List.of("men"), editing::labels);
        editing.type("n ");
        Ui.settle();
        assertEquals(List.of(), editing.labels());
    }

    @Test
    void opensOnlyOnRequestIfSoPreferred() throws Exception {
        Settings.store().setValue(Settings.ASSIST_WHILE_TYPING, false);
        Editing editing = openVariant();
        editing.after("cash 300").type("\nrail");
        Ui.settle();
        assertEquals(List.of(), editing.labels());
        Ui.command(ASSIST);
        Ui.untilEquals(List.of("railroad"), editing::labels);
    }

    @Test
    void tabGoesThroughTheStopsOfATemplate() throws Exception {
        Editing editing = open("map.cws", "map Small {\n    \n}\n");
        editing.after("{\n    ");
        Ui.command(ASSIST);
        editing.choose("city");
        assertFalse(editing.selected().isEmpty());
        editing.type("Cairo\t120, 130\trebel");
        assertTrue(editing.text().contains("    city Cairo at 120, 130 { owner rebel "), editing.text());
    }

    @ParameterizedTest
    @CsvSource({"pdt, wea, weapon", "terrain, he, hex"})
    void servesTheOtherKinds(String kind, String typed, String expected) throws Exception {
        Editing editing = open("other.cws", kind + " Other {\n}\n");
        editing.after("{").type("\n" + typed);
        Ui.until(expected + " is offered", () -> editing.labels().contains(expected));
    }
}
