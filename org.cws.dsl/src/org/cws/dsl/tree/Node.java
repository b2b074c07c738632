package org.cws.dsl.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;

/**
 * A statement, bound to its member in the schema: as written, as merged with its ancestors, or as made up for printing.
 * The clauses of a heading, such as {@code at 265, 290}, are children like the statements between the braces.
 * A statement that names several elements is a node for each, in the same {@link Places}.
 *
 * @param allows the codes in its {@code @allow}
 * @param damaged whether something in it was reported and left out, so that absences are no mistakes of their own
 */
public record Node(
        Member member,
        Modifier modifier,
        Optional<Literal> name,
        Optional<Literal> label,
        List<Literal> values,
        List<Node> children,
        List<Literal> allows,
        Places places,
        boolean damaged) {

    /** What makes two statements of a block speak of the same thing. */
    public record Key(Member member, String name) {
        /** "income", "nation french". */
        public String title() {
            return (member.keyword() + " " + name).strip();
        }

        // Java takes as long to link a record's own two methods as to check a small file.
        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && member == key.member && name.equals(key.name);
        }

        @Override
        public int hashCode() {
            return member.hashCode() ^ name.hashCode();
        }
    }

    /** An empty statement, to be filled in for printing. */
    public static Node of(Member member) {
        return new Node(
                member,
                Modifier.NONE,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of(),
                List.of(),
                Places.NOWHERE,
                false);
    }

    public static Node of(Member section, List<Node> children) {
        return of(section).withChildren(children);
    }

    /** An element whose label is printed only where it differs from its name. */
    public static Node element(Member section, String name, String label, List<Node> children) {
        Node named = of(section, children).withName(Literal.word(name));
        return label.equals(name) ? named : named.withLabel(Literal.text(label));
    }

    public boolean isRemoval() {
        return modifier == Modifier.REMOVE;
    }

    public Key key() {
        return new Key(member, nameText());
    }

    /** Its name, or nothing. */
    public String nameText() {
        return name.isPresent() ? name.get().text() : "";
    }

    /** The text that the game shows: its label or else its name. */
    public Sourced<String> shownText() {
        return labelOr(nameText());
    }

    /** Its label, or else a text that stands where its head does. */
    public Sourced<String> labelOr(String text) {
        return label.map(Literal::sourcedText).orElse(Sourced.of(text, head()));
    }

    /** The span that stands for the whole statement in a message: its name or else its keyword. */
    public Span head() {
        return name.isPresent() ? name.get().span() : places.keyword();
    }

    /** Its values or else its keyword. */
    public Span valueSpan() {
        return values.isEmpty()
                ? places.keyword()
                : values.get(0).span().through(values.get(values.size() - 1).span());
    }

    /** "city Atlanta", "victory". */
    public String title() {
        return name.map(word -> member.keyword() + " " + word.spelling()).orElse(member.keyword());
    }

    public Optional<Node> child(Member kind) {
        for (Node child : children) {
            if (child.member == kind) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** The first element of a kind that has a name. */
    public Optional<Node> child(Member kind, String named) {
        return children.stream()
                .filter(child -> child.member == kind && child.nameText().equals(named))
                .findFirst();
    }

    /** The statement in this one that an offset is in or at the end of. */
    public Optional<Node> childAt(int offset) {
        return children.stream()
                .filter(child -> child.places.whole().touches(offset))
                .max(Comparator.comparingInt(
                                (Node child) -> child.places.whole().start())
                        .thenComparing(child -> child.head().touches(offset)));
    }

    /** A block of this one; if it is left out, an empty one that stands where this one does. */
    public Node block(Member section) {
        return child(section)
                .orElseGet(() -> of(section).withPlaces(Places.at(head())).damagedIf(damaged));
    }

    public List<Node> children(Member kind) {
        List<Node> found = new ArrayList<>();
        for (Node child : children) {
            if (child.member == kind) {
                found.add(child);
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Visits this statement and all below it, parents first. */
    public void forEach(Consumer<Node> visitor) {
        visitor.accept(this);
        // By index, since most statements have no children, and an iterator for each is much of a large check's
        // garbage.
        for (int i = 0; i < children.size(); i++) {
            children.get(i).forEach(visitor);
        }
    }

    /** Those that {@link #forEach} visits and that pass a test. */
    public List<Node> find(Predicate<Node> wanted) {
        List<Node> found = new ArrayList<>();
        forEach(node -> {
            if (wanted.test(node)) {
                found.add(node);
            }
        });
        return found;
    }

    /** Its keyword and name alone, made up for printing. */
    public Node bare() {
        return name.map(of(member)::withName).orElse(of(member));
    }

    public Node withMember(Member other) {
        return new Node(other, modifier, name, label, values, children, allows, places, damaged);
    }

    public Node withModifier(Modifier other) {
        return new Node(member, other, name, label, values, children, allows, places, damaged);
    }

    public Node withName(Literal other) {
        return new Node(member, modifier, Optional.of(other), label, values, children, allows, places, damaged);
    }

    public Node withLabel(Literal other) {
        return new Node(member, modifier, name, Optional.of(other), values, children, allows, places, damaged);
    }

    public Node withValues(List<Literal> other) {
        return new Node(member, modifier, name, label, List.copyOf(other), children, allows, places, damaged);
    }

    public Node withChildren(Collection<Node> other) {
        return new Node(member, modifier, name, label, values, List.copyOf(other), allows, places, damaged);
    }

    /** With more statements after its own. */
    public Node plus(List<Node> more) {
        return withChildren(MoreLists.concat(children, more));
    }

    public Node withEachChild(UnaryOperator<Node> change) {
        return withChildren(children.stream().map(change).toList());
    }

    public Node withEachChild(Member kind, UnaryOperator<Node> change) {
        return withEachChild(child -> child.member == kind ? change.apply(child) : child);
    }

    public Node withoutChildren(Predicate<Node> unwanted) {
        return withChildren(children.stream().filter(unwanted.negate()).toList());
    }

    public Node withAllows(List<Literal> other) {
        return new Node(member, modifier, name, label, values, children, List.copyOf(other), places, damaged);
    }

    public Node withPlaces(Places other) {
        return new Node(member, modifier, name, label, values, children, allows, other, damaged);
    }

    public Node damagedIf(boolean condition) {
        return new Node(member, modifier, name, label, values, children, allows, places, damaged || condition);
    }
}
