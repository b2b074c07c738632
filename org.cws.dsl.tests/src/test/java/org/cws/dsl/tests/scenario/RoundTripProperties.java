package org.cws.dsl.tests.scenario;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.ScenarioFormat;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.GameData;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;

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
            assertEquals(
                    values(scenario),
                    values(format.reader()
                            .orElseThrow()
                            .read(files, Optional.empty(), new Diagnostics())
                            .orElseThrow()));
            String source = LegacyImport.of(Formats.LANGUAGE, Formats.LEGACY.setsIn(files), "Random")
                    .source()
                    .orElseThrow();
            assertEquals(values(scenario), values(Sources.compile(source).last(Scenario.class)), source);
        }
    }

    /** Whether a default is stated makes no difference, so the three that may be absent are filled in. */
    private static List<String> values(Scenario original) {
        Scenario scenario = EcoreUtil.copy(original);
        scenario.getVictory()
                .setDeadline(EcoreUtil.copy(
                        ScenarioSchema.DEADLINE.of(original.getVictory()).value()));
        ECollections.setEList(
                scenario.getStars(),
                List.copyOf(EcoreUtil.copyAll(ScenarioSchema.stars(original).value())));
        scenario.sides()
                .forEach(side ->
                        side.setRailroad(Faction.of(side).railroad().of(side).value()));
        List<String> values = new ArrayList<>(List.of(scenario.getNeutral()));
        scenario.eAllContents().forEachRemaining(part -> part.eClass()
                .getEAllAttributes()
                .forEach(attribute -> values.add(attribute.getName() + " " + part.eGet(attribute))));
        return values;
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
