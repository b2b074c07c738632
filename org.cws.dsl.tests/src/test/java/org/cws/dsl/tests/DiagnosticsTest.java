package org.cws.dsl.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.tests.support.Cases;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Checks each case, and compares all that is printed with what is expected. */
class DiagnosticsTest {
    @TestFactory
    Stream<DynamicTest> printsExactlyWhatIsExpected() throws FileFailure {
        return Cases.all().stream()
                .map(path ->
                        DynamicTest.dynamicTest(Cases.FOLDER.relativize(path).toString(), () -> {
                            Run run = Run.in(
                                    path.getParent(),
                                    "check",
                                    path.getFileName().toString());
                            assertNotEquals(2, run.status(), run.err());
                            Golden.assertMatches(Cases.expected(path), run.err());
                        }));
    }

    @Test
    void everyCodeHasACase() throws Exception {
        String printed = Cases.printed();
        assertEquals(
                List.of(),
                Formats.LANGUAGE.codes().stream()
                        .map(Code::id)
                        .filter(id -> !printed.contains("[" + id + "]:"))
                        .toList());
    }

    @Test
    void noTwoCodesShareAnId() {
        List<String> ids = Formats.LANGUAGE.codes().stream().map(Code::id).toList();
        assertEquals(ids.stream().distinct().toList(), ids);
    }
}
