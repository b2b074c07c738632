package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An injector would double the time that a command takes. */
class StartUpTest {
    @Test
    void aBuildCreatesNoInjector(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("classes.txt");
        Process build = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "org.cws.dsl.cli.Main",
                        "build",
                        Checkout.EXAMPLES.resolve("civil-war").toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertEquals(0, build.waitFor());
        String loaded = Files.readString(log, StandardCharsets.ISO_8859_1);
        assertTrue(loaded.contains("org.cws.dsl.cws.impl.CityElementImpl"));
        assertFalse(loaded.contains("com.google.inject.internal"));
    }
}
