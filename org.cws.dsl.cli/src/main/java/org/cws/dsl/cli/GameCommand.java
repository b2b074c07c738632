package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.io.Failure;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that run a scenario in the game share. */
abstract class GameCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE.cws[:Name]",
            description = "A .cws file, with the scenario's name if it holds several.")
    private String source;

    @Option(
            names = "--game",
            paramLabel = "GAME_DIR",
            required = true,
            description = "Your own copy of Civil War Strategy. It is only read.")
    private String game;

    @Option(
            names = "--dosbox",
            paramLabel = "PROGRAM",
            description = "Where DOSBox is, if neither PATH, its usual folder nor " + DosBox.VARIABLE + " leads to it.")
    private String dosBox;

    abstract int run(SelectedDefinition scenario, Path gameFolder, Optional<Path> dosBoxSetting) throws Failure;

    @Override
    public final Integer call() throws Failure {
        Optional<SelectedDefinition> selection = playable(source);
        if (selection.isEmpty()) {
            return Status.FLAWED;
        }
        try {
            return run(
                    selection.get(),
                    console().resolve(game),
                    Optional.ofNullable(dosBox).map(console()::resolve));
        } catch (CancellationException interrupted) {
            return Status.FAILED;
        }
    }

    /** Prints its findings. Nothing if it has errors. */
    final Optional<SelectedDefinition> playable(String named) throws Failure {
        SelectedDefinition selection = SelectedDefinition.of(
                named, console().folder(), new Workspace(Formats.LANGUAGE), Formats.SCENARIO::equals);
        console().report(selection.diagnostics());
        if (selection.definition().filter(Compiled::valid).isEmpty()) {
            console().fail("nothing is played, because of the errors");
            return Optional.empty();
        }
        return Optional.of(selection);
    }
}
