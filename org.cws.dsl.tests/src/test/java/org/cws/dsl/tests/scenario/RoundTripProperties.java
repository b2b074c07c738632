package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.scenario.ScenarioFormat;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;

/** Random valid scenarios come through write, read, print, parse and resolve unchanged. */
class RoundTripProperties {
    @Property(tries = 150, seed = "1861")
    void keepsEveryValue(@ForAll long seed) throws Exception {
        Scenario scenario = new RandomScenario(new Random(seed)).scenario();
        ScenarioFormat format = Formats.SCENARIO;
        Diagnostics rules = new Diagnostics();
        format.validate(scenario, rules);
        assertEquals(
                List.of(),
                rules.list().stream()
                        .filter(Diagnostic::isFirmError)
                        .map(Diagnostic::message)
                        .toList());

        try (Scratch folder = new Scratch()) {
            List<Path> files = SafeOutput.write(folder.path(), format.generate(scenario));
            assertEquals(Optional.of(scenario), format.reader().orElseThrow().read(files, new Diagnostics()));
            String source = LegacyImport.of(Formats.LANGUAGE, Formats.LEGACY.setsIn(files), "Random")
                    .source()
                    .orElseThrow();
            assertEquals(scenario, Sources.compile(source).last(Scenario.class), source);
        }
    }

    @Property(tries = 25, seed = "1862")
    void saysAnyScenarioAsAVariantOfAnother(@ForAll long seed) throws Exception {
        try (Scratch folder = new Scratch()) {
            SafeOutput.write(
                    folder.path().resolve("mod"),
                    Formats.SCENARIO.generate(new RandomScenario(new Random(seed)).scenario()));
            Run diff = Run.in(
                    folder.path(),
                    "diff",
                    Checkout.EXAMPLES.resolve("civil-war/1862.cws").toString(),
                    "mod",
                    "--as-variant");
            Files.writeString(folder.path().resolve("variant.cws"), diff.out());
            Run.in(folder.path(), "build").succeeded();
            assertEquals(
                    new GameData(folder.path().resolve("mod")).readAll(),
                    new GameData(folder.path().resolve("generated/Mod")).readAll());
        }
    }
}
