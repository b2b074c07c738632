package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DistributionTest {
    private static final String VERSION = System.getProperty("cws.version");

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException {
        home = folder.resolve("Outils d'été");
        try (FileSystem zip =
                        FileSystems.newFileSystem(Path.of("../../org.cws.dsl.cli/target/cws-" + VERSION + ".zip"));
                Stream<Path> entries = Files.walk(zip.getPath("cws-" + VERSION))) {
            for (Path entry : entries.toList()) {
                Files.copy(
                        entry,
                        home.resolve(
                                zip.getPath("cws-" + VERSION).relativize(entry).toString()));
            }
        }
    }

    @Test
    void buildsTheExamplesInTheCLocaleAndLeavesItsOwnFolderAlone() throws Exception {
        List<Path> unpacked = files(home);
        Path cache = folder.resolve("cache");
        Path output = folder.resolve("Scénarios générés");
        Run.of(cws(cache, "build", home.resolve("examples").toString(), "-o", output.toString()));
        assertFalse(files(output).isEmpty());
        assertEquals(unpacked, files(home));

        // With this option Java refuses to start unless it can use the archive.
        ProcessBuilder sharing = cws(cache, "check", home.resolve("examples").toString());
        sharing.environment().put("CWS_JAVA_OPTS", "-Xshare:on -Xlog:class+load");
        String loaded = Run.of(sharing).out();
        assertTrue(loaded.contains("org.cws.dsl.cli.Main source: shared objects file"));
        assertTrue(loaded.contains("org.cws.dsl.cli.InputPaths source: shared objects file"), "only check loads it");
    }

    @Test
    void runsQuietlyWhereNoCacheCanBeMade() throws Exception {
        Run run = Run.of(cws(Files.createFile(folder.resolve("not a folder")), "--version"));
        assertTrue(run.out().lines().findFirst().orElseThrow().contains(VERSION), run.out());
        assertEquals("", run.err());
    }

    @Test
    void carriesTheLicences() throws IOException {
        assertTrue(Files.readString(home.resolve("LICENSE")).startsWith("Eclipse Public License - v 2.0"));
        assertTrue(files(home.resolve("licenses")).stream()
                .anyMatch(file -> file.toString().matches(".*poi.*NOTICE")));
    }

    private static ProcessBuilder cws(Path cache, String... arguments) {
        List<String> command = new ArrayList<>(
                OS.WINDOWS.isCurrentOs()
                        ? List.of(home.resolve("bin/cws.cmd").toString())
                        : List.of("sh", home.resolve("bin/cws").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("LANG|LC_.*|CWS_.*|.*JAVA.*_OPTIONS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", cache.toString());
        builder.environment().put("LOCALAPPDATA", cache.toString());
        return builder;
    }

    private static List<Path> files(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
