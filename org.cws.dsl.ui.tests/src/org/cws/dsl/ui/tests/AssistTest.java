package org.cws.dsl.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.ui.Settings;
import org.cws.dsl.ui.tests.support.Editing;
import org.cws.dsl.ui.tests.support.Ui;
import org.cws.dsl.ui.tests.support.WorkbenchTest;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
