package org.cws.dsl.tests.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.compiler.LegacyImport;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.DiagnosticRenderer;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.games.Formats;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Tuning;
import org.cws.dsl.games.civilwar.scenario.TuningFormat;
import org.cws.dsl.games.civilwar.scenario.generating.TuningGenerator;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.games.civilwar.scenario.tuning.Tunings;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SafeOutput;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.printing.SourceFormatter;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Mutations;
import org.cws.dsl.tests.support.Scratch;
import org.cws.dsl.tests.support.Sources;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.tools.diff.Comparison;
import org.cws.dsl.tools.diff.Difference;
import org.cws.dsl.tree.Trait;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** No spoilt input gives an exception, a hang, or files that our own check rejects. The seeds are fixed. */
class FuzzTest {
    /** Tells a hang from slowness by a wide margin; it measures nothing. */
    private static final Duration HANG = Duration.ofMinutes(2);

    private static final DiagnosticRenderer RENDERER = new DiagnosticRenderer(Checkout.ROOT, false);

    private static final String SHORT_FORMS = """
            map {
                city Paducah, Lexington { owner union }
                city York instead of Kanawha at 440, 50 { owner union  income 4  links Baltimore }
            }
            union {
                commanders { Scott instead of Banks  Grant "Ulysses"  Buell, Pope 4 }
                army Grant instead of Lyon { supply 7 }
                remove army Patterson, McClellan
            }
            rebel {
                remove all armies
                army Polk, Bragg at Richmond { 9_000 men  supply 8 }
            }
            """;
    private static final List<String> SHORT_SLIPS = List.of(
            "",
            ",",
            ", Lyon",
            "instead",
            "of",
            "instead of York",
            "instead of Lyon",
            "instead of Richmond",
            "remove",
            "replace",
            "change",
            "all",
            "remove all armies",
            "before Grant",
            "after Memphis");

    private static final String CONVERSIONS = """
            retime to 10 min
            turns { night 60 min }
            scale artillery, wagon in clear, road by 200%
            scale allowance by 150%
            scale fire table by 1/3 in 18 columns
            """;
    private static final List<String> CONVERSION_SLIPS = List.of(
            "",
            "retime",
            "to",
            "0",
            "1",
            "-5",
            "7",
            "240",
            "0.5",
            "32767",
            "2147483647",
            "s",
            "h",
            "remove",
            "replace",
            "retime to 1 min",
            "retime to 2 h",
            "allowance { cavalry 1 }",
            "turns { day 5 min }",
            "weapons",
            "melee");

    @TempDir
    Path temporary;

    @Test
    void sources() throws Exception {
        Mutations mutations = new Mutations(new Random(Mutations.seed()));
        List<Path> examples = SourceFinder.find(List.of(Checkout.EXAMPLES));
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        for (int round = 0; round < Mutations.rounds(); round++) {
            Path file = mutations.oneOf(examples);
            String text = mutations.of(Files.readString(file));
            survives(text.getBytes(StandardCharsets.UTF_8), () -> {
                ParsedSource source = workspace.edit(file, text);
                List<Path> beside = examples.stream()
                        .filter(other -> other.getParent().equals(file.getParent()))
                        .toList();
                List<Compiled<?>> definitions = new ArrayList<>();
                Compilation.run(workspace, List.of(file, mutations.oneOf(beside)), definitions::add)
                        .forEach(RENDERER::render);
                assertTrue(source.diagnostics().stream()
                        .noneMatch(flaw -> flaw.message().contains("cannot be read as a .cws file")));
                SourceFormatter.format(source).ifPresent(formatted -> assertFormatted(source.text(), formatted));
                if (!definitions.isEmpty()) {
                    assertReadsBack(mutations.oneOf(definitions));
                }
            });
            workspace.close(file);
        }
    }

    /** In a whole example, a change seldom meets the few lines that list, swap or clear elements. */
    @Test
    void shortForms() throws Exception {
        String heading = "use \"civil-war/1861.cws\"\nscenario Short extends Sumter {\n";
        assertEquals(List.of(), Sources.compile(heading + SHORT_FORMS + "}").codes());
        variants(heading, SHORT_FORMS, SHORT_SLIPS);
    }

    @Test
    void conversions() throws Exception {
        variants("use \"battleground/15-minutes.cws\"\npdt Paced extends Borodino {\n", CONVERSIONS, CONVERSION_SLIPS);
    }

    private void variants(String heading, String body, List<String> slips) throws Exception {
        Mutations mutations = new Mutations(new Random(Mutations.seed()));
        Path file = Checkout.EXAMPLES.resolve("spoilt.cws");
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        assertTrue(Sources.compile(heading + body + "}").diagnostics().stream().noneMatch(Diagnostic::isError));
        for (int round = 0; round < Mutations.rounds(); round++) {
            String text = heading + mutations.withSlips(body, slips) + "}";
            survives(text.getBytes(StandardCharsets.UTF_8), () -> {
                ParsedSource source = workspace.edit(file, text);
                List<Compiled<?>> definitions = new ArrayList<>();
                Compilation.run(workspace, List.of(file), definitions::add).forEach(RENDERER::render);
                SourceFormatter.format(source).ifPresent(formatted -> assertFormatted(source.text(), formatted));
                for (Compiled<?> definition : definitions) {
                    assertReadsBack(definition);
                }
            });
        }
    }

    @TestFactory
    Stream<DynamicTest> legacyFiles() throws FileFailure {
        List<Compiled<?>> examples = new ArrayList<>();
        Compilation.run(new Workspace(Formats.LANGUAGE), SourceFinder.find(List.of(Checkout.EXAMPLES)), examples::add);
        // A named tuning generates nothing, so a scenario lends it its file.
        Format<Tuning> alone = new TuningFormat();
        for (Compiled<?> example : List.copyOf(examples)) {
            if (example.definition() instanceof Scenario scenario && Tunings.changesAnything(scenario.getTuning())) {
                examples.add(new Compiled<>(
                        alone, example.name(), Optional.empty(), example.origin(), scenario.getTuning(), true));
            }
        }
        return Formats.ALL.stream()
                .filter(format -> format.reader().isPresent())
                .map(format -> DynamicTest.dynamicTest(format.schema().keyword(), () -> {
                    Mutations mutations = new Mutations(new Random(Mutations.seed()));
                    List<List<OutputFile>> sound = examples.stream()
                            .filter(example -> example.format().schema() == format.schema())
                            .map(FuzzTest::legacyFilesOf)
                            .toList();
                    Path folder = temporary.resolve(format.schema().keyword());
                    for (int round = 0; round < Mutations.rounds(); round++) {
                        List<OutputFile> files = mutations.oneOf(sound);
                        OutputFile victim = mutations.oneOf(files);
                        byte[] spoilt = mutations.of(victim.bytes());
                        Files.deleteIfExists(folder.resolve(TuningGenerator.FILE.name()));
                        SafeOutput.write(folder, files);
                        Path file = Files.write(folder.resolve(victim.name()), spoilt);
                        survives(spoilt, () -> assertImports(Formats.LEGACY.setsIn(List.of(file))));
                    }
                }));
    }

    private static List<OutputFile> legacyFilesOf(Compiled<?> definition) {
        return definition.files().stream()
                .filter(file -> Formats.LEGACY.accepts(Path.of(file.name())))
                .toList();
    }

    private void survives(byte[] input, Executable use) throws IOException {
        try {
            Assertions.assertTimeoutPreemptively(HANG, use);
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            Path kept = Files.write(Files.createTempFile("cws-fuzz", ".input"), input);
            throw new AssertionError(failure + "\nThe input is in " + kept, failure);
        }
    }

    /** What is imported always parses, and has errors just if the files break a rule. */
    private void assertImports(List<LegacyData.FileSet> sets) throws Exception {
        LegacyImport imported = LegacyImport.of(Formats.LANGUAGE, sets, "Fuzzed");
        imported.diagnostics().forEach(RENDERER::render);
        boolean sound = imported.diagnostics().stream().noneMatch(Diagnostic::isError);
        assertTrue(imported.source().isPresent() || !sound, "nothing is imported, and no error says why");
        if (imported.source().isPresent()) {
            Sources again = Sources.compile(imported.source().get());
            assertFalse(
                    again.codes().contains("syntax") || again.codes().contains("unknown-property"),
                    () -> errors(again.diagnostics()));
            if (sound && sets.get(0).format().schema().is(Trait.PART)) {
                assertEquals("", errors(again.diagnostics()));
            } else if (sound) {
                assertEquals(
                        List.of(),
                        Comparison.between(
                                sets.get(0).read("Fuzzed", new Diagnostics()).orElseThrow(), again.last()));
                assertReadsBack(again.last());
            }
        }
    }

    private void assertReadsBack(Compiled<?> definition) throws Exception {
        if (!definition.valid() || definition.format().reader().isEmpty()) {
            return;
        }
        try (Scratch folder = new Scratch()) {
            for (LegacyData.FileSet set :
                    Formats.LEGACY.setsIn(SafeOutput.write(folder.path(), legacyFilesOf(definition)))) {
                Diagnostics diagnostics = new Diagnostics();
                Optional<Compiled<?>> read = set.read(definition.name(), diagnostics);
                // The game's files cannot say what their source allowed.
                assertEquals(
                        "",
                        errors(diagnostics.list().stream()
                                .filter(Diagnostic::isFirmError)
                                .toList()));
                // The bytes of a few signs in code page 437 are letters in Windows-1252, and the reader says which it
                // took.
                if (diagnostics.list().stream()
                        .noneMatch(flaw -> flaw.code() == ScenarioCodes.WRONG_ENCODING
                                || flaw.code() == SavingCodes.UNICODE_FILE)) {
                    assertEquals(
                            List.of(),
                            Comparison.between(definition, read.orElseThrow()).stream()
                                    .filter(FuzzTest::isMoreThanPadding)
                                    .toList());
                }
            }
        }
    }

    /** A main.pdt has no quotes, so its reader cannot tell the space around a text from padding. */
    private static boolean isMoreThanPadding(Difference difference) {
        UnaryOperator<String> bare = text -> text.replaceAll("\\h|\" & #09 & \"", "");
        return difference.from().isEmpty() || !bare.apply(difference.from()).equals(bare.apply(difference.to()));
    }

    private static void assertFormatted(SourceText original, String formatted) {
        SourceText result = new SourceText(original.path(), formatted);
        assertEquals(linesOfTokens(original), linesOfTokens(result));
        assertEquals(Optional.of(formatted), SourceFormatter.format(Formats.PARSER.parse(result)));
    }

    private static List<List<String>> linesOfTokens(SourceText text) {
        return Tokens.of(text).stream()
                .map(token -> token.text().strip().lines().toList())
                .toList();
    }

    private static String errors(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .filter(Diagnostic::isError)
                .map(RENDERER::render)
                .collect(Collectors.joining());
    }
}
