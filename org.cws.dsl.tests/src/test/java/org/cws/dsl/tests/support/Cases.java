package org.cws.dsl.tests.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;

/**
 * The faulty inputs under diagnostics/TOPIC. A case is a file or a folder, with what a check prints in CASE.expected
 * beside it. Names that begin with _ are shared by the cases.
 */
public final class Cases {
    public static final Path FOLDER = Checkout.RESOURCES.resolve("diagnostics");
    private static final String EXPECTED = "expected";

    private Cases() {}

    public static List<Path> all() throws FileFailure {
        return entries().stream()
                .filter(path -> !FileNames.hasExtension(path, EXPECTED)
                        && !path.getFileName().toString().startsWith("_"))
                .toList();
    }

    public static Path expected(Path input) {
        return input.resolveSibling(FileNames.stem(input) + "." + EXPECTED);
    }

    /** What is expected of all the cases, and of those that a test makes by spoiling sound files. */
    public static String printed() throws IOException, FileFailure {
        StringBuilder printed = new StringBuilder();
        for (Path path : entries()) {
            printed.append(FileNames.hasExtension(path, EXPECTED) ? Files.readString(path) : "");
        }
        return printed.toString();
    }

    private static List<Path> entries() throws FileFailure {
        List<Path> entries = new ArrayList<>();
        for (Path topic : SourceFinder.entries(FOLDER)) {
            entries.addAll(SourceFinder.entries(topic));
        }
        return entries;
    }
}
