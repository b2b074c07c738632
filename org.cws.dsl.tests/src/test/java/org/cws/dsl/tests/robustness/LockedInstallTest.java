package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.install.InstallPlan;
import org.cws.dsl.install.Installation;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FolderLock;
import org.cws.dsl.tests.support.ListedGame;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs into one game take turns, within a process and between processes. */
class LockedInstallTest {
    private Project project;
    private Map<String, String> shipped;

    /** A process that holds the lock of a folder until it is killed. */
    public static final class Holder {
        private Holder() {}

        public static void main(String[] arguments) throws Failure {
            FolderLock.during(Path.of(arguments[0]), () -> {
                System.out.println("locked");
                while (true) {
                    LockSupport.park();
                }
            });
        }
    }

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException, FileFailure {
        project = ListedGame.in(folder);
        shipped = project.game("game");
    }

    @Test
    void installsThatWerePlannedTogetherLoseNoLineAndNoOriginal() throws Exception {
        List<String> names = List.of("A", "B", "C", "D", "E", "F");
        List<Callable<Installation>> installs = new ArrayList<>();
        for (String name : names) {
            installs.add(plan(name)::carryOut);
        }
        ExecutorService threads = Executors.newFixedThreadPool(names.size());
        try {
            for (Future<Installation> install : threads.invokeAll(installs)) {
                install.get();
            }
        } finally {
            threads.shutdown();
        }
        assertEquals(
                names.stream().map(name -> "\"%1$s\", \"%1$s\"".formatted(name)).toList(),
                project.read(ListedGame.LIST).lines().skip(2).sorted().toList());
        project.run("restore", "game").succeeded();
        assertEquals(shipped, project.game("game"));
    }

    @Test
    void theLockOfAnotherProcessHoldsUntilThatIsKilled() throws Exception {
        Process holder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Holder.class.getName(),
                        project.path("game").toString())
                .start();
        try {
            assertEquals("locked", holder.inputReader().readLine());
            try (FileChannel file =
                    FileChannel.open(project.path("game/" + FolderLock.FILE), StandardOpenOption.WRITE)) {
                assertNull(file.tryLock());
            }
        } finally {
            holder.destroyForcibly().waitFor();
        }
        plan("Mod").carryOut();
        project.run("restore", "game").succeeded();
        assertEquals(shipped, project.game("game"));
    }

    private InstallPlan plan(String name) throws IOException, Failure {
        project.variant(name, "");
        return InstallPlan.of(
                SelectedDefinition.of(name + ".cws", project.folder(), new Workspace(Formats.LANGUAGE))
                        .definition()
                        .orElseThrow(),
                project.path("game"));
    }
}
