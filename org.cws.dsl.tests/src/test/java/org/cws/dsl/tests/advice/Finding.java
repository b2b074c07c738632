package org.cws.dsl.tests.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.cws.dsl.diagnostic.Diagnostic;

/** What tells one diagnostic from another, wherever an edit has moved it. Only firm errors count as errors. */
record Finding(boolean error, String code, String message, String help) {
    static Finding of(Diagnostic diagnostic) {
        return new Finding(
                diagnostic.isFirmError(),
                diagnostic.code().id(),
                diagnostic.message(),
                diagnostic.details().help());
    }

    /** The help without its names, numbers and samples, so that one text counts once for all the cases that show it. */
    String advice() {
        return code + ": " + help.replaceAll("(?<!\\w)'[^']*'|\"[^\"]*\"|-?\\d[\\d_.]*|(?<=: ).*", "_");
    }

    /** An error that was there may be worded anew, as one that counts something is, so errors are told by their codes. */
    static void assertMended(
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
}
