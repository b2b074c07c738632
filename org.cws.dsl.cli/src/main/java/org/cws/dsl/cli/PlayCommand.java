package org.cws.dsl.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.games.civilwar.play.PrivateCopy;
import org.cws.dsl.io.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code cws play}. */
@Command(description = "Play a scenario in a private copy of the game.")
final class PlayCommand extends GameCommand {
    @Option(
            names = "--copies",
            paramLabel = "DIR",
            description = "Where the private copies and their saved games are kept. Default: .cws/play in your home.")
    private String copies;

    @Override
    int run(SelectedDefinition scenario, Path gameFolder, Optional<Path> dosBoxSetting) throws Failure {
        PrivateCopy copy = new PrivateCopy(
                scenario,
                gameFolder,
                copies == null ? PrivateCopy.usualCopies() : console().resolve(copies));
        ProcessBuilder launcher = copy.launcher(dosBoxSetting, System.getenv());
        console().warn(copy.prepare());
        console()
                .say("Playing " + copy.title() + ". Its saved games are kept in "
                        + console().shown(copy.folder()) + ".");
        console().flush();
        copy.play(launcher, () -> false);
        return Status.DONE;
    }
}
