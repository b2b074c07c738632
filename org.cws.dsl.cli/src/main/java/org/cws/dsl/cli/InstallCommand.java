package org.cws.dsl.cli;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.install.InstallPlan;
import org.cws.dsl.install.Installation;
import org.cws.dsl.io.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cws install}. */
@Command(description = "Put a mod's files into a game, keeping the originals.")
final class InstallCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE.cws[:Name]",
            description = "A .cws file, with the mod's name if it holds several, or a pack.")
    private String source;

    @Option(
            names = "--to",
            paramLabel = "GAME_DIR",
            required = true,
            description = "The folder that holds the game's data files.")
    private String game;

    @Option(names = "--force", description = "Install even if the folder seems to hold another game, or none.")
    private boolean force;

    @Override
    public Integer call() throws Failure {
        SelectedDefinition selection =
                SelectedDefinition.of(source, console().folder(), new Workspace(Formats.LANGUAGE));
        console().report(selection.diagnostics());
        Optional<Compiled<?>> definition = selection.definition().filter(Compiled::valid);
        if (definition.isEmpty()) {
            console().fail("nothing is installed, because of the errors");
            return Status.FLAWED;
        }
        InstallPlan plan = selection.declaration().isEmpty()
                ? InstallPlan.ofPacked(
                        definition.get(), selection.companions(), console().resolve(game))
                : InstallPlan.of(definition.get(), console().resolve(game));
        if (plan.doubt().isPresent()) {
            console().warn(List.of(plan.doubt().get()));
            if (!force && !console().confirms("Install there anyway?")) {
                console().fail("nothing is installed; name the game's folder, or add --force if this is the right one");
                return Status.FAILED;
            }
        }
        Installation installation = plan.carryOut();
        console()
                .say("Installed " + definition.get().title() + " as " + installation.fileNames() + " in " + game + ".");
        installation.notes().forEach(console()::say);
        console()
                .say("The originals are in " + console().shown(installation.backup())
                        + "; 'cws restore' brings them back.");
        console().warn(installation.warnings());
        return Status.DONE;
    }
}
