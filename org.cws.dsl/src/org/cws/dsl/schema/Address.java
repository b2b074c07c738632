package org.cws.dsl.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** The way from a declaration to a statement in it, which is the same in each ancestor and in the merged whole. */
public record Address(List<Node.Key> steps) {
    public static final Address TOP = new Address(List.of());

    public Address plus(Node.Key step) {
        return new Address(MoreLists.concat(steps, List.of(step)));
    }

    public Address plus(Address inner) {
        return new Address(MoreLists.concat(steps, inner.steps));
    }

    /** Whether it leads to a row of a table, whose cells have no keywords and cannot be left out. */
    public boolean isRow() {
        return !steps.isEmpty() && last().member().is(Trait.ROW);
    }

    public Node.Key last() {
        return steps.get(steps.size() - 1);
    }

    /** What it leads to in a kind of declaration. */
    public Member memberIn(Member declaration) {
        return steps.isEmpty() ? declaration : last().member();
    }

    public Address parent() {
        return new Address(steps.subList(0, Math.max(0, steps.size() - 1)));
    }

    public boolean isWithin(Address outer) {
        return steps.size() >= outer.steps.size()
                && steps.subList(0, outer.steps.size()).equals(outer.steps);
    }

    /** The statement at this address in a declaration: an element's own, rather than a list that names it. */
    public Optional<Node> in(Node declaration) {
        Optional<Node> found = Optional.of(declaration);
        for (Node.Key step : steps) {
            found = found.flatMap(block -> block.children().stream()
                    .filter(child -> child.key().equals(step))
                    .min(Comparator.comparing(child -> child.places().isShared())));
        }
        return found;
    }

    /** The nearest block that holds the elements of a keyword: from a side, its own commanders, but the one map. */
    public Optional<Address> homeOf(String keyword, Member declaration) {
        return below(keyword, memberIn(declaration))
                .or(() -> steps.isEmpty() ? Optional.empty() : parent().homeOf(keyword, declaration));
    }

    private Optional<Address> below(String keyword, Member block) {
        List<Member> members = block instanceof Section section ? section.members() : List.of();
        if (members.stream()
                .anyMatch(member -> member.is(Trait.NAMED) && member.keyword().equals(keyword))) {
            return Optional.of(this);
        }
        return members.stream()
                .filter(member -> member instanceof Section && !member.is(Trait.NAMED))
                .flatMap(member -> plus(new Node.Key(member, "")).below(keyword, member).stream())
                .findFirst();
    }
}
