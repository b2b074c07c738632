package org.cws.dsl.tests.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.compiler.WatchedBuild;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.SourceWatcher;
import org.cws.dsl.tests.support.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A source is known by what it is, however its path is spelt and whatever its size and time say. */
class FileSpellingsTest {
    private static final String BASE = Formats.SCENARIO.starter("Base");
    private static final String DECOMPOSED = "e\u0301te\u0301/arme\u0301e.cws";
    private static final String ACCENTED_USER = "use \"\u00e9t\u00e9/arm\u00e9e.cws\" scenario Mine extends Base { }";

    private Project project;

    @BeforeEach
    void start(@TempDir Path folder) {
        project = new Project(folder);
    }

    private WatchedBuild watch(String path) throws Exception {
        WatchedBuild build = new WatchedBuild(Formats.LANGUAGE, List.of(project.path(path)), failure -> {
            throw new AssertionError(failure);
        });
        rebuilt(build);
        return build;
    }

    private static List<String> rebuilt(WatchedBuild build) throws Exception {
        List<String> titles = new ArrayList<>();
        build.poll(definition -> titles.add(definition.title()));
        return titles;
    }

    /** As a copy that keeps the time does, onto the same file. */
    private static void overwrite(Path file, String old, String sameLength) throws Exception {
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, Files.readString(file).replace(old, sameLength)), time);
    }

    private void linkTheBase() throws Exception {
        project.write("real/base.cws", BASE);
        Files.createSymbolicLink(project.path("link"), project.path("real"));
    }

    @Test
    void useFindsAFileWhoseAccentsAreStoredApart() throws Exception {
        project.write(DECOMPOSED, BASE);
        project.write("mine.cws", ACCENTED_USER);
        project.run("build").succeeded();
        assertEquals(project.read("generated/Base/CWS.INI"), project.read("generated/Mine/CWS.INI"));
    }

    @Test
    void aWatchNoticesThatSuchAFileHasArrived() throws Exception {
        project.write("mine.cws", ACCENTED_USER);
        WatchedBuild build = watch(".");
        project.write(DECOMPOSED, BASE);
        assertEquals(List.of("scenario Base", "scenario Mine"), rebuilt(build));
        assertEquals(List.of(), build.diagnostics());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a link needs an administrator")
    void aFileThatIsAlsoReachedThroughALinkedFolderIsOneFile() throws Exception {
        linkTheBase();
        project.write("mine.cws", "use \"real/base.cws\" use \"link/base.cws\" scenario Mine extends Base { }");
        project.run("build").succeeded();
        project.run("build", "real/base.cws", "link/base.cws").succeeded();
        assertEquals(project.read("generated/Base/CWS.INI"), project.read("generated/Mine/CWS.INI"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a link needs an administrator")
    void anAncestorThatIsReachedBothWaysCountsOnce() throws Exception {
        linkTheBase();
        project.write("a.cws", "use \"real/base.cws\" scenario Rich extends Base { union { cash 777 } }");
        project.write("b.cws", "use \"link/base.cws\" scenario Plain extends Base { }");
        project.write("mine.cws", "use \"a.cws\" use \"b.cws\" scenario Mine extends Rich, Plain { }");
        project.run("build").succeeded();
        assertEquals(project.read("generated/Rich/CWS.INI"), project.read("generated/Mine/CWS.INI"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a link needs an administrator")
    void aCopyIsStillARivalToBothSpellings() throws Exception {
        linkTheBase();
        project.write("copy/base.cws", BASE);
        assertEquals(
                List.of("error[output-clash]"),
                project.run("build", "real/base.cws", "link/base.cws", "copy/base.cws")
                        .codes());
        assertFalse(Files.exists(project.path("generated/Base")));
    }

    @Test
    void aWatchNoticesACopyWithTheSameSizeAndTime() throws Exception {
        Path base = project.write("base.cws", BASE + "// first");
        Path mine = project.write("mods/mine.cws", "use \"../base.cws\" scenario Mine extends Base { }");
        WatchedBuild build = watch("mods");
        assertEquals(List.of(), rebuilt(build));
        overwrite(mine, "Mine", "Ours");
        assertEquals(List.of("scenario Ours"), rebuilt(build));
        overwrite(base, "// first", "// other");
        assertEquals(List.of("scenario Ours"), rebuilt(build));
        assertEquals(List.of(), rebuilt(build));
    }

    @Test
    void amongManyFilesEachSuchCopyIsNoticedOnceWithinAFewLooks() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int number = 100; number < 220; number++) {
            files.add(project.write(number + ".cws", "// first"));
        }
        SourceWatcher watcher = new SourceWatcher();
        watcher.changesAmong(files);
        for (Path file : files) {
            overwrite(file, "first", "other");
        }
        watcher.follow(files);
        assertEquals(
                files,
                Stream.generate(() -> watcher.changesAmong(files))
                        .limit(3)
                        .flatMap(List::stream)
                        .sorted()
                        .toList());
        assertTrue(watcher.changesAmong(files).isEmpty());
    }
}
