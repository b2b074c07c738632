package org.cws.dsl.ide.assist;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.diagnostic.Code;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/** Offers the codes that {@code @allow} can silence, first those that the statement after it has. */
final class WarningCodes {
    private WarningCodes() {}

    /** The code at an offset, which may be empty or hold hyphens; nothing outside an annotation's parentheses. */
    static Optional<Span> typedAt(List<Token> before, SourceText text, int offset) {
        if (opening(before) < 0) {
            return Optional.empty();
        }
        int start = offset;
        int end = offset;
        while (isInCode(text.content().charAt(start - 1))) {
            start--;
        }
        while (end < text.content().length() && isInCode(text.content().charAt(end))) {
            end++;
        }
        return Optional.of(text.span(start, end));
    }

    static List<ProposalCandidate> offers(Snapshot snapshot, List<Token> before, int offset) {
        SourceText text = snapshot.source().text();
        List<String> listed = List.of(text.content()
                .substring(before.get(opening(before)).span().end(), offset)
                .replaceFirst("[^,]*$", "")
                .strip()
                .split("\\s*,\\s*"));
        StatementPath trail = StatementPath.at(snapshot.source(), offset);
        Set<Code> codes = new HashSet<>(LanguageCodes.ALL.codes());
        codes.addAll(trail.declaration()
                .map(own -> Formats.of(own.node().member()).codes().codes())
                .orElseGet(Formats.LANGUAGE::codes));
        Optional<Span> next = trail.last().allows().isEmpty()
                ? trail.last().children().stream()
                        .map(child -> child.places().whole())
                        .filter(whole -> whole.start() >= offset)
                        .findFirst()
                : Optional.of(trail.last().places().whole());
        Set<Code> found = trail.declaration().stream()
                .flatMap(declaration -> snapshot.compiler().compile(declaration).diagnostics().stream())
                .filter(diagnostic ->
                        next.filter(whole -> whole.contains(diagnostic.span())).isPresent())
                .map(Diagnostic::code)
                .collect(Collectors.toSet());
        return Formats.LANGUAGE.codes().stream()
                .filter(code -> (codes.contains(code) || found.contains(code))
                        && code.isAllowable()
                        && !listed.contains(code.id()))
                .map(code -> new ProposalCandidate(
                        code.id(),
                        Proposal.Kind.CODE,
                        found.contains(code) ? "reported here" : "",
                        code.explanation(),
                        code.id(),
                        found.contains(code) ? ProposalCandidate.Rank.REQUIRED : ProposalCandidate.Rank.USUAL))
                .toList();
    }

    private static int opening(List<Token> before) {
        for (int index = before.size() - 1; index >= 2; index--) {
            Token token = before.get(index);
            if (token.is("(")) {
                boolean ofAllow = before.get(index - 1).is("allow")
                        && before.get(index - 2).is("@");
                return ofAllow ? index : -1;
            } else if (token.is(")") || token.startsLine()) {
                return -1;
            }
        }
        return -1;
    }

    private static boolean isInCode(char c) {
        return Character.isLetterOrDigit(c) || c == '-';
    }
}
