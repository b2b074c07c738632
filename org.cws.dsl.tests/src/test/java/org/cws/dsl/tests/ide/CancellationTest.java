package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;

/** The long questions, as the language server asks them on another thread. */
class CancellationTest {
    private final Editor editor = Editor.inVariant("map { city Atl|anta { income 3 } }");

    CancellationTest() throws FileFailure {}

    @Test
    void aSearchAndARenameStopOnceTheyAreCancelled() {
        assertThrows(CancellationException.class, () -> cancelledMidway().references(editor.file(), editor.caret()));
        assertThrows(CancellationException.class, () -> cancelledMidway().rename(editor.file(), editor.caret(), "Ash"));
    }

    @Test
    void aLaterEditDoesNotChangeTheAnswer() {
        List<Reference> before = editor.service().references(editor.file(), editor.caret());
        LanguageService frozen = editor.service().frozen(editor.file(), () -> false);
        editor.edit("test.cws", "");
        assertEquals(before, frozen.references(editor.file(), editor.caret()));
    }

    private LanguageService cancelledMidway() {
        AtomicInteger steps = new AtomicInteger();
        return editor.service().frozen(editor.file(), () -> steps.incrementAndGet() > 10);
    }
}
