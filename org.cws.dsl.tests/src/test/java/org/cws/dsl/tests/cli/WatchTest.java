package org.cws.dsl.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.cws.dsl.cli.Console;
import org.cws.dsl.cli.Main;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code cws build --watch}, running beside the test. */
class WatchTest {
    private final BlockingQueue<String> rounds = new LinkedBlockingQueue<>();

    @Test
    void followsEditsErrorsNewFilesAndDeletions(@TempDir Path folder) throws Exception {
        Project project = Project.withExamples(folder);
        project.write("mods/a.cws", "use \"../1861.cws\" scenario A extends Sumter { }");
        StringWriter printed = new StringWriter() {
            @Override
            public void flush() {
                if (toString().contains("Watching")) {
                    rounds.add(toString().replace("\r", "").replace('\\', '/'));
                    getBuffer().setLength(0);
                }
            }
        };
        Console console = new Console(folder, new PrintWriter(printed), new PrintWriter(printed), false);
        Thread watcher = new Thread(() -> Main.run(console, "build", "mods", "--watch"));
        watcher.start();
        try {
            assertEquals("scenario A: 4 files in generated/A\n", nextRound());
            save(project, "mods/new/b.cws", "use \"../../1861.cws\" scenario B extends Sumter { union { cash } }");
            assertTrue(nextRound()
                    .endsWith(
                            "1 error. To learn more: cws explain syntax\nscenario B: not built, because of errors\n"));
            save(project, "mods/new/b.cws", "use \"../../1861.cws\" scenario B extends Sumter { }");
            assertEquals("scenario B: 4 files in generated/B\n", nextRound());
            save(project, "rosters.cws", project.read("rosters.cws").replace("Patterson ", "Patterson \"Bob\" "));
            assertEquals("scenario A: 4 files in generated/A\nscenario B: 4 files in generated/B\n", nextRound());
            assertTrue(project.read("generated/B/CWSLEAD.DAT").contains("Bob,2"));
            Files.delete(project.path("mods/a.cws"));
            assertEquals("A is no longer in any .cws file; its folder is left as it is\n", nextRound());
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    /** In one step, so that the watcher cannot see half a file. */
    private static void save(Project project, String name, String text) throws FileFailure {
        SafeOutput.write(project.path(name), text.getBytes(StandardCharsets.UTF_8));
    }

    private String nextRound() throws InterruptedException {
        String round = rounds.poll(2, TimeUnit.MINUTES);
        assertNotNull(round, "the watcher did not react");
        return round.replace("Watching for changes. Ctrl+C stops.\n", "");
    }
}
