package org.cws.dsl.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Windows download under Wine, from a read-only folder. Maven runs it when it is given a Windows JDK. */
@Tag("wine")
class WindowsDownloadTest {
    private static final String TOP = "cws-" + System.getProperty("cws.version");
    private static final Path ZIP = Path.of("../org.cws.dsl.windows/target", TOP + "-windows.zip");
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    @TempDir
    static Path folder;

    private static Path home;
    private static Wine wine;
    private static Map<String, Long> builtOnLinux;

    @BeforeAll
    static void unpack() throws Exception {
        Path programs = folder.resolve("Jeux d'été [1815] (x86)");
        home = programs.resolve(TOP);
        Run.of(new ProcessBuilder("unzip", "-q", ZIP.toString(), "-d", programs.toString()));
        Run.of(new ProcessBuilder("chmod", "-R", "a-w", home.toString()));

        wine = new Wine(folder.resolve("prefix"), folder);
        Run.of(wine.command("cmd", "/c", "mkdir", "writable"));
        wine.command("cmd", "/c", "mkdir", "writable")
                .directory(home.toFile())
                .start()
                .waitFor();
        assertTrue(Files.exists(folder.resolve("writable")));
        assertFalse(Files.exists(home.resolve("writable")));

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path linux = folder.resolve("linux");
        Run.of(new ProcessBuilder(
                java,
                "-jar",
                "../../org.cws.dsl.cli/target/cws.jar",
                "build",
                "../../examples",
                "-o",
                linux.toString()));
        builtOnLinux = checksums(linux);
        assertTrue(builtOnLinux.containsKey("Sumter/CWS.INI"));
    }

    @AfterAll
    static void shutDown() throws Exception {
        wine.shutDown();
    }

    @Test
    void isSmallerThan130Megabytes() throws IOException {
        assertTrue(Files.size(ZIP) < 130_000_000, Files.size(ZIP) + " bytes");
    }

    @Test
    void holdsTheManualAndTheNotices() {
        assertEquals(
                List.of(),
                Stream.of(
                                "manual/guides/tutorial.html",
                                "LICENSE",
                                "licenses/THIRD-PARTY.txt",
                                "runtime/legal/java.base/LICENSE")
                        .filter(name -> !Files.isRegularFile(home.resolve(name)))
                        .toList());
    }

    @Test
    void bothProgramsHaveOurIconAndOnlyTheCommandLineAConsole() throws IOException {
        byte[] icon = Files.readAllBytes(Path.of("../org.cws.dsl.windows/cws.ico"));
        String lastImage = latin1(Arrays.copyOfRange(icon, icon.length - 1024, icon.length));
        for (String name : List.of("cws.exe", "cws-ide.exe")) {
            byte[] program = Files.readAllBytes(home.resolve(name));
            assertTrue(latin1(program).contains(lastImage), name);
            assertEquals(name.equals("cws.exe"), hasConsole(program), name);
        }
    }

    @Test
    void theCommandLineGeneratesTheSameBytesAsOnLinux() throws Exception {
        cws("build", Wine.nameOf(home.resolve("examples")), "-o", "Scénarios générés");
        assertEquals(builtOnLinux, checksums(folder.resolve("Scénarios générés")));
    }

    @Test
    void theCommandLineInstallsAndRestores() throws Exception {
        Path game = Files.createDirectory(folder.resolve("Guerre de Sécession"));
        List<String> names = List.of("CWS.INI", "CITIES.GRD", "CWSLEAD.DAT", "CWS.CFG");
        for (String name : names) {
            Files.copy(folder.resolve("linux/Spring1862").resolve(name), game.resolve(name));
        }
        Map<String, Long> original = checksums(game);
        assertNotEquals(builtOnLinux.get("Sumter/CWS.INI"), original.get("CWS.INI"));

        cws("install", Wine.nameOf(home.resolve("examples/civil-war/1861.cws")) + ":Sumter", "--to", Wine.nameOf(game));
        assertEquals(builtOnLinux.get("Sumter/CWS.INI"), checksums(game).get("CWS.INI"));

        cws("restore", Wine.nameOf(game));
        Map<String, Long> restored = checksums(game);
        restored.keySet().retainAll(names);
        assertEquals(original, restored);
    }

    @Test
    void theCommandLinePassesOnItsExitStatus() throws Exception {
        Files.writeString(folder.resolve("broken.cws"), "scenario A {");
        assertEquals(
                1,
                wine.command(program("cws.exe"), "check", "broken.cws").start().waitFor());
    }

    @Test
    void theWorkbenchBuildsTheExamplesAndLogsNoError() throws Exception {
        Path workspace = folder.resolve("Mes scénarios");
        Path printed = folder.resolve("workbench.txt");
        Process workbench = wine.command(program("cws-ide.exe"), "-data", Wine.nameOf(workspace))
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        Path generated = workspace.resolve("examples/generated");
        Instant limit = Instant.now().plus(PATIENCE);
        while (workbench.isAlive()
                && Instant.now().isBefore(limit)
                && !builtOnLinux.keySet().stream().map(generated::resolve).allMatch(Files::exists)) {
            workbench.waitFor(1, TimeUnit.SECONDS);
        }
        assertTrue(workbench.isAlive(), Files.readString(printed));
        wine.closeWindowsOf("cws-ide.exe");
        assertTrue(workbench.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), "the workbench does not close");

        Path log = workspace.resolve(".metadata/.log");
        String logged = Files.exists(log) ? Files.readString(log) : "";
        assertFalse(logged.lines().anyMatch(line -> line.matches("!ENTRY \\S+ 4 .*")), logged);
        assertEquals(0, workbench.exitValue());
        assertEquals(builtOnLinux, checksums(generated));
    }

    private static void cws(String... arguments) throws Exception {
        Run.of(wine.command(program("cws.exe"), arguments));
    }

    private static String program(String name) {
        return Wine.nameOf(home.resolve(name));
    }

    /** Reads the field Subsystem of the program's header. */
    private static boolean hasConsole(byte[] program) {
        ByteBuffer header = ByteBuffer.wrap(program).order(ByteOrder.LITTLE_ENDIAN);
        return header.getShort(header.getInt(0x3C) + 0x5C) == 3;
    }

    private static String latin1(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    /** Without the record that a build keeps in any folder but the usual one. */
    private static Map<String, Long> checksums(Path top) throws IOException {
        Map<String, Long> checksums = new TreeMap<>();
        try (Stream<Path> files = Files.walk(top)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.endsWith(".cws-build"))
                    .toList()) {
                CRC32 checksum = new CRC32();
                checksum.update(Files.readAllBytes(file));
                checksums.put(top.relativize(file).toString(), checksum.getValue());
            }
        }
        return checksums;
    }
}
