package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that a command must not do when it starts. */
class StartUpTest {
    /** An injector would double the time that a command takes. */
    @Test
    void aBuildCreatesNoInjectorAndLoadsNoMimeTypes(@TempDir Path folder) throws Exception {
        String loaded =
                loadedBy(folder, "build", Checkout.EXAMPLES.resolve("civil-war").toString());
        assertTrue(loaded.contains("org.cws.dsl.cws.impl.CityElementImpl"));
        assertFalse(loaded.contains("com.google.inject.internal"));
        assertFalse(loaded.contains("sun.net.www.MimeTable"));
    }

    /** Another thread sets up EMF while a command is described, and two at once could deadlock. */
    @Test
    void describingTheCommandsLeavesEmfAlone(@TempDir Path folder) throws Exception {
        String loaded = loadedBy(folder, "--version");
        assertTrue(loaded.contains("org.cws.dsl.cli.CheckCommand"));
        assertFalse(loaded.contains("org.eclipse.emf.ecore.impl"));
    }

    private static String loadedBy(Path folder, String... arguments) throws Exception {
        Path log = folder.resolve("classes.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                "org.cws.dsl.cli.Main"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertEquals(0, process.waitFor());
        return Files.readString(log, StandardCharsets.ISO_8859_1);
    }
}
