package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Guarantees that a block says each thing once. */
final class DuplicateStatements {
    private DuplicateStatements() {}

    /** The block with only the first of each repetition; the others are reported. */
    static Node dropped(Node block, Diagnostics diagnostics) {
        Map<Node.Key, Node> firsts = new HashMap<>();
        List<Node> kept = new ArrayList<>();
        boolean lostElement = false;
        for (Node child : NameLists.withoutRepeats(block.children(), diagnostics)) {
            Node first = mayRepeat(child) ? null : firsts.putIfAbsent(child.key(), child);
            if (first == null || changesIncluded(first, child)) {
                kept.add(child);
            } else if (splitValue(first, child).isPresent()) {
                diagnostics.add(splitValue(first, child).get());
                kept.remove(first);
                lostElement = true;
            } else {
                diagnostics.add(repeated(first, child));
                lostElement |= child.member() instanceof Section;
            }
        }
        if (kept.size() == block.children().size()) {
            return block;
        }
        // What the lost twin of a block held is not missing from the one that is kept.
        kept.replaceAll(child -> child.damagedIf(
                child.name().isEmpty() && block.children(child.member()).size() > 1));
        return block.withChildren(kept).damagedIf(lostElement);
    }

    /** "40 000 men" reads as two sizes. */
    private static Optional<Diagnostic> splitValue(Node first, Node again) {
        return again.member() instanceof Property<?> property && property.is(Trait.IMPLICIT)
                ? property.miswrittenAt(first.valueSpan().through(again.valueSpan()), LanguageCodes.SYNTAX)
                : Optional.empty();
    }

    private static boolean mayRepeat(Node statement) {
        boolean operation =
                statement.member().is(Trait.OPERATION) && !statement.member().is(Trait.IN_HEADING);
        return operation
                || statement.places().isShared()
                || statement.isRemoval()
                || statement.member().is(Trait.REPEATABLE)
                || statement.member().is(Trait.ROW);
    }

    /** "map Eastern" and then "map { ... }". */
    private static boolean changesIncluded(Node first, Node second) {
        return first.member() instanceof Section section
                && section.included().isPresent()
                && !first.places().hasBody()
                && second.values().isEmpty();
    }

    private static Diagnostic repeated(Node first, Node again) {
        Member member = again.member();
        if (again.name().isEmpty()) {
            return LanguageCodes.REPEATED_PROPERTY
                    .at(again.head(), member.keyword() + " is given twice, and only one can count")
                    .related(first.head(), "first given here")
                    .help(
                            member instanceof Property<?> property
                                    ? property.type().remedyForTwo()
                                    : "keep one of them");
        }
        if (member instanceof Section section && section.repeatCode().isPresent()) {
            String owner = section.nameRefersTo().orElseThrow() + " " + again.nameText();
            return section.repeatCode()
                    .get()
                    .at(again.head(), owner + " is given a second " + member.keyword())
                    .related(first.head(), "the first is here");
        }
        return LanguageCodes.REPEATED_NAME
                .at(again.head(), again.title() + " is written twice, so the two cannot be told apart")
                .related(first.head(), "the first is here")
                .help("rename one of them, or join the two");
    }
}
