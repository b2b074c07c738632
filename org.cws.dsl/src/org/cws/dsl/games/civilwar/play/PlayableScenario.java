package org.cws.dsl.games.civilwar.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Companions;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.games.civilwar.install.TuningInstall;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.io.UsageError;

/** Tells which definitions can be played: the scenarios that have no errors. */
public final class PlayableScenario {
    private PlayableScenario() {}

    /** Whether definitions of a kind can be played. */
    public static boolean is(Format<?> format) {
        return format.definitionClass() == Scenario.class;
    }

    @SuppressWarnings("unchecked") // The definition's class is the type argument.
    static Compiled<Scenario> of(Compiled<?> definition) throws UsageError {
        if (!(definition.definition() instanceof Scenario)) {
            throw new UsageError(definition.title()
                    + " is no scenario of Civil War Strategy, so it cannot be played here; installing ('cws install') puts it"
                    + " into its game");
        } else if (!definition.valid()) {
            throw new UsageError(definition.title() + " has errors, so it is not played");
        }
        return (Compiled<Scenario>) definition;
    }

    /** What a game before version 1.7 leaves out, as warnings. */
    static List<String> ignoredByOlderGames(Scenario scenario, Companions events) {
        return Stream.of(
                        events.title()
                                .map(title -> "this game has its events built in, so it plays without " + title
                                        + "; only version 1.7 reads them"),
                        TuningInstall.ignoredByOlderGames(scenario.getTuning()))
                .flatMap(Optional::stream)
                .toList();
    }
}
