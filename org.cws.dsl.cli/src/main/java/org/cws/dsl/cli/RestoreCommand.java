package org.cws.dsl.cli;

import org.cws.dsl.games.Formats;
import org.cws.dsl.install.Installation;
import org.cws.dsl.io.FileFailure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code cws restore}. */
@Command(description = "Bring back the files that a game had before its mods were installed.")
final class RestoreCommand extends Subcommand {
    @Parameters(paramLabel = "GAME_DIR", description = "The folder that holds the game's data files.")
    private String game;

    @Override
    public Integer call() throws FileFailure {
        Installation restored = Installation.restore(console().resolve(game), Formats.ALL);
        console()
                .say(
                        restored.files().isEmpty()
                                ? "Nothing has been installed in " + game + " since it was last restored."
                                : "Restored " + restored.fileNames() + " in " + game + ".");
        restored.notes().forEach(console()::say);
        console().warn(restored.warnings());
        return Status.DONE;
    }
}
