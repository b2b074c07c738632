package org.cws.dsl.schema;

import java.util.List;
import java.util.function.IntFunction;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.text.LowerCaseName;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Wording;

/**
 * The values, as the file counts them, outside which a number gets a diagnostic.
 *
 * @param consequence what the game does beyond them
 */
public record NumberRange(Code code, int least, int most, String consequence) {
    /** What the values within it are. */
    enum Kind implements LowerCaseName {
        ALLOWED,
        SAFE,
        USUAL
    }

    /** Reports the first of some limits that a bare number breaks, and tells whether it keeps them all. */
    public static boolean check(
            List<NumberRange> limits, String subject, Sourced<Integer> number, Diagnostics diagnostics) {
        return check(limits, subject, number, Integer::toString, diagnostics);
    }

    static boolean check(
            List<NumberRange> limits,
            String subject,
            Sourced<Integer> number,
            IntFunction<String> show,
            Diagnostics diagnostics) {
        for (NumberRange limit : limits) {
            if (!limit.admits(number.value())) {
                diagnostics.add(limit.exceededBy(subject, number, show));
                return false;
            }
        }
        return true;
    }

    /** Reports a bare number that it does not admit, and tells whether it does. */
    public boolean check(String subject, Sourced<Integer> number, Diagnostics diagnostics) {
        return check(List.of(this), subject, number, diagnostics);
    }

    public boolean admits(int value) {
        return least <= value && value <= most;
    }

    /** "1 to 99", "1 or more". */
    public String describe(IntFunction<String> show) {
        if (most == Integer.MAX_VALUE) {
            return show.apply(least) + " or more";
        }
        return least == Integer.MIN_VALUE ? "up to " + show.apply(most) : show.apply(least) + " to " + show.apply(most);
    }

    Kind kind() {
        if (!code.isAllowable()) {
            return Kind.ALLOWED;
        }
        return code.severity() == Severity.ERROR ? Kind.SAFE : Kind.USUAL;
    }

    /** "allowed: 1 to 99", "usual: 1 or more". */
    String labelled(IntFunction<String> show) {
        return kind().word() + ": " + describe(show);
    }

    NumberRange narrowedTo(NumberRange other) {
        return new NumberRange(code, Math.max(least, other.least), Math.min(most, other.most), "");
    }

    /** The finding on a value that it does not admit. */
    public Diagnostic exceededBy(String subject, Sourced<Integer> actual, IntFunction<String> show) {
        boolean above = actual.value() > most;
        String bound = (above ? " is above the " : " is below the ")
                + (kind() == Kind.ALLOWED ? "" : kind().word() + " ")
                + (above ? "maximum of " : "minimum of ");
        return code.at(
                        actual.origin(),
                        subject + " " + show.apply(actual.value()) + bound + show.apply(above ? most : least)
                                + Wording.reason(consequence))
                .pointer(labelled(show));
    }
}
