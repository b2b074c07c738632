package org.cws.dsl.install;

import java.nio.file.Path;
import java.util.Optional;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Compiler;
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
        return of(definition, game, rulesOf(definition));
    }

    /** The same for the definition that was read from a pack, with the companion that the pack carries, if any. */
    public static <D> InstallPlan ofPacked(Compiled<D> definition, Companions carried, Path game) throws Failure {
        Optional<Compiler.Result> companion = carried.compile();
        if (companion.isEmpty()) {
            return of(definition, game);
        }
        Compiled<?> valid = companion
                .get()
                .definition()
                .filter(Compiled::valid)
                .orElseThrow(() -> new UsageError("nothing is installed, because of errors in "
                        + carried.title().orElseThrow() + "; 'cws check' on the pack shows them"));
        return of(definition, game, rulesOf(definition).with(valid));
    }

    private static <D> InstallRules<D> rulesOf(Compiled<D> definition) throws UsageError {
        if (!definition.valid()) {
            throw new UsageError(definition.title() + " has errors, so it is not installed");
        }
        return GameFormat.of(definition.format())
                .installRules()
                .orElseThrow(() -> new UsageError(
                        "no game reads the files of " + definition.title() + ", so there is nothing to install"));
    }

    /** An install by other rules than the format's usual ones. */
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
