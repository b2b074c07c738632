package org.cws.dsl.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.Spelling;

/** One finding, with all that a terminal, an editor or a script shows of it. */
public record Diagnostic(Code code, Severity severity, Span span, String message, Details details) {

    /** Another place that explains the finding. */
    public record Related(Span span, String label) implements Fact {}

    /** What a message says, as data, for the code that explains or mends it. */
    public interface Fact {}

    /**
     * The optional parts; a text that is not given is empty.
     *
     * @param pointer the words beside the underline, such as the allowed values
     * @param note the reason: what the game would do
     * @param help the remedy
     * @param repair what import does about a flaw in a legacy file
     */
    public record Details(String pointer, String note, String help, String repair, List<Fact> facts) {
        static final Details NONE = new Details("", "", "", "", List.of());

        public List<Related> related() {
            return all(Related.class).toList();
        }

        public List<Fix> fixes() {
            return all(Fix.class).toList();
        }

        private <F extends Fact> Stream<F> all(Class<F> kind) {
            return facts.stream().filter(kind::isInstance).map(kind::cast);
        }
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public static Optional<Diagnostic> firstError(List<Diagnostic> findings) {
        return findings.stream().filter(Diagnostic::isError).findFirst();
    }

    /** Whether it is an error that no {@code @allow} lifts, so that the definition cannot be relied on. */
    public boolean isFirmError() {
        return isError() && code.risk() == Risk.NONE;
    }

    public boolean isAllowableError() {
        return isError() && code.risk() != Risk.NONE;
    }

    /** Whether it is an error that reading a legacy file does not mend. */
    public boolean isUnrepairedError() {
        return isError() && details.repair.isEmpty();
    }

    public Diagnostic pointer(String text) {
        return with(new Details(text, details.note, details.help, details.repair, details.facts));
    }

    public Diagnostic note(String text) {
        return with(new Details(details.pointer, text, details.help, details.repair, details.facts));
    }

    public Diagnostic help(String text) {
        return with(new Details(details.pointer, details.note, text, details.repair, details.facts));
    }

    /** Marks a flaw that import mends; the text completes "import ...", as in "leaves out the blank line". */
    public Diagnostic repair(String text) {
        return with(new Details(details.pointer, details.note, details.help, text, details.facts));
    }

    public Diagnostic related(Span place, String label) {
        return place.equals(span) || place.source() == Span.NOWHERE.source()
                ? this
                : stating(new Related(place, label));
    }

    public Diagnostic fix(Fix fix) {
        return stating(fix);
    }

    public Diagnostic stating(Fact fact) {
        List<Fact> facts = MoreLists.concat(details.facts, List.of(fact));
        return with(new Details(details.pointer, details.note, details.help, details.repair, facts));
    }

    public <F extends Fact> Optional<F> fact(Class<F> kind) {
        return details.all(kind).findFirst();
    }

    /** Offers the candidate that is spelt most like the underlined word, if one is near. */
    public Diagnostic suggesting(String word, Collection<String> candidates) {
        return Spelling.nearest(word, candidates)
                .map(meant -> help("did you mean '" + meant + "'?").fix(Fix.replacing(span, meant)))
                .orElse(this);
    }

    /** Says what to write in place of the underlined text, and offers each as a fix. */
    public Diagnostic rewriteAs(String... texts) {
        Diagnostic advised = help("write " + String.join(" or ", texts));
        for (String text : texts) {
            advised = advised.fix(Fix.replacing(span, text));
        }
        return advised;
    }

    public Diagnostic as(Severity other) {
        return new Diagnostic(code, other, span, message, details);
    }

    public Diagnostic errorIf(boolean condition) {
        return as(condition ? Severity.ERROR : Severity.WARNING);
    }

    private Diagnostic with(Details changed) {
        return new Diagnostic(code, severity, span, message, changed);
    }
}
