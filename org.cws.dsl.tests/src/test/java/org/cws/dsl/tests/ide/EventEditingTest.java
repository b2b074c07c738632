package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an editor does for events. */
class EventEditingTest {
    private static final String VARIANT = "use \"events.cws\"\nevents V extends HomeFront {\n%s\n}\n";

    private static Editor in(String marked) throws FileFailure {
        return Editor.on(VARIANT.formatted(marked));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            event Draft { if | }                        ; year, month, cities, realism, roll, once
            event Draft { if year is 1863 and ci| }     ; cities
            event Draft { if realism | }                ; is on, is off
            event Draft { if month | }                  ; is, is after, is before, is at least, is at most
            event Draft { if month is after Ma| }       ; March, May
            event Draft { if cities are at | }          ; least 20, most 20
            event Draft { if roll is above 5| }         ; 5%
            event Draft { instead Harvest if re| }      ; realism
            event Draft { instead Dra| }                ; DraftRiots
            event Draft { then Res| }                   ; Resolve
            event Draft { favors | }                    ; union, rebel
            chance 5% x |                               ; weight, years since, balance, balance above, year
            """)
    void offersWhatCarriesOn(String marked, String labels) throws FileFailure {
        assertEquals(labels, String.join(", ", in(marked).labels()));
    }

    @Test
    void aConditionIsWrittenByChoosing() throws FileFailure {
        Editor editor = in("event Ferries { | }")
                .accept("if")
                .accept("month")
                .accept("is after")
                .accept("May");

        assertEquals(VARIANT.formatted("event Ferries { if month is after May }"), editor.text());
        assertEquals(List.of(), editor.codes());
    }

    @Test
    void offersNoSecondEffect() throws FileFailure {
        List<String> labels = in("event Draft {\n points 5\n |\n}").labels();

        assertTrue(labels.contains("enemy_points"));
        assertFalse(labels.contains("cash"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            event Draft { i|f month is after May and realism is on } ; In the file: month above 5, realism at least 1
            event Draft { enemy_armies_shr|ink 8% }                  ; In the file: a factor of 0.92
            event Draft { then Res|olve }                            ; In the file: [resolve], event 9 of 13
            event Draft { then Res|olve }                            ; Follows: Draft, HomeGuard
            """)
    void hoversSayWhatTheFileGets(String marked, String fact) throws FileFailure {
        String hover = in(marked).hover();

        assertTrue(hover.lines().anyMatch(fact::equals), hover);
    }

    @Test
    void renameFollowsInsteadThenAndPlacements() throws Exception {
        String body = "event Ferries after %1$s { instead %1$s if year is 1863  then %1$s }";
        Editor editor = in(body.formatted("DraftRiots").replace("then D", "then |D"));
        String base = editor.text("events.cws");

        editor.apply(editor.service().rename(editor.file(), editor.caret(), "year"));

        assertEquals(VARIANT.formatted(body.formatted("year")), editor.text());
        assertEquals(base.replace("DraftRiots", "year"), editor.text("events.cws"));
    }

    @Test
    void aFixPlacesANewEventWhereItCanHappen() throws FileFailure {
        String event = "event Late%s { favors rebel  chance 5%%  text \"Late\" }";
        Editor editor = in(event.formatted("")).fix("Place it before CampDrill");

        assertEquals(VARIANT.formatted(event.formatted(" before CampDrill")), editor.text());
        assertEquals(List.of(), editor.codes());
    }
}
