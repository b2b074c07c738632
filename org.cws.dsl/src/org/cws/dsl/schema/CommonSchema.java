package org.cws.dsl.schema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** The statements and clauses that belong to no single kind of definition. */
public final class CommonSchema {
    public static final Property<String> USE = new Property<>(
                    "use",
                    QuotedText.TYPE,
                    "Lets this file name and extend what another .cws file holds. That file is looked for from this "
                            + "one's folder.")
            .typically("other.cws")
            .with(Trait.REPEATABLE)
            .printed(PrintHint.OWN_LINE);

    public static final Property<List<Literal>> EXTENDS = clause(
            "extends",
            "the names of bases of the same kind",
            "Starts from one base or several, so that you write only what differs. Where two disagree, the later one "
                    + "wins.");
    public static final Property<List<Literal>> BEFORE =
            clause("before", "the name of a neighbour", "Puts it just ahead of another, instead of last.");
    public static final Property<List<Literal>> AFTER =
            clause("after", "the name of a neighbour", "Puts it just behind another, instead of last.");

    /** It stays in the merged element, with the label of the first that had the place. */
    public static final Property<List<Literal>> INSTEAD_OF = clause(
            "instead of",
            "the name of the inherited one that goes",
            "Takes the place of an inherited one, which goes. A city takes only its number; an army or a commander "
                    + "also keeps the values that are not restated.");

    private CommonSchema() {}

    /** Whether a clause names another element of its own element's block. */
    public static boolean namesASibling(Member clause) {
        return clause == BEFORE || clause == AFTER || clause == INSTEAD_OF;
    }

    /** An element's 'before' or 'after'. */
    public static Optional<Node> placementOf(Node element) {
        return element.child(BEFORE).or(() -> element.child(AFTER));
    }

    /** The name of the element whose place another takes. */
    public static Optional<Literal> predecessorOf(Node element) {
        return element.child(INSTEAD_OF).map(clause -> clause.values().get(0));
    }

    private static Property<List<Literal>> clause(String keyword, String takes, String help) {
        return new Property<>(keyword, new NameListType("", takes, List.of()), help)
                .with(Trait.IN_HEADING, Trait.OPERATION);
    }

    /** The clause of a heading that begins with this word: one of the section's own, or a common one. */
    public static Optional<Member> clauseOf(Section section, String word) {
        return section.member(word).or(() -> Stream.<Member>of(EXTENDS, BEFORE, AFTER, INSTEAD_OF)
                .filter(clause -> clause.firstWord().equals(word))
                .findFirst());
    }
}
