package org.cws.dsl.games.battleground.table;

import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.assist.CompletionSite;
import org.cws.dsl.assist.Proposal;
import org.cws.dsl.assist.ProposalCandidate;
import org.cws.dsl.assist.Templates;
import org.cws.dsl.games.battleground.table.schema.Arm;
import org.cws.dsl.games.battleground.table.schema.CombatSchema;
import org.cws.dsl.games.battleground.table.schema.ScaleSchema;
import org.cws.dsl.syntax.Token;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Member;

/** Offers what can come next in a 'scale', which depends on what the statement has named so far. */
final class ScaleProposals {
    private static final String WEAPON = CombatSchema.WEAPON.keyword();

    private final CompletionSite site;
    private final String help;

    /** The words after 'scale'. */
    private final List<String> words;

    ScaleProposals(CompletionSite site, Member scale) {
        this.site = site;
        this.help = scale.help();
        this.words = site.begun().stream()
                .map(Token::text)
                .dropWhile(word -> !word.equals(scale.keyword()))
                .skip(1)
                .toList();
    }

    List<ProposalCandidate> values() {
        if (words.isEmpty()) {
            return offers(Stream.of(
                            ScaleSchema.GROUNDS,
                            ScaleSchema.COLUMNS,
                            ScaleSchema.RESULT_TABLES,
                            List.of(Arm.INFANTRY.word(), ScaleSchema.ALLOWANCE, ScaleSchema.ALL_WEAPONS, WEAPON))
                    .flatMap(List::stream));
        }
        String last = words.get(words.size() - 1);
        if ("by".equals(last)) {
            return Stream.of(scalesResults() ? "1/3" : "150%")
                    .map(factor -> offer(factor).inserting(Templates.stops(factor)))
                    .toList();
        } else if (words.contains("by")) {
            return "in".equals(last)
                    ? List.of(offer("18 columns").inserting(Templates.stops("18 columns")))
                    : List.of();
        } else if (WEAPON.equals(words.get(0)) && (words.size() == 1 || ",".equals(last))) {
            return site.elements(WEAPON).stream()
                    .filter(weapon -> !words.contains(weapon.nameText()))
                    .map(ProposalCandidate::name)
                    .toList();
        } else if (",".equals(last) || "in".equals(last)) {
            return offers(family().stream());
        } else if (ScaleSchema.RESULT_TABLES.contains(last + " table")) {
            return List.of(offer("table"));
        }
        return ScaleSchema.COLUMNS.contains(last) || ScaleSchema.ARMS.contains(last)
                ? List.of(offer("in").inserting("in "))
                : List.of();
    }

    List<String> units() {
        boolean inWidth = words.contains("by") && words.lastIndexOf("in") > words.indexOf("by");
        return List.of(inWidth ? "columns" : "%");
    }

    /** What goes with the first name. */
    private List<String> family() {
        if (scalesResults()) {
            return ScaleSchema.RESULT_TABLES;
        }
        boolean afterIn = "in".equals(words.get(words.size() - 1));
        if (words.contains(Arm.INFANTRY.word())) {
            return afterIn ? List.of(ScaleSchema.ALLOWANCE) : ScaleSchema.ARMS;
        } else if (afterIn && ScaleSchema.ARMS.contains(words.get(0))) {
            return MoreLists.concat(ScaleSchema.GROUNDS, List.of(ScaleSchema.ALLOWANCE));
        }
        return ScaleSchema.COLUMNS.contains(words.get(0)) && !words.contains("in")
                ? ScaleSchema.COLUMNS
                : ScaleSchema.GROUNDS;
    }

    private boolean scalesResults() {
        return ScaleSchema.RESULT_TABLES.contains(words.get(0) + " table");
    }

    private List<ProposalCandidate> offers(Stream<String> choices) {
        return choices.filter(choice -> !words.contains(choice.split(" ")[0]))
                .map(this::offer)
                .toList();
    }

    private ProposalCandidate offer(String word) {
        return ProposalCandidate.word(word, Proposal.Kind.VALUE, "", help);
    }
}
