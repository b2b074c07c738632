package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Pack;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.tests.support.Project;
import org.cws.dsl.tests.support.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A spoilt pack gives the definition that was packed, or a message and no file. The seeds are fixed. */
class PackFuzzTest {
    /** The directory of a zip file lies in about this many bytes at its end. */
    private static final int DIRECTORY = 700;

    private final Random random = new Random(Mutations.seed());
    private final Mutations mutations = new Mutations(random);
    private Project project;
    private Path sound;
    private Path spoilt;

    @BeforeEach
    void packAScenario(@TempDir Path folder) throws IOException {
        project = Project.withExamples(folder);
        project.variant("Mod", "tuning { cost_fort 350 }");
        project.run("pack", "Mod.cws", "-o", "sound.zip").succeeded();
        project.run("import", "sound.zip", "-o", "sound.cws", "--name", "Mod").succeeded();
        sound = project.path("sound.zip");
        spoilt = project.path("spoilt.zip");
    }

    @Test
    void spoiltBytes() throws IOException {
        byte[] whole = Files.readAllBytes(sound);
        Set<Integer> statuses = new TreeSet<>();
        for (int round = 0; round < Mutations.rounds(); round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            int reach = random.nextBoolean() ? Math.min(DIRECTORY, bytes.length) : bytes.length;
            bytes[bytes.length - 1 - random.nextInt(reach)] = (byte) random.nextInt();
            Files.write(spoilt, bytes);
            statuses.add(assertSameOrRefused());
        }
        assertEquals(Set.of(0, 2), statuses);
    }

    @Test
    void aSpoiltManifestInASoundZipFile() throws IOException {
        for (int round = 0; round < Mutations.rounds(); round++) {
            try (ZipInputStream in = new ZipInputStream(Files.newInputStream(sound));
                    ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(spoilt))) {
                out.setLevel(0);
                for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    out.write(
                            entry.getName().equals("cws-pack.txt")
                                    ? mutations.of(in.readAllBytes())
                                    : in.readAllBytes());
                }
            }
            assertSameOrRefused();
        }
    }

    @Test
    void aSpoiltSourceWithTheRightChecksum() throws IOException, FileFailure {
        Pack pack = Pack.read(sound);
        Set<Integer> statuses = new TreeSet<>();
        for (int round = 0; round < Mutations.rounds(); round++) {
            List<OutputFile> sources = new ArrayList<>(pack.sources());
            OutputFile victim = sources.remove(random.nextInt(sources.size()));
            String text = mutations.of(new String(victim.bytes(), StandardCharsets.UTF_8));
            sources.add(new OutputFile(victim.name(), text.getBytes(StandardCharsets.UTF_8)));
            Files.write(spoilt, new Pack(pack.definition(), pack.source(), sources).bytes());
            statuses.add(imported());
        }
        assertEquals(Set.of(0, 1, 2), statuses);
    }

    private int assertSameOrRefused() throws IOException {
        int status = imported();
        if (status == 0) {
            assertEquals(-1, Files.mismatch(project.path("sound.cws"), project.path("back.cws")));
        }
        return status;
    }

    private int imported() throws IOException {
        Files.deleteIfExists(project.path("back.cws"));
        Run run = project.run("import", "spoilt.zip", "-o", "back.cws", "--name", "Mod");
        assertEquals(run.status() == 0, Files.exists(project.path("back.cws")), run.err());
        assertTrue(run.status() == 0 || run.err().contains("spoilt.zip"), run.err());
        assertFalse(run.err().contains("internal error"), run.err());
        return run.status();
    }
}
