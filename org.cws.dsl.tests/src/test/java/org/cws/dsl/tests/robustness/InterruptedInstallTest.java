package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.cws.dsl.games.Formats;
import org.cws.dsl.install.ModdedGame;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FolderLock;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SafeOutput.Mover;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An install, also into subfolders, survives a kill at any step and a file that another program holds. */
class InterruptedInstallTest {
    private static final List<OutputFile> MOD = Stream.of(
                    "A.DAT", "scenarios/LIST.LST", "scenarios/Mine/deep/B.DAT", "Z.DAT")
            .map(name -> OutputFile.text(name, "mod", StandardCharsets.UTF_8))
            .toList();

    private Project project;
    private Path game;
    private Map<String, String> originals;

    @BeforeEach
    void setUpAGame(@TempDir Path folder) throws IOException {
        project = new Project(folder);
        game = project.path("game");
        for (String name : List.of("a.dat", "SCENARIOS/list.lst", "SCENARIOS/Shipped/B.DAT", "Z.DAT")) {
            project.write("game/" + name, "first " + name);
        }
        originals = project.game("game");
    }

    /** Copies the game before each move, drafts and all, which is what a kill at that moment would leave. */
    private Mover photographer(List<String> copies) {
        return (draft, target) -> {
            String copy = "killed" + copies.size();
            for (Map.Entry<String, String> file : project.snapshot("game").entrySet()) {
                project.write(copy + "/" + file.getKey(), file.getValue());
            }
            copies.add(copy);
            return Mover.ATOMIC.move(draft, target);
        };
    }

    private void assertRestores(String name) throws Exception {
        new ModdedGame(project.path(name)).restore(Formats.ALL);
        assertEquals(originals, project.game(name), name);
        assertFalse(Files.exists(project.path(name + "/SCENARIOS/Mine")), name);
    }

    @Test
    void aKillAtAnyStepShowsAndCanBeUndone() throws Exception {
        List<String> copies = new ArrayList<>();
        ModdedGame watched = new ModdedGame(game, photographer(copies));
        watched.put(MOD, List.of());
        watched.restore(Formats.ALL);
        int noticed = 0;
        for (String copy : copies) {
            boolean shows = new ModdedGame(project.path(copy)).interruption().isPresent();
            Map<String, String> files = project.game(copy);
            files.remove(FolderLock.FILE);
            assertTrue(
                    shows
                            || files.equals(originals)
                            || !files.containsValue("first a.dat") && !files.containsValue("first Z.DAT"),
                    copy);
            noticed += shows ? 1 : 0;
            assertRestores(copy);
        }
        assertEquals(9, noticed, "before each of 4 moves in and 3 back, and before both ends");
    }

    @Test
    void aKilledInstallIsFinishedByTheNext() throws Exception {
        List<String> copies = new ArrayList<>();
        new ModdedGame(game, photographer(copies)).put(MOD, List.of());
        for (String copy : copies) {
            ModdedGame killed = new ModdedGame(project.path(copy));
            boolean shows = killed.interruption().isPresent();
            assertEquals(
                    shows
                            ? List.of(
                                    "the last install or restore was interrupted; this install has replaced all that it left")
                            : List.of(),
                    killed.put(MOD, List.of()).warnings());
            assertEquals(project.game("game"), project.game(copy));
            assertEquals(Optional.empty(), killed.interruption());
            assertRestores(copy);
        }
    }

    @Test
    void aCreatedFolderStaysIfThePlayerHasFilesInIt() throws Exception {
        new ModdedGame(game).put(MOD, List.of());
        project.write("game/SCENARIOS/Mine/SAVED.GAM", "played");
        assertEquals(
                List.of("the folder " + Path.of("SCENARIOS/Mine")
                        + " stays, as it holds files that no install put there"),
                new ModdedGame(game).restore(Formats.ALL).warnings());
        assertEquals(Map.of("SAVED.GAM", "played"), project.snapshot("game/SCENARIOS/Mine"));
    }

    /** Fails as Windows does while another program has the game's last file open. */
    private Mover holdingTheLastFile(int attempts) {
        AtomicInteger left = new AtomicInteger(attempts);
        return (draft, target) -> {
            if (target.equals(game.resolve("Z.DAT")) && left.getAndDecrement() > 0) {
                throw left.get() % 2 == 0
                        ? new AccessDeniedException(target.toString())
                        : new FileSystemException(target.toString(), null, "It is being used by another process");
            }
            return Mover.ATOMIC.move(draft, target);
        };
    }

    @Test
    void waitsForAFileThatIsHeldBriefly() throws Exception {
        new ModdedGame(game, holdingTheLastFile(3)).put(MOD, List.of());
        assertEquals("mod", project.read("game/Z.DAT"));
    }

    @Test
    void anInstallLeavesNoTraceIfAFileStaysHeld() throws Exception {
        FileFailure failure =
                assertThrows(FileFailure.class, () -> new ModdedGame(game, holdingTheLastFile(99)).put(MOD, List.of()));
        assertTrue(failure.getMessage().endsWith("; the game's files are as they were"), failure.getMessage());
        assertEquals(originals, project.snapshot("game"));
        assertFalse(Files.exists(game.resolve("cws-originals")) || Files.exists(game.resolve("SCENARIOS/Mine")));
    }

    @Test
    void aBuildPutsTheOtherFilesBackIfOneStaysHeld() throws Exception {
        Map<Path, Optional<byte[]>> contents = new LinkedHashMap<>();
        Stream.of("a.dat", "NEW.DAT", "Z.DAT")
                .forEach(name -> contents.put(game.resolve(name), Optional.of(new byte[1])));
        assertThrows(FileFailure.class, () -> SafeOutput.change(contents, holdingTheLastFile(99)));
        assertEquals(originals, project.snapshot("game"));
    }
}
