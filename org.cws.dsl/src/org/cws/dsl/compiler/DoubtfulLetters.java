package org.cws.dsl.compiler;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.SavingCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.DecodedText;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Makes an error of a guessed or lost letter that a source would generate. In a comment it stays a warning. */
record DoubtfulLetters(Diagnostic doubt, IntPredicate doubtful) {
    private static final int LAST_ASCII = 127;

    /** The findings of reading and parsing a source. */
    static List<Diagnostic> graded(ParsedSource source) {
        return source.diagnostics().stream()
                .flatMap(finding -> {
                    if (finding.code() == SavingCodes.ASSUMED_ENCODING) {
                        return new DoubtfulLetters(finding, letter -> letter > LAST_ASCII).in(source);
                    } else if (finding.code() == SavingCodes.LOST_CHARACTER) {
                        return new DoubtfulLetters(finding, letter -> letter == DecodedText.LOST).in(source);
                    }
                    return Stream.of(finding);
                })
                .toList();
    }

    private Stream<Diagnostic> in(ParsedSource source) {
        if (source.declarations().stream()
                .allMatch(node -> first(node, any -> false).isEmpty())) {
            return Stream.of(doubt);
        }
        return source.declarations().stream()
                .flatMap(declaration -> first(declaration, this::isAllowedIn).stream())
                .map(literal -> doubt.code()
                        .at(literal.span(), doubt.message() + "; this reads " + Wording.quoted(literal.text()))
                        .as(Severity.ERROR)
                        .note(doubt.details().note())
                        .help(doubt.details().help()));
    }

    private boolean isAllowedIn(Node node) {
        return node.allows().stream()
                .anyMatch(code -> code.text().equals(doubt.code().id()));
    }

    private Optional<Literal> first(Node node, Predicate<Node> passedOver) {
        if (passedOver.test(node)) {
            return Optional.empty();
        }
        return Stream.of(node.name().stream(), node.label().stream(), node.values().stream())
                .flatMap(literals -> literals)
                .filter(literal -> literal.text().chars().anyMatch(doubtful)
                        && literal.span().text().chars().anyMatch(doubtful))
                .findFirst()
                .or(() -> node.children().stream()
                        .flatMap(child -> first(child, passedOver).stream())
                        .findFirst());
    }
}
