package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.compiler.NameOccurrence.Role;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Binds every name that a declaration writes, inherits or includes, by following its {@link InheritanceTrace}. */
final class NameOccurrences {
    private final Node merged;
    private final List<NameOccurrence> found = new ArrayList<>();

    private NameOccurrences(Node merged) {
        this.merged = merged;
    }

    static List<NameOccurrence> in(Merged merged) {
        NameOccurrences mentions = new NameOccurrences(merged.node());
        merged.lineage().steps().forEach(mentions::follow);
        return List.copyOf(mentions.found);
    }

    private void follow(InheritanceTrace.Step step) {
        Address address = step.address();
        if (step instanceof InheritanceTrace.Linked link) {
            found.add(
                    new NameOccurrence(link.name(), new NameOccurrence.Declared(link.target()), Role.REFERS, address));
        } else if (step instanceof InheritanceTrace.Applied applied) {
            Node layer = applied.layer().node();
            found.add(new NameOccurrence(
                    layer.name().orElseThrow(), new NameOccurrence.Declared(applied.layer()), Role.DECLARES, address));
            layer.children().forEach(child -> statement(child, address));
        } else {
            // What is discarded binds nothing here, so two maps do not share a city by sharing its name.
            found.removeIf(mention -> mention.target() instanceof NameOccurrence.Element
                    && mention.address().isWithin(address));
        }
    }

    private void statement(Node node, Address block) {
        if (node.member() instanceof Property<?> property) {
            property.type().refersTo().ifPresent(keyword -> Stream.concat(node.name().stream(), node.values().stream())
                    .map(value -> value.is(Literal.Kind.ONE_WAY) ? value.part(0) : value)
                    .filter(value -> value.is(Literal.Kind.WORD))
                    .forEach(name -> reference(
                            name, keyword, block, property.type().choices().contains(name.text()))));
            // In "weapon A, B" the first word says what the names stand for.
            node.values().stream().filter(value -> value.is(Literal.Kind.NAMES)).forEach(list -> list.parts()
                    .forEach(name -> reference(name, list.text(), block, false)));
            return;
        }
        Section section = (Section) node.member();
        node.name().ifPresent(name -> element(name, section, block, node.isRemoval() ? Role.REMOVES : Role.DECLARES));
        Address address = block.plus(node.key());
        for (Node child : node.children()) {
            if (child.member() == CommonSchema.BEFORE || child.member() == CommonSchema.AFTER) {
                Literal neighbour = child.values().get(0);
                element(neighbour, kindOfNeighbour(neighbour, section, block), block, Role.REFERS);
            } else if (child.member() == CommonSchema.INSTEAD_OF) {
                element(child.values().get(0), section, block, Role.REMOVES);
            } else {
                statement(child, address);
            }
        }
    }

    private Section kindOfNeighbour(Literal name, Section own, Address block) {
        return block.in(merged)
                .flatMap(siblings -> MergingStatements.neighbour(siblings.children(), name.text(), own))
                .map(neighbour -> (Section) neighbour.member())
                .orElse(own);
    }

    private void element(Literal name, Section kind, Address block, Role role) {
        if (kind.nameRefersTo().isPresent()) {
            reference(name, kind.nameRefersTo().get(), block, false);
        } else {
            found.add(new NameOccurrence(
                    name, new NameOccurrence.Element(block, kind.keyword(), name.text()), role, block));
        }
    }

    /** A word such as 'none' is a name only where an element bears it. */
    private void reference(Literal name, String keyword, Address block, boolean hasOwnMeaning) {
        block.homeOf(keyword, merged.member())
                .map(home -> new NameOccurrence.Element(home, keyword, name.text()))
                .filter(element -> !hasOwnMeaning || element.in(merged).isPresent())
                .ifPresent(element -> found.add(new NameOccurrence(name, element, Role.REFERS, block)));
    }
}
