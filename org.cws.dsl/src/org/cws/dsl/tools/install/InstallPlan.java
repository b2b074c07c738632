package org.cws.dsl.tools.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.GameFiles;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.Delivery;
import org.cws.dsl.tools.GameFormat;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.TargetGame;

/**
 * What installing a definition would write, so that the user can be asked first.
 *
 * @param doubt why the folder seems to hold no game
 */
public record InstallPlan(Path game, Delivery delivery, Optional<String> doubt) {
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
        Delivery delivery = rules.delivery(definition, new TargetGame(game, new Backup(game).ledger()::isAdded));
        return new InstallPlan(game, delivery, doubtAbout(game, delivery.files()));
    }

    /** Puts all the files into the game or none, and the originals safe first. */
    public Installation carryOut() throws FileFailure {
        return new ModdedGame(game).put(delivery.files(), delivery.obsolete()).warningFirst(delivery.warnings());
    }

    private static Optional<String> doubtAbout(Path game, List<OutputFile> files) throws FileFailure {
        for (OutputFile file : files) {
            if (Files.exists(GameFiles.locate(game, file.name()))) {
                return Optional.empty();
            }
        }
        return Optional.of(game + " holds no "
                + Wording.anyOf(files.stream().map(OutputFile::name).toList())
                + ", so it may not be the game's");
    }
}
