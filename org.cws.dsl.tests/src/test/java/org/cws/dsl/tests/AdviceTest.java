package org.cws.dsl.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compilation;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Fix;
import org.cws.dsl.formats.Formats;
import org.cws.dsl.ide.LanguageService;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tests.support.Checkout;
import org.cws.dsl.tests.support.Run;
import org.cws.dsl.text.TextEdit;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Follows the advice on the cases under diagnostics/: the finding must go, and no error may come of it. */
class AdviceTest {
    private static final Path CASES = Checkout.RESOURCES.resolve("diagnostics");
    private static final Path FOLLOWED = Checkout.RESOURCES.resolve("advice");
    private static final Pattern HEADLINE = Pattern.compile("(?m)^(error|warning|info)\\[([^]]+)]: (.*)");
    private static final Pattern STEP = Pattern.compile("(\\S+) +(\\S+) +(.*?) =>(?: (.*))?");

    /** The errors that a fix may bring to light, by case and fix: the case's other mistakes, and what a skeleton leaves to fill in. */
    private static final Map<String, Set<String>> UNCOVERED = Map.of(
            "missing-file.cws: Change to \"syntax.cws\"", Set.of("syntax", "unknown-property"),
            "syntax.cws: Change to scenario", Set.of("missing-property"),
            "beginners.cws: Change to NewOrleans", Set.of("missing-property"),
            "misspelt-words.cws: Change to victory", Set.of("loss-rate"),
            "colours.cws: Change to otherwise", Set.of("color-overlap"),
            "colours.cws: Change to 1", Set.of("color-overlap"),
            "colours.cws: Change to 2", Set.of("color-overlap"),
            "missing-fields.cws: Add for, first", Set.of("missing-property"),
            "incomplete.cws: Add map, begins", Set.of("city-count", "unknown-name"));

    /** What tells one finding from another, wherever an edit has moved it. */
    private record Finding(boolean error, String code, String message) {}

    /** Every fix that the editor offers, which includes the diagnostic's own. */
    @TestFactory
    List<DynamicTest> eachFixMendsItsCase() throws FileFailure {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : SourceFinder.find(List.of(CASES))) {
            Workspace workspace = new Workspace(Formats.LANGUAGE);
            Path home = file.getParent();
            List<Path> project = home.getParent().equals(CASES) ? List.of(file) : SourceFinder.find(List.of(home));
            LanguageService service = new LanguageService(workspace, path -> project);
            List<Diagnostic> before = check(workspace, file);
            for (Diagnostic diagnostic : before) {
                for (Fix fix : service.fixes(diagnostic)) {
                    String name = CASES.relativize(file) + ":"
                            + diagnostic.span().line() + " " + diagnostic.code().id() + ": " + fix.title();
                    tests.add(DynamicTest.dynamicTest(name, () -> {
                        List<Finding> after = findings(check(applied(fix, workspace.draft()), file));
                        assertMended(finding(diagnostic)::equals, findings(before), after, uncovered(file, fix));
                    }));
                }
            }
        }
        return tests;
    }

    private static Set<String> uncovered(Path file, Fix fix) {
        return UNCOVERED.entrySet().stream()
                .filter(entry -> (file.getFileName() + ": " + fix.title()).startsWith(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .collect(Collectors.toSet());
    }

    /** Each line of advice/TOPIC.txt is a help text followed: CASE CODE OLD => NEW, with Java's escapes. */
    @TestFactory
    List<DynamicTest> eachHelpMendsItsCase(@TempDir Path copies) throws IOException, FileFailure {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> cases = Files.walk(CASES)) {
            for (Path original : cases.skip(1).toList()) {
                Files.copy(original, copies.resolve(CASES.relativize(original)));
            }
        }
        for (Path list : SourceFinder.entries(FOLLOWED)) {
            Path topic = copies.resolve(FileNames.stem(list));
            Files.readAllLines(list, StandardCharsets.ISO_8859_1).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("//"))
                    .forEach(line -> tests.add(DynamicTest.dynamicTest(line, () -> follow(line, topic))));
        }
        return tests;
    }

    private static void follow(String line, Path topic) throws IOException {
        Matcher step = STEP.matcher(line);
        assertTrue(step.matches(), "not CASE CODE OLD => NEW");
        Path file = topic.resolve(step.group(1));
        String old = step.group(3).translateEscapes();
        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
        int at = text.indexOf(old);
        assertTrue(at >= 0, "the case does not hold " + old);
        List<Finding> before = printed(file);
        try {
            String replacement = Objects.toString(step.group(4), "").translateEscapes();
            Files.writeString(
                    file,
                    text.substring(0, at) + replacement + text.substring(at + old.length()),
                    StandardCharsets.ISO_8859_1);
            assertMended(finding -> finding.code().equals(step.group(2)), before, printed(file), Set.of());
        } finally {
            Files.writeString(file, text, StandardCharsets.ISO_8859_1);
        }
    }

    /** An error that was there may be worded anew, as one that counts something is, so errors are told by their codes. */
    private static void assertMended(
            Predicate<Finding> aimedAt, List<Finding> before, List<Finding> after, Set<String> uncovered) {
        assertTrue(
                after.stream().filter(aimedAt).count()
                        < before.stream().filter(aimedAt).count(),
                () -> "it is still there: " + after.stream().filter(aimedAt).toList());
        List<String> errors = new ArrayList<>(
                before.stream().filter(Finding::error).map(Finding::code).toList());
        List<Finding> added = new ArrayList<>();
        for (Finding finding : after.stream()
                .filter(Finding::error)
                .sorted(Comparator.comparing(error -> !before.contains(error)))
                .toList()) {
            if (!errors.remove(finding.code()) && !uncovered.contains(finding.code())) {
                added.add(finding);
            }
        }
        assertEquals(List.of(), added, "new errors");
    }

    private static Workspace applied(Fix fix, Workspace workspace) {
        fix.edits().stream()
                .collect(Collectors.groupingBy(edit -> edit.span().source()))
                .forEach((source, edits) -> workspace.edit(source.path(), TextEdit.apply(source.content(), edits)));
        return workspace;
    }

    private static List<Diagnostic> check(Workspace workspace, Path file) throws FileFailure {
        return Compilation.run(workspace, List.of(file), definition -> {});
    }

    private static List<Finding> findings(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(AdviceTest::finding).toList();
    }

    private static Finding finding(Diagnostic diagnostic) {
        return new Finding(diagnostic.isError(), diagnostic.code().id(), diagnostic.message());
    }

    /** Through the command line, which checks legacy files too. */
    private static List<Finding> printed(Path file) {
        return HEADLINE.matcher(
                        Run.in(file.getParent(), "check", file.getFileName().toString())
                                .err())
                .results()
                .map(match -> new Finding(match.group(1).equals("error"), match.group(2), match.group(3)))
                .toList();
    }
}
