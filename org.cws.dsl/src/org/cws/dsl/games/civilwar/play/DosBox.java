package org.cws.dsl.games.civilwar.play;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SafeOutput;

/** The emulator that runs the DOS game: DOSBox 0.74, DOSBox Staging or DOSBox-X. It sees one folder, and no network. */
public record DosBox(Path program) {
    /** The environment variable that names the program. */
    public static final String VARIABLE = "CWS_DOSBOX";

    private static final String CONFIGURATION = "dosbox.conf";

    /**
     * Each build passes over the settings that it lacks. Staging would add the drives and commands of the user's own
     * configuration, and DOSBox-X would ask before it quits.
     */
    private static final String CONFINED = """
            [dosbox]
            autoexec_section=overwrite
            automount=false
            quit warning=false
            [dos]
            automount=false
            network redirector=false
            [webserver]
            webserver_enabled=false
            [serial]
            serial1=disabled
            serial2=disabled
            serial3=disabled
            serial4=disabled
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

    /** The speed is more than a computer reaches, so that DOSBox never sleeps; the rest saves processor time. */
    private static final String UNATTENDED = """
            [dosbox]
            iodelay=0
            [render]
            frameskip=10
            scaler=none
            [cpu]
            core=dynamic
            cycles=fixed 2000000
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
        DosBoxPlaces places = new DosBoxPlaces(environment);
        Optional<Path> named = setting.or(() -> places.paths(VARIABLE).findFirst());
        if (named.isPresent()) {
            return DosBoxPlaces.programAt(named.get())
                    .map(DosBox::new)
                    .orElseThrow(() -> new FileFailure("there is no DOSBox at " + named.get()
                            + "; name its program, or the folder that holds it"));
        }
        return places.usualProgram()
                .map(DosBox::new)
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

    /** Without -exit, Staging ignores an "exit" in its first moments. */
    private ProcessBuilder launcher(Path folder, String settings, List<String> commands) throws FileFailure {
        String configuration = settings + CONFINED + new DosBoxStart(folder).prepare(commands);
        SafeOutput.write(folder.resolve(CONFIGURATION), configuration.getBytes(StandardCharsets.US_ASCII));
        return new ProcessBuilder(program.toString(), "-conf", CONFIGURATION, "-noconsole", "-exit")
                .directory(folder.toFile());
    }
}
