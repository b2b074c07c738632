package org.cws.dsl.tools.install;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FolderLock;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.spi.InstallChanges;
import org.cws.dsl.spi.InstallRules;

/** An install that has not begun, so that the user can be asked first. */
public final class InstallPlan {
    private final Path game;
    private final FolderLock.Work<Installation, Failure> install;
    private final Optional<String> doubt;

    private <D> InstallPlan(Compiled<D> definition, Path game, InstallRules<D> rules) throws Failure {
        this.game = game;
        this.doubt = rules.doubt(definition, new Backup(game).target());
        this.install = () -> {
            InstallChanges delivery = rules.delivery(definition, new Backup(game).target());
            return new ModdedGame(game)
                    .deliver(
                            delivery,
                            definition.title() + " from " + definition.origin().path());
        };
    }

    /** Reads the game's folder, and changes nothing. */
    public static <D> InstallPlan of(Compiled<D> definition, Path game) throws Failure {
        if (!definition.valid()) {
            throw new UsageError(definition.title() + " has errors, so it is not installed");
        }
        InstallRules<D> rules = GameFormat.of(definition.format())
                .installRules()
                .orElseThrow(() -> new UsageError(
                        "no game reads the files of " + definition.title() + ", so there is nothing to install"));
        return of(definition, game, rules);
    }

    /** The same by other rules than the format's usual ones. */
    public static <D> InstallPlan of(Compiled<D> definition, Path game, InstallRules<D> rules) throws Failure {
        Installation.requireFolder(game);
        return new InstallPlan(definition, game, rules);
    }

    /** Why the folder seems to hold no game that the definition is for, beginning with its path. */
    public Optional<String> doubt() {
        return doubt.map(reason -> game + " " + reason);
    }

    /**
     * Puts all the files into the game or none, and the originals safe first. What to write depends on what is there,
     * so that is worked out under the lock.
     */
    public Installation carryOut() throws Failure {
        return FolderLock.during(game, install);
    }
}
