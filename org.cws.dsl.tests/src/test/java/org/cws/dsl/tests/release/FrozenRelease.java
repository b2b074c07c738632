package org.cws.dsl.tests.release;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Project;

/** The files that release 0.1.0 read and wrote. Their README says what each is. */
final class FrozenRelease {
    static final Project FILES = new Project(Checkout.RESOURCES.resolve("release-0.1.0"));

    private FrozenRelease() {}

    static void copy(String folder, Path target) throws IOException {
        for (Map.Entry<String, String> file : FILES.snapshot(folder).entrySet()) {
            Path copy = target.resolve(file.getKey());
            Files.createDirectories(copy.getParent());
            Files.writeString(copy, file.getValue(), StandardCharsets.ISO_8859_1);
        }
    }
}
