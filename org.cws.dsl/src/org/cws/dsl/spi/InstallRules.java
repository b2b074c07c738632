package org.cws.dsl.spi;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Property;
import org.cws.dsl.text.Wording;

/** Which of a definition's files go where in a game's folder, and what they keep of the ones that are there. */
@FunctionalInterface
public interface InstallRules<D> {
    /** Reads the game, and changes nothing. It fails if the game cannot take the definition. */
    InstallChanges delivery(Compiled<D> definition, TargetGame game) throws Failure;

    /** Why the folder seems to hold no game that the definition is for, as in "holds no main.pdt". */
    default Optional<String> doubt(Compiled<D> definition, TargetGame game) throws Failure {
        return lacking(
                delivery(definition, game).files().stream()
                        .map(OutputFile::name)
                        .toList(),
                game);
    }

    /** The doubt about a folder that has none of some files of its own. */
    static Optional<String> lacking(List<String> names, TargetGame game) throws FileFailure {
        for (String name : names) {
            if (game.hasOwn(name)) {
                return Optional.empty();
            }
        }
        return Optional.of("holds no " + Wording.anyOf(names) + " of a game's own");
    }

    /** What a restore writes in place of an original, for a file that holds the player's changes beside a mod's. */
    default List<OutputFile> withoutMods(TargetGame game) throws FileFailure {
        return List.of();
    }

    /** Tells a player, in lines for a text file, how to install a pack's folder "files" without cws, and how to undo that. */
    default String byHand(Compiled<D> definition) {
        return byHand(definition.files().stream().map(OutputFile::name).toList());
    }

    /** The same for files that only take the place of the game's own. */
    static String byHand(List<String> names) {
        return """
                To install it

                1. In the game's folder, find %1$s.
                2. Copy that to a new folder, as your backup.
                3. Copy %1$s from "files" to where you found it.

                To undo this, copy your backup back.
                """.formatted(Wording.allOf(names));
    }

    /** The properties that tell of their author's own play, which a pack sets back to their defaults. */
    default Set<Property<?>> personal() {
        return Set.of();
    }

    /** The rules for a definition and its {@link Format#companion} as one change. */
    default InstallRules<D> with(Compiled<?> companion) {
        return this;
    }

    /** As {@link #byHand}, for a definition that a pack carries as a companion, with a report of its own. */
    default String byHandAsCompanion(Compiled<?> definition, String report) {
        return "";
    }
}
