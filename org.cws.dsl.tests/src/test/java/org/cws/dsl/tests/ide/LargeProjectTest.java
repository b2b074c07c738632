package org.cws.dsl.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.api.Test;

/** A base with many variants shows its own problems before theirs. */
class LargeProjectTest {
    private static final int VARIANTS = 30;

    private static Editor withVariants(Editor editor, String body) throws FileFailure {
        String name = editor.file().getFileName().toString();
        for (int number = 0; number < VARIANTS; number++) {
            editor.edit(
                    "v" + number + ".cws",
                    Editor.VARIANT.replace(" V ", " V" + number + " ").formatted(body));
        }
        return editor.edit(name, editor.text(name));
    }

    private static List<String> early(Editor editor) {
        return editor.service().earlyDiagnostics(editor.file()).orElseThrow().stream()
                .map(found -> found.code().id())
                .toList();
    }

    @Test
    void aBaseShowsItsOwnMistakeEarly() throws FileFailure {
        assertEquals(
                List.of("unknown-name"),
                early(withVariants(Editor.changing("1861.cws", "capital Richmond", "capital Richmund"), "")));
    }

    @Test
    void whatOnlyItsVariantsBreakFollowsLater() throws FileFailure {
        Editor editor = withVariants(Editor.changing("1861.cws", "", ""), "map { city Richmond { owner union } }");
        assertEquals(List.of(), early(editor));
        assertFalse(editor.codes().isEmpty());
    }

    @Test
    void aMapIsJudgedInAScenarioThatUsesIt() throws FileFailure {
        Editor editor = withVariants(new Editor().edit("part.cws", "map Part { city Ash at 300, 200 }"), "");
        assertTrue(early(editor).contains("missing-property"));
        editor.edit("user.cws", "use \"part.cws\" scenario User { map Part { city Ash { income 1  owner union } } }");
        assertFalse(early(editor.edit("part.cws", editor.text("part.cws"))).contains("missing-property"));
    }

    @Test
    void theLaterWorkCanBeCancelled() throws FileFailure {
        Editor editor = withVariants(Editor.changing("1861.cws", "", ""), "");
        AtomicInteger steps = new AtomicInteger();
        editor.service()
                .frozen(editor.file(), () -> steps.incrementAndGet() < 0)
                .diagnostics(editor.file());
        LanguageService cancelledAtTheLastStep =
                editor.service().frozen(editor.file(), () -> steps.decrementAndGet() == 0);
        assertThrows(CancellationException.class, () -> cancelledAtTheLastStep.diagnostics(editor.file()));
    }

    @Test
    void aSmallProjectAnswersOnce() {
        Editor editor = new Editor().edit("alone.cws", "map M {}");
        assertEquals(Optional.empty(), editor.service().earlyDiagnostics(editor.file()));
    }
}
