package org.cws.dsl.games.civilwar.story;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.play.DosBox;
import org.cws.dsl.games.civilwar.play.Playtest;
import org.cws.dsl.games.civilwar.play.PlaytestMonitor;
import org.cws.dsl.games.civilwar.play.TestedGame;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.UsageError;

/** The playtest of a scenario, and perhaps that of a base with the same seeds. */
public record Trial(Playtest playtest, Optional<Playtest> base) {
    public static Trial of(Playtest playtest, Optional<Playtest> base) throws UsageError {
        if (base.isPresent()) {
            playtest.requireSeatsOf(base.get());
        }
        return new Trial(playtest, base);
    }

    /** How many games it plays in all. */
    public int games(Playtest.Plan plan) {
        return plan.games() * (base.isPresent() ? 2 : 1);
    }

    /** What the DOS game leaves out of either scenario. */
    public List<String> warnings() {
        List<String> own = playtest.warnings();
        Stream<String> others = base.stream()
                .flatMap(other -> other.warnings().stream())
                .filter(warning -> !own.contains(warning))
                .map(warning -> "in the base, " + warning);
        return Stream.concat(own.stream(), others).toList();
    }

    /** The monitor hears of the scenario's games first, and then of the base's. */
    public Story play(DosBox dosBox, Playtest.Plan plan, PlaytestMonitor monitor) throws Failure {
        List<TestedGame> games = playtest.run(dosBox, plan, monitor);
        Optional<Story> before = Optional.empty();
        if (base.isPresent()) {
            before = Optional.of(new Story(
                    base.get().scenario(), base.get().run(dosBox, plan, monitor), List.of(), Optional.empty()));
        }
        return new Story(playtest.scenario(), games, warnings(), before);
    }
}
