package org.cws.dsl.ide.assist;

import java.util.List;
import java.util.regex.Pattern;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;

/**
 * Decides when a list of proposals shows although the author only typed. An open list takes the Enter key, so none may
 * show where a line could end.
 */
public final class AutoActivation {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d_.]*");
    private static final Pattern WORD = Pattern.compile("[\"@#]?[\\p{L}\\p{M}\\d_./\\\\-]+");

    private AutoActivation() {}

    /** The proposals to show after the character before an offset was typed. */
    public static List<Proposal> at(Snapshot snapshot, int offset) {
        SourceText text = snapshot.source().text();
        List<Proposal> proposals = Completion.at(snapshot, offset);
        if (proposals.isEmpty() || offset <= 0 || offset > text.content().length()) {
            return List.of();
        }
        Span word = proposals.get(0).replaced();
        boolean shows;
        if (word.start() < offset) {
            shows = !isWhole(word.text(), proposals);
        } else if (text.content().startsWith(" ", offset - 1)) {
            shows = proposals.get(0).kind() == Proposal.Kind.UNIT
                    || !new CaretSite(snapshot, text.span(offset, offset)).isBetweenStatements();
        } else {
            shows = text.content().startsWith("(", offset - 1);
        }
        return shows ? proposals : List.of();
    }

    /**
     * Whether a list that was made some keys ago may stay until the next is ready. It parses nothing, so that the
     * answer is there before a quick Enter.
     */
    public static boolean survives(List<Proposal> proposals, String text, int caret) {
        if (proposals.isEmpty() || proposals.get(0).replaced().start() > caret) {
            return false;
        }
        String typed = text.substring(proposals.get(0).replaced().start(), caret);
        return WORD.matcher(typed).matches()
                && !isWhole(typed, proposals)
                && proposals.stream().anyMatch(proposal -> proposal.fits(typed));
    }

    private static boolean isWhole(String word, List<Proposal> proposals) {
        return NUMBER.matcher(word).matches()
                || proposals.stream()
                        .anyMatch(proposal -> word.equals(
                                proposal.kind() == Proposal.Kind.KEYWORD
                                        ? proposal.label()
                                        : proposal.snippet().text().stripLeading()));
    }
}
