package org.cws.dsl.games.civilwar.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;

/**
 * The DOS commands that lead up to the game, and what they leave in its folder. They start the game only in secure
 * mode, and only once: DOSBox-X and DOSBox Staging run them again after a reset, and must then end as 0.74 does.
 */
record DosBoxStart(Path folder) {
    /** Is there until the game starts. */
    private static final String READY = "READY.TMP";
    /** What that file is renamed to if a second drive can still be mounted. */
    private static final String INSECURE = "INSECURE.TMP";
    /** With -noconsole, DOSBox on Windows prints to these instead of our log. */
    private static final List<String> REDIRECTED = List.of("stdout.txt", "stderr.txt");

    /**
     * It mounts its working folder, so that no path has to survive DOSBox's quoting and code page. DOSBox-X keeps
     * "config" in a folder of its own, and changes to no other drive once it is in secure mode.
     */
    private static final String AUTOEXEC = """
        [autoexec]
        @echo off
        mount c .
        if not exist c:\\%1$s exit
        c:
        if exist z:\\config.com z:\\config -securemode
        if exist z:\\system\\config.com z:\\system\\config -securemode
        mount d . > nul
        if exist d:\\%1$s ren %1$s %2$s
        if not exist %1$s exit
        del %1$s
        %3$s
        exit
        """;

    /** Readies the folder for one start, and returns the section of the configuration that runs the commands. */
    String prepare(List<String> commands) throws FileFailure {
        Stream.concat(Stream.of(INSECURE), REDIRECTED.stream())
                .forEach(name -> FileUtils.deleteQuietly(folder.resolve(name).toFile()));
        SafeOutput.write(folder.resolve(READY), new byte[0]);
        return AUTOEXEC.formatted(READY, INSECURE, String.join("\n", commands));
    }

    /** For when DOSBox has exited. Its status does not tell, since 0.74 exits with 0 even if it got no window. */
    void requireStarted(int status, Path log) throws FileFailure {
        if (Files.exists(folder.resolve(INSECURE))) {
            throw new FileFailure("the game was not started, because this DOSBox does not enter its secure mode, which"
                    + " keeps the game away from your other files; use DOSBox 0.74 from www.dosbox.com");
        } else if (Files.exists(folder.resolve(READY))) {
            throw notStarted(status, log);
        }
    }

    FileFailure notStarted(int status, Path log) throws FileFailure {
        return new FileFailure("the game did not start: " + exit(status, log));
    }

    /** "DOSBox exited with status 1 (its last words)". */
    String exit(int status, Path log) throws FileFailure {
        StringBuilder words = new StringBuilder(ChildProcess.lastWords(log));
        for (String name : REDIRECTED) {
            if (Files.isRegularFile(folder.resolve(name))) {
                words.append(ChildProcess.lastWords(folder.resolve(name)));
            }
        }
        return "DOSBox stopped with error number " + status + words;
    }
}
