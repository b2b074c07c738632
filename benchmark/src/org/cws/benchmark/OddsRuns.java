package org.cws.benchmark;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.battle.Battlefield;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.preview.OpeningAttacks;

/** Times what the opening attacks add to a preview: their odds, losses, words, marches on the capitals, and panel. */
record OddsRuns(Path checkout) {
    private static final int ROUNDS = 600;
    private static final double MILLIS = 1000;

    void run() throws Exception {
        double slowest = 0;
        for (String example : List.of("1861", "1862", "1863", "sieges")) {
            Scenario scenario = (Scenario) SelectedDefinition.of(
                            "examples/civil-war/" + example + ".cws", checkout, new Workspace(Formats.LANGUAGE))
                    .definition()
                    .orElseThrow()
                    .definition();
            Timings timings = new Timings();
            for (int round = -ROUNDS; round < ROUNDS; round++) {
                (round < 0 ? new Timings() : timings).time(() -> new OpeningAttacks(Battlefield.of(scenario)).panel());
            }
            slowest = Math.max(slowest, timings.median() * MILLIS);
        }
        Benchmark.row(
                "Warm: the odds of all opening attacks, in the slowest example",
                "2 ms",
                slowest <= 2,
                "%.2f ms",
                slowest);
    }
}
