package org.cws.dsl.tests.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where the tests find their input. They run in their module's folder. */
public final class Checkout {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    public static final Path EXAMPLES = ROOT.resolve("examples");
    public static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();

    private Checkout() {}

    /** A file of the games' real data, which is not ours to commit. Without it the test is skipped. */
    public static Path outsideData(String name) {
        Path path = ROOT.resolveSibling("shared/data").resolve(name);
        assumeTrue(Files.exists(path), "skipped, because ../shared/data/" + name + " is absent");
        return path;
    }
}
