package org.cws.dsl.tests.advice;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.io.FileFailure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Applies each fix on the cases under diagnostics/: the finding must go, and no error may come of it. */
class QuickFixTest {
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

    @ParameterizedTest
    @MethodSource("org.cws.dsl.tests.advice.OfferedFix#all")
    void eachFixMendsItsCase(OfferedFix offered) throws FileFailure {
        Finding.assertMended(
                Finding.of(offered.diagnostic())::equals, offered.before(), offered.after(), uncovered(offered));
    }

    /** Fixing all of a kind brings to light what the case's single fixes do. */
    private static Set<String> uncovered(OfferedFix offered) {
        String file = offered.file().getFileName() + ": ";
        String title = offered.fix().title();
        boolean joined = title.contains(" in this file, as with: ");
        return UNCOVERED.entrySet().stream()
                .filter(entry -> joined ? entry.getKey().startsWith(file) : (file + title).startsWith(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .collect(Collectors.toSet());
    }
}
