package org.cws.dsl.games.civilwar.play;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.civilwar.folder.ScenarioFolders;
import org.cws.dsl.games.civilwar.install.ScenarioInstall;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.layout.GameFile;
import org.cws.dsl.install.InstallPlan;
import org.cws.dsl.io.DosText;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;

/** A copy of the game that belongs to one scenario, for a person to play. The user's own folder is only read. */
public final class PrivateCopy {
    static final String SCORES = "HISCORE.CWS";
    /** Play changes these, so they are copied only once. */
    private static final List<String> KEPT = List.of(SCORES, GameFile.CFG.standardName(), "CWS.HIS");

    private static final String LOG = "play.log";

    private final Compiled<Scenario> scenario;
    private final Companions events;
    private final GameProgram program;
    private final boolean isVersion17;
    private final Path folder;

    /** The copy is a folder within another, and stays the same for a scenario's name and a build of the game. */
    public PrivateCopy(SelectedDefinition selection, Path gameFolder, Path copies) throws Failure {
        Compiled<?> definition = selection.definition().orElseThrow();
        scenario = PlayableScenario.of(definition);
        events = selection.companions();
        GameProgram.Kind own = SystemUtils.IS_OS_WINDOWS ? GameProgram.Kind.WINDOWS : GameProgram.Kind.UNIX;
        program = GameProgram.in(gameFolder, own);
        isVersion17 = !program.kind().isDos() && ScenarioFolders.at(gameFolder).isPresent();
        folder = copies.resolve(definition.name() + "-" + program.fingerprint())
                .toAbsolutePath()
                .normalize();
        if (folder.startsWith(gameFolder.toAbsolutePath().normalize())) {
            throw new UsageError("the private copy " + folder
                    + " would be in the game's own folder, which is only read; keep the copies elsewhere");
        } else if (program.kind() != own && !program.kind().isDos()) {
            throw new UsageError(program.file() + " is " + program.kind().title()
                    + ", which this system cannot start; the DOS game runs everywhere");
        }
    }

    public static Path usualCopies() {
        return Path.of(System.getProperty("user.home"), ".cws", "play");
    }

    public Path folder() {
        return folder;
    }

    /** "scenario Sumter with the events HomeFront". */
    public String title() {
        return scenario.title()
                + events.title()
                        .filter(any -> isVersion17)
                        .map(" with "::concat)
                        .orElse("");
    }

    /** Brings the copy up to date with the game and the scenario, and returns what the player should know. */
    public List<String> prepare() throws Failure {
        copy(program.folder(), folder);
        if (isVersion17) {
            installEvents();
        }
        // The copy needs no way back to the files that were replaced.
        FileUtils.deleteQuietly(InstallPlan.of(scenario, folder, new ScenarioInstall()::asOnlyScenario)
                .carryOut()
                .backup()
                .toFile());
        byte[] map = scenario.files().stream()
                .filter(file -> file.name().endsWith(GameFile.GRD.standardName()))
                .findFirst()
                .orElseThrow()
                .bytes();
        List<String> outdated = SavedGames.switchTo(map, folder);
        List<String> warnings = new ArrayList<>();
        if (!isVersion17) {
            warnings.addAll(PlayableScenario.ignoredByOlderGames(scenario.definition(), events));
        }
        if (!outdated.isEmpty()) {
            warnings.add("the map has changed since " + Wording.allOf(outdated)
                    + (outdated.size() == 1 ? " was" : " were")
                    + " saved, so armies and owners may load in the wrong cities; start a new game");
        }
        return warnings;
    }

    /** Without any, the copy keeps the game's own. */
    private void installEvents() throws Failure {
        Optional<Compiler.Result> result = events.compile();
        Optional<Diagnostic> error = result.flatMap(found -> Diagnostic.firstError(found.diagnostics()));
        if (error.isPresent()) {
            throw new UsageError("nothing is played, because of an error in "
                    + events.title().orElseThrow() + ", in line "
                    + error.get().span().line() + " of " + error.get().span().path() + ": "
                    + error.get().message());
        } else if (result.isPresent()) {
            InstallPlan.of(result.get().definition().orElseThrow(), folder).carryOut();
        }
    }

    /** What starts the game. DOSBox is looked for only if the game needs it. */
    public ProcessBuilder launcher(Optional<Path> dosBox, Map<String, String> environment) throws FileFailure {
        String name = program.file().getFileName().toString();
        // Any argument skips the DOS game's title.
        return program.kind().isDos()
                ? DosBox.find(dosBox, environment).windowed(folder, List.of(name + " q"))
                : new ProcessBuilder(folder.resolve(name).toString()).directory(folder.toFile());
    }

    /**
     * Runs the game until the player leaves it.
     *
     * @throws java.util.concurrent.CancellationException if it is cancelled, which ends the game
     */
    public void play(ProcessBuilder launcher, BooleanSupplier cancelled) throws FileFailure {
        Path log = folder.resolve(LOG);
        try (ChildProcess game = new ChildProcess(launcher, log)) {
            boolean exited = false;
            while (!exited) {
                exited = game.awaitExit(cancelled);
            }
            int status = game.exitStatus();
            if (program.kind().isDos()) {
                DosBoxStart start = new DosBoxStart(folder);
                start.requireStarted(status, log);
                if (status != 0) {
                    throw new FileFailure(start.exit(status, log));
                }
            } else if (status != 0) {
                throw new FileFailure(launcher.command().get(0) + " stopped with error number " + status
                        + ChildProcess.lastWords(log));
            }
        }
    }

    /** The user's own saves stay behind, since they were played on another map. The DOS game has no subfolders. */
    private void copy(Path from, Path to) throws FileFailure {
        for (Path entry : SourceFinder.entries(from)) {
            String name = FileNames.folded(entry);
            // An install may have given the copy's file the upper case that version 1.7 needs on Linux.
            boolean isRenamed = Files.exists(to.resolve(name)) && !Files.exists(from.resolve(name));
            Path target = isRenamed ? to.resolve(name) : to.resolve(entry.getFileName());
            if (name.startsWith(".") || SavedGames.isSave(entry) || KEPT.contains(name) && Files.exists(target)) {
                continue;
            }
            if (Files.isRegularFile(entry)) {
                SafeOutput.write(target, contentOf(entry));
                if (entry.equals(program.file())
                        && !target.toFile().setExecutable(true)
                        && !program.kind().isDos()) {
                    throw new FileFailure(target
                            + " cannot be marked as a program that may be started; keep the copies on another drive");
                }
            } else if (!program.kind().isDos()
                    && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                    && !name.equalsIgnoreCase("cws-originals")) {
                copy(entry, target);
            }
        }
    }

    /** The published scores have LF line ends, on which the DOS game crashes at the end of a war. */
    private static byte[] contentOf(Path file) throws FileFailure {
        byte[] bytes = GameFiles.bytes(file);
        return FileNames.folded(file).equals(SCORES)
                ? OutputFile.windowsText(SCORES, new String(bytes, DosText.CODE_PAGE), DosText.CODE_PAGE)
                        .bytes()
                : bytes;
    }
}
