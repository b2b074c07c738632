package org.cws.dsl.tests.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.flashpoint.model.TerrainSet;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.FewerTries;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.tree.Quoting;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** {@code cws diff} on the examples of every kind. */
class ExamplesDiffTest {
    @TempDir
    Path folder;

    private static String argument(Compiled<?> definition) {
        return definition.origin().path() + ":" + definition.name();
    }

    private List<Compiled<?>> builtExamples() throws Failure {
        Run.in(folder, "build", Checkout.EXAMPLES.toString(), "-o", "legacy").succeeded();
        List<Compiled<?>> examples = new ArrayList<>();
        Compilation.run(new Workspace(Formats.LANGUAGE), SourceFinder.find(List.of(Checkout.EXAMPLES)), examples::add);
        return examples;
    }

    private static Map<String, String> generated(Compiled<?> definition) {
        return definition.files().stream()
                .collect(Collectors.toMap(
                        OutputFile::name, file -> new String(file.bytes(), StandardCharsets.ISO_8859_1)));
    }

    @Test
    void findsEachEqualToItsOwnFiles() throws Failure {
        for (Compiled<?> example : builtExamples()) {
            String other = example.format().reader().isPresent() ? "legacy/" + example.name() : argument(example);
            assertEquals(new Run(0, "", ""), Run.in(folder, "diff", argument(example), other), example.title());
        }
    }

    @TestFactory
    List<DynamicTest> saysEachAsAVariantOfEachOther() throws Failure {
        List<Compiled<?>> examples = builtExamples();
        List<DynamicTest> tests = new ArrayList<>();
        for (Compiled<?> base : examples) {
            for (Compiled<?> goal : examples.stream()
                    .filter(other -> other.format() == base.format())
                    .limit(FewerTries.most())
                    .toList()) {
                List<String> forms = goal.format().reader().isPresent()
                        ? List.of(argument(goal), "legacy/" + goal.name())
                        : List.of(argument(goal));
                forms.forEach(form -> tests.add(DynamicTest.dynamicTest(base.name() + " to " + form, () -> {
                    Run run = Run.in(folder, "diff", argument(base), form, "--as-variant");
                    assertEquals("", run.err());
                    Sources variant = Sources.compile(run.out());
                    Compiled<?> wanted = SelectedDefinition.of(form, folder, new Workspace(Formats.LANGUAGE))
                            .definition()
                            .orElseThrow();
                    assertEquals(generated(wanted), generated(variant.last()));
                    assertEquals(
                            List.of(),
                            variant.codes().stream()
                                    .filter(code -> code.startsWith("dropped-"))
                                    .toList());
                })));
            }
        }
        return tests;
    }

    @Test
    void givesTheStylesOfASourceOverAWorkbook() throws Failure {
        for (Compiled<?> goal : builtExamples()) {
            if (goal.definition() instanceof TerrainSet) {
                Run run = Run.in(folder, "diff", "legacy/CentralEurope", argument(goal), "--as-variant");
                assertEquals(
                        generated(goal), generated(Sources.compile(run.out()).last()), goal.title());
            }
        }
    }

    @Test
    void saysThatShorterListsAreMeant() throws IOException, Failure {
        Files.writeString(
                folder.resolve("mods.cws"),
                "use "
                        + Quoting.quote(Checkout.EXAMPLES
                                .resolve("battleground/15-minutes.cws")
                                .toString()) + """

            pdt A extends Borodino { extra "1"  extra "2" }
            pdt B extends Borodino { extra "2"  replace fire table { 4: 0 1 }  replace weapon M "Muskets" { 6 } }""");
        Sources variant = Sources.compile(Run.in(folder, "diff", "mods.cws:A", "mods.cws:B", "--as-variant")
                .out()
                .replace(
                        "\"mods.cws\"", Quoting.quote(folder.resolve("mods.cws").toString())));
        assertEquals(List.of(), variant.codes());
        assertEquals(
                generated(SelectedDefinition.of("mods.cws:B", folder, new Workspace(Formats.LANGUAGE))
                        .definition()
                        .orElseThrow()),
                generated(variant.last()));
    }

    @Test
    void namesTheCellsAndRowsThatDiffer() throws IOException {
        Files.writeString(
                folder.resolve("mods.cws"),
                "use "
                        + Quoting.quote(Checkout.EXAMPLES
                                .resolve("battleground/15-minutes.cws")
                                .toString())
                        + "\nuse "
                        + Quoting.quote(Checkout.EXAMPLES
                                .resolve("flashpoint/central-europe.cws")
                                .toString()) + """

                pdt A extends Borodino { }
                pdt B extends Borodino { terrain { columns cavalry  forest: 80 }  remove weapon R  turns { night 30 min } }
                terrain C extends CentralEurope { }
                terrain D extends CentralEurope { hex Marsh { mobility 1 }  remove hex Sea }""");
        assertEquals(
                "turns: night 60 min -> 30 min\nforest, cavalry: 6 -> 80\nweapon R removed\n",
                Run.in(folder, "diff", "mods.cws:A", "mods.cws:B").out());
        assertTrue(Run.in(folder, "diff", "mods.cws:C", "mods.cws:D")
                .out()
                .matches("hex Marsh: mobility \\d+ -> 1\nhex Sea removed\n"));
        assertEquals(
                new Run(2, "", "cws: cannot compare a parameter table with a terrain set\n"),
                Run.in(folder, "diff", "mods.cws:A", "mods.cws:D"));
    }
}
