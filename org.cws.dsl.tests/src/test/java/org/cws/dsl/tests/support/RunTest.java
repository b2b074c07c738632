package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** What the tests do to output on Windows. */
class RunTest {
    @Test
    void onlyTheBackslashesOfPathsBecomeSlashes() {
        assertEquals(
                "--> mods/a.cws \"file\": \"mods/b.cws\" one of \\ / : \\\"x\\\" a\\u202e",
                Run.withForwardSlashes("--> mods\\a.cws \"file\": \"mods\\\\b.cws\" one of \\ / : \\\"x\\\" a\\u202e"));
    }
}
