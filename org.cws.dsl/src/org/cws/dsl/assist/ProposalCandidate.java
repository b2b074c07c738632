package org.cws.dsl.assist;

import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.tree.Node;

/**
 * A proposal before it is fitted to the letters that are typed.
 *
 * @param pattern its text, with the marks of {@link Snippet}
 */
public record ProposalCandidate(
        String label, Proposal.Kind kind, String detail, String help, String pattern, Rank rank) {
    /** Offers of one rank stay in the order in which they were made. */
    public enum Rank {
        NEXT_PART,
        REQUIRED,
        USUAL,
        RARE
    }

    /** A word that carries on a statement. */
    public static ProposalCandidate word(String word, Proposal.Kind kind, String detail, String help) {
        return new ProposalCandidate(word, kind, detail, help, word, Rank.NEXT_PART);
    }

    /** The word that begins a statement, with a space after it. */
    public static ProposalCandidate opening(String word, Proposal.Kind kind, String help) {
        return new ProposalCandidate(word, kind, "", help, word + " ", Rank.USUAL);
    }

    /** The name of a declaration or an element, with its facts. */
    public static ProposalCandidate name(Node element) {
        return word(
                element.name().orElseThrow().spelling(),
                Proposal.Kind.NAME,
                Summaries.summary(element),
                DocComments.of(element).orElse(element.member().help()));
    }

    public ProposalCandidate inserting(String other) {
        return new ProposalCandidate(label, kind, detail, help, other, rank);
    }

    public ProposalCandidate ranked(Rank other) {
        return new ProposalCandidate(label, kind, detail, help, pattern, other);
    }

    public ProposalCandidate noting(String fact) {
        return new ProposalCandidate(label, kind, detail.isEmpty() ? fact : detail + ", " + fact, help, pattern, rank);
    }
}
