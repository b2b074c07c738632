package org.cws.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.SourceParser;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/**
 * The values of some blocks of one kind, with all that they inherit, as the schema lists them.
 *
 * @param merged the declaration that holds the blocks
 */
public record Form(Node merged, List<Address> blocks, SourceParser parser) {
    /** The form of those blocks that there are, or else of the whole declaration. */
    public static Form of(EditableDeclaration target, List<Address> wanted) {
        Node merged = target.merged();
        List<Address> present =
                wanted.stream().filter(block -> block.in(merged).isPresent()).toList();
        return new Form(
                merged,
                present.isEmpty() ? List.of(Address.TOP) : present,
                target.sources().language().parser());
    }

    /** The innermost blocks that some places speak of, whether those are in the declaration or in what it inherits. */
    public static List<Address> blocksAt(EditableDeclaration target, List<Span> places) {
        Node merged = target.merged();
        return places.stream()
                .flatMap(
                        place -> blockAt(place, target.declaration().node(), Address.TOP)
                                .or(() -> blockAt(place, merged, Address.TOP))
                                .stream())
                .distinct()
                .toList();
    }

    private static Optional<Address> blockAt(Span place, Node block, Address address) {
        return block.children().stream()
                .filter(child -> child.member() instanceof Section)
                .flatMap(child -> blockAt(place, child, address.plus(child.key())).stream())
                .findFirst()
                .or(() -> Optional.of(address).filter(any -> speaksAt(place, block)));
    }

    private static boolean speaksAt(Span place, Node block) {
        return block.head().contains(place)
                || block.label().filter(label -> label.span().contains(place)).isPresent()
                || block.children().stream()
                        .anyMatch(child -> child.member() instanceof Property
                                && child.places().whole().contains(place));
    }

    /** "city Atlanta, Mobile". */
    public String title() {
        return (section().keyword() + " "
                        + blocks.stream()
                                .flatMap(block -> block.in(merged).stream())
                                .map(Node::nameText)
                                .collect(Collectors.joining(", ")))
                .strip();
    }

    public String help() {
        return section().help();
    }

    /** Taking an element out of the list that declares it would change the elements' order. */
    Optional<String> obstacle() {
        return blocks.stream()
                .flatMap(block -> block.in(merged).stream())
                .filter(element ->
                        element.places().isShared() && merged.places().whole().contains(element.head()))
                .findFirst()
                .map(element -> "First give " + element.nameText() + " a line of its own in the .cws file.");
    }

    /** Several blocks cannot share a label or what their headings say, such as a place. */
    public List<Field> fields() {
        List<Field> fields = new ArrayList<>();
        boolean alone = blocks.size() == 1;
        if (alone && section().is(Trait.LABELLED)) {
            blocks.get(0)
                    .in(merged)
                    .ifPresent(block ->
                            fields.add(new LabelField(this, block.shownText().value())));
        }
        for (Member member : section().members()) {
            int number = 0;
            if (member instanceof Property<?> property && isPlain(member) && (alone || !member.is(Trait.IN_HEADING))) {
                fields.add(new PropertyField<>(property, this));
            } else if (alone && member instanceof Property<?> property && isListed(member)) {
                for (Node statement : statementsOf(member, blocks.get(0))) {
                    fields.add(new ListedField<>(property, this, statement, ++number));
                }
            }
        }
        return fields;
    }

    /** The forms of the blocks within a single block: its elements, and the others also where they are left out. */
    public List<Form> parts() {
        if (blocks.size() > 1) {
            return List.of();
        }
        Address block = blocks.get(0);
        return section().members().stream()
                .filter(member -> member instanceof Section section
                        && (isPlain(member) || section.members().stream().allMatch(Form::isListed)))
                .flatMap(member -> keysOf(member, block))
                .map(key -> new Form(merged, List.of(block.plus(key)), parser))
                .filter(part -> !part.fields().isEmpty() || !part.parts().isEmpty())
                .toList();
    }

    private Stream<Node.Key> keysOf(Member member, Address block) {
        List<Node> present = statementsOf(member, block);
        return member.is(Trait.NAMED) || !present.isEmpty()
                ? present.stream().map(Node::key)
                : Stream.of(new Node.Key(member, ""));
    }

    private List<Node> statementsOf(Member member, Address block) {
        return block.in(merged).map(found -> found.children(member)).orElse(List.of());
    }

    /** Whether each of its statements is a field. */
    private static boolean isListed(Member member) {
        return member.is(Trait.REPEATABLE) && !member.is(Trait.HEADER) && !member.is(Trait.OPERATION);
    }

    /** Lists, tables and operations have no single value to show. */
    private static boolean isPlain(Member member) {
        return Stream.of(Trait.OPERATION, Trait.REPEATABLE, Trait.HEADER, Trait.WHOLE)
                .noneMatch(member::is);
    }

    Section section() {
        return (Section) blocks.get(0).memberIn(merged.member());
    }
}
