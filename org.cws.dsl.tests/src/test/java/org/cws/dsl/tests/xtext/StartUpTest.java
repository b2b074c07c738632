package org.cws.dsl.tests.xtext;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.parser.antlr.internal.InternalCwsLexer;
import org.cws.dsl.tests.support.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that a command must not do when it starts. */
class StartUpTest {
    @Test
    void theLexerUnpacksEqualTablesOnce() throws Exception {
        List<short[]> rows = new ArrayList<>();
        for (Field field : InternalCwsLexer.class.getDeclaredFields()) {
            if (field.getType() == short[][].class) {
                field.setAccessible(true);
                rows.addAll(List.of((short[][]) field.get(null)));
            }
        }
        long different = rows.stream().map(ShortBuffer::wrap).distinct().count();
        assertTrue(different < rows.size());
        assertEquals(different, rows.stream().distinct().count());
    }

    /** An injector would double the time that a command takes. */
    @Test
    void aBuildCreatesNoInjectorAndLoadsNoMimeTypes(@TempDir Path folder) throws Exception {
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
        assertFalse(loaded.contains("sun.net.www.MimeTable"));
    }
}
