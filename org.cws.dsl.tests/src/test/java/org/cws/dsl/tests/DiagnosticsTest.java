package org.cws.dsl.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Golden;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Checks each case under diagnostics/TOPIC, which is a file or a folder, and compares all that is printed with
 * CASE.expected beside it. Names that begin with _ are shared by the cases.
 */
class DiagnosticsTest {
    private static final Path CASES = Checkout.RESOURCES.resolve("diagnostics");
    private static final String EXPECTED = "expected";

    private static List<Path> entries() throws FileFailure {
        List<Path> entries = new ArrayList<>();
        for (Path topic : SourceFinder.entries(CASES)) {
            entries.addAll(SourceFinder.entries(topic));
        }
        return entries;
    }

    @TestFactory
    Stream<DynamicTest> printsExactlyWhatIsExpected() throws FileFailure {
        return entries().stream()
                .filter(path -> !FileNames.hasExtension(path, EXPECTED)
                        && !path.getFileName().toString().startsWith("_"))
                .map(path -> DynamicTest.dynamicTest(CASES.relativize(path).toString(), () -> {
                    Run run =
                            Run.in(path.getParent(), "check", path.getFileName().toString());
                    assertNotEquals(2, run.status(), run.err());
                    Golden.assertMatches(path.resolveSibling(FileNames.stem(path) + "." + EXPECTED), run.err());
                }));
    }

    @Test
    void everyCodeHasACase() throws Exception {
        StringBuilder expected = new StringBuilder();
        for (Path path : entries()) {
            expected.append(FileNames.hasExtension(path, EXPECTED) ? Files.readString(path) : "");
        }
        assertEquals(
                List.of(),
                Formats.codes().stream()
                        .map(Code::id)
                        .filter(id -> expected.indexOf("[" + id + "]:") < 0)
                        .toList());
    }

    @Test
    void noTwoCodesShareAnId() {
        List<String> ids = Formats.codes().stream().map(Code::id).toList();
        assertEquals(ids.stream().distinct().toList(), ids);
    }
}
