package org.cws.dsl.ide.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.assist.LabelMatch;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Snippet;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.TextsAndComments;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.syntax.Tokens;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/** Gathers what the grammar and the schema accept at the caret, and keeps what fits the letters that are typed. */
public final class Completion {
    private Completion() {}

    public static List<Proposal> at(Snapshot snapshot, int caret) {
        SourceText text = snapshot.source().text();
        int offset = Math.max(0, Math.min(caret, text.content().length()));
        List<Token> tokens = Tokens.of(text);
        Optional<Token> prose = TextsAndComments.around(tokens, offset);
        if (prose.isPresent()) {
            return inText(snapshot, tokens, prose.get(), offset);
        }
        List<Token> before = tokens.stream()
                .takeWhile(token -> token.span().start() < offset)
                .toList();
        Optional<Span> code = WarningCodes.typedAt(before, text, offset);
        if (code.isPresent()) {
            return fit(WarningCodes.offers(snapshot, before, offset), code.get(), offset);
        }
        Optional<Token> touched = before.stream()
                .skip(Math.max(0, before.size() - 1))
                .filter(token -> token.span().touches(offset))
                .findFirst();
        if (touched.filter(token -> token.kind() == Token.Kind.DIGITS).isPresent()) {
            Span number = touched.get().span();
            return number.end() > offset
                    ? List.of()
                    : fit(ContinuationProposals.withUnit(snapshot, number), number, offset);
        }
        Span word = touched.filter(token -> token.isWord() || token.is("@") || token.kind() == Token.Kind.HASH)
                .map(Token::span)
                .orElse(text.span(offset, offset));
        if (word.start() > 0 && text.content().charAt(word.start() - 1) == '@') {
            word = text.span(word.start() - 1, word.end());
        }
        return fit(offers(new CaretSite(snapshot, word)), word, offset);
    }

    private static List<ProposalCandidate> offers(CaretSite site) {
        List<ProposalCandidate> offers = new ArrayList<>();
        List<Token> begun = site.begun();
        boolean onNewLine = begun.isEmpty()
                || site.word().line() > begun.get(begun.size() - 1).span().line();
        boolean beginsStatement = onNewLine && site.isBetweenStatements();
        site.caret().expectations().stream()
                .filter(expected -> !beginsStatement || site.caret().begins(expected))
                .forEach(expected -> offers.addAll(new ContinuationProposals(site).offers(expected)));
        if (offers.stream().noneMatch(offer -> offer.kind() == Proposal.Kind.UNIT)) {
            offers.addAll(new StatementProposals(site).offers());
        }
        return offers;
    }

    private static List<Proposal> inText(Snapshot snapshot, List<Token> tokens, Token text, int offset) {
        int index = tokens.indexOf(text);
        if (text.text().startsWith("/")) {
            return List.of();
        }
        boolean path = index > 0 && tokens.get(index - 1).is(CommonSchema.USE.keyword());
        // A text that is not closed yet runs on to the end of the line, over what the author wants to keep.
        Span typed = text.kind() == Token.Kind.STRING
                ? text.span()
                : text.span().source().span(text.span().start(), offset);
        String folder = text.text().substring(1, offset - typed.start()).replaceFirst("[^/\\\\]*$", "");
        List<ProposalCandidate> offers =
                path ? UsePathProposals.offers(snapshot, folder, typed) : offers(new CaretSite(snapshot, typed));
        return fit(offers, typed, offset);
    }

    private static List<Proposal> fit(List<ProposalCandidate> offers, Span replaced, int offset) {
        SourceText text = replaced.source();
        String typed = text.content().substring(replaced.start(), offset);
        String newLine = text.lineEnd() + text.indentAt(replaced.start());
        boolean afterMark =
                replaced.start() > 0 && ",{}:".indexOf(text.content().charAt(replaced.start() - 1)) >= 0;
        Set<String> seen = new HashSet<>();
        return offers.stream()
                .filter(offer -> LabelMatch.fits(offer.label(), typed) && seen.add(offer.kind() + offer.label()))
                .sorted(Comparator.comparingInt((ProposalCandidate offer) -> LabelMatch.closeness(offer.label(), typed))
                        .thenComparing(ProposalCandidate::rank))
                .map(offer -> new Proposal(
                        offer.label(),
                        offer.kind(),
                        offer.detail(),
                        offer.help(),
                        replaced,
                        Snippet.of((afterMark ? " " : "") + offer.pattern(), newLine)))
                .toList();
    }
}
