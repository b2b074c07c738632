package org.cws.dsl.tools.play;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;

/** The emulator that runs the DOS game. It sees one folder, and no network. */
public record DosBox(Path program) {
    /** The environment variable that names the program. */
    public static final String VARIABLE = "CWS_DOSBOX";

    private static final String CONFIGURATION = "dosbox.conf";
    private static final List<String> NAMES = List.of("DOSBOX", "DOSBOX.EXE");

    /** The last two sections are those of DOSBox Staging and DOSBox-X. */
    private static final String OFFLINE = """
            [serial]
            serial1=disabled
            serial2=disabled
            [ipx]
            ipx=false
            [ethernet]
            ne2000=false
            [ne2000]
            ne2000=false
            """;

    private static final String WINDOWED = """
            [cpu]
            cycles=fixed 30000
            """;

    /** A fixed speed makes a game repeat exactly; the rest saves processor time. */
    private static final String UNATTENDED = """
            [render]
            frameskip=10
            scaler=none
            [cpu]
            core=dynamic
            cycles=fixed 500000
            [mixer]
            nosound=true
            rate=8000
            [midi]
            mpu401=none
            mididevice=none
            [sblaster]
            sbtype=none
            oplmode=none
            [speaker]
            pcspeaker=false
            tandy=off
            disney=false
            """;

    /** Takes the program or folder that the user has set; without one, looks on the path and in the usual places. */
    public static DosBox find(Optional<Path> setting, Map<String, String> environment) throws FileFailure {
        Optional<Path> named = setting.or(() -> paths(environment, VARIABLE).findFirst());
        if (named.isPresent()) {
            return at(named.get())
                    .orElseThrow(() -> new FileFailure("there is no DOSBox at " + named.get()
                            + "; name its program, or the folder that holds it"));
        }
        List<Path> places = new ArrayList<>(paths(environment, "PATH").toList());
        for (String variable : List.of("ProgramFiles(x86)", "ProgramFiles")) {
            paths(environment, variable)
                    .flatMap(DosBox::entries)
                    .filter(entry -> GameProgram.foldedName(entry).startsWith("DOSBOX"))
                    .sorted(Comparator.comparing(
                            entry -> !GameProgram.foldedName(entry).startsWith("DOSBOX-0.74")))
                    .forEach(places::add);
        }
        places.add(Path.of("/Applications/DOSBox.app/Contents/MacOS"));
        return places.stream()
                .flatMap(place -> at(place).stream())
                .findFirst()
                .orElseThrow(() -> new FileFailure("the DOS game needs DOSBox, which was not found; install version"
                        + " 0.74 from www.dosbox.com (on Debian, the package dosbox), or set " + VARIABLE
                        + " to its program"));
    }

    /** Runs DOS commands in a folder, in a window. */
    ProcessBuilder windowed(Path folder, List<String> commands) throws FileFailure {
        return launcher(folder, WINDOWED, commands);
    }

    /** Runs DOS commands in a folder, with neither window nor sound. */
    ProcessBuilder unattended(Path folder, List<String> commands) throws FileFailure {
        ProcessBuilder launcher = launcher(folder, UNATTENDED, commands);
        launcher.environment().putAll(Map.of("SDL_VIDEODRIVER", "dummy", "SDL_AUDIODRIVER", "dummy"));
        return launcher;
    }

    /** It mounts its working folder, so that no path has to survive DOSBox's quoting and code page. */
    private ProcessBuilder launcher(Path folder, String settings, List<String> commands) throws FileFailure {
        String configuration = settings + OFFLINE + "[autoexec]\n@echo off\nmount c .\nc:\nz:\\config -securemode\n"
                + String.join("\n", commands) + "\nexit\n";
        SafeOutput.write(folder.resolve(CONFIGURATION), configuration.getBytes(StandardCharsets.US_ASCII));
        return new ProcessBuilder(program.toString(), "-conf", CONFIGURATION, "-noconsole").directory(folder.toFile());
    }

    private static Optional<DosBox> at(Path place) {
        Stream<Path> candidates = Files.isDirectory(place)
                ? entries(place).filter(entry -> NAMES.contains(GameProgram.foldedName(entry)))
                : Stream.of(place);
        return candidates.filter(Files::isRegularFile).findFirst().map(file -> new DosBox(file.toAbsolutePath()));
    }

    private static Stream<Path> entries(Path folder) {
        try {
            return SourceFinder.entries(folder).stream();
        } catch (FileFailure unreadable) {
            return Stream.empty();
        }
    }

    /** Windows spells its variables in any case, and may quote their entries. */
    private static Stream<Path> paths(Map<String, String> environment, String variable) {
        return environment.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(variable))
                .flatMap(entry -> Stream.of(entry.getValue().replace("\"", "").split(File.pathSeparator)))
                .filter(entry -> !entry.isBlank())
                .flatMap(DosBox::path);
    }

    private static Stream<Path> path(String entry) {
        try {
            return Stream.of(Path.of(entry));
        } catch (InvalidPathException garbled) {
            return Stream.empty();
        }
    }
}
