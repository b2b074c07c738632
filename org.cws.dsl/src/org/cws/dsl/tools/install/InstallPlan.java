package org.cws.dsl.tools.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.GameFormat;
import org.cws.dsl.tools.InstallRules;

/**
 * What installing a definition would write, so that the user can be asked first.
 *
 * @param doubt why the folder seems to hold no game
 * @param warnings what the player should know afterwards
 */
public record InstallPlan(Path game, List<OutputFile> files, Optional<String> doubt, List<String> warnings) {
    /** Reads the game's folder, and changes nothing. */
    public static <D> InstallPlan of(Compiled<D> definition, Path game) throws Failure {
        if (!definition.valid()) {
            throw new UsageError(definition.title() + " has errors, so it is not installed");
        }
        InstallRules<D> rules = GameFormat.of(definition.format())
                .installRules()
                .orElseThrow(() -> new UsageError(
                        "no game reads the files of " + definition.title() + ", so there is nothing to install"));
        Installation.requireFolder(game);
        List<OutputFile> files =
                rules.files(definition.definition(), name -> GameFiles.read(GameFiles.locate(game, name)));
        return new InstallPlan(
                game, files, doubtAbout(game, files), rules.warning().stream().toList());
    }

    /** Puts all the files into the game or none, and the originals safe first. */
    public Installation carryOut() throws FileFailure {
        return new ModdedGame(game).put(files).warningFirst(warnings);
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
