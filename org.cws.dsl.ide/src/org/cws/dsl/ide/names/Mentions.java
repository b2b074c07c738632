package org.cws.dsl.ide.names;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.ide.context.Address;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Member;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Binds every name that a declaration writes, inherits or includes, as the compiler does for that declaration. */
final class Mentions {
    private final Snapshot snapshot;
    private final Declaration context;
    private final List<Mention> found = new ArrayList<>();

    private Mentions(Snapshot snapshot, Declaration context) {
        this.snapshot = snapshot;
        this.context = context;
    }

    /** In the order in which they apply, so that an element's first declaration comes first. */
    static List<Mention> in(Snapshot snapshot, Declaration context) {
        Mentions mentions = new Mentions(snapshot, context);
        mentions.layers(context, Address.TOP);
        return mentions.found;
    }

    private void layers(Declaration declaration, Address address) {
        for (Declaration layer : snapshot.layers(declaration)) {
            layer.node()
                    .name()
                    .ifPresent(name -> found.add(new Mention(name, new Mention.Declared(layer), true, address)));
            for (Literal parent : layer.parents()) {
                candidates(layer, layer.node().member(), parent)
                        .limit(1)
                        .forEach(meant -> found.add(new Mention(parent, new Mention.Declared(meant), false, address)));
            }
            layer.node().children().forEach(child -> statement(layer, child, address));
        }
    }

    private void statement(Declaration layer, Node node, Address block) {
        Address address = block.plus(node.key());
        if (node.member() instanceof Property<?> property) {
            property.type().refersTo().ifPresent(keyword -> Stream.concat(node.name().stream(), node.values().stream())
                    .map(value -> value.is(Literal.Kind.ONE_WAY) ? value.part(0) : value)
                    .filter(value -> value.is(Literal.Kind.WORD))
                    .forEach(name -> reference(
                            name, keyword, block, property.type().choices().contains(name.text()))));
            return;
        }
        Section section = (Section) node.member();
        boolean includes = section.included().isPresent() && !node.values().isEmpty();
        if (includes || node.modifier() == Modifier.REPLACE && node.name().isEmpty()) {
            // What is discarded binds nothing here, so two maps do not share a city by sharing its name.
            found.removeIf(mention -> mention.target() instanceof Mention.Element
                    && mention.address().isWithin(address));
        }
        if (includes) {
            include(layer, section.included().orElseThrow(), node.values().get(0), address);
        }
        node.name().ifPresent(name -> element(name, section, block, node.modifier() != Modifier.REMOVE));
        for (Node child : node.children()) {
            if (child.member() == CommonSchema.BEFORE || child.member() == CommonSchema.AFTER) {
                element(child.values().get(0), kindOfNeighbour(child.values().get(0), section, block), block, false);
            } else {
                statement(layer, child, address);
            }
        }
    }

    private void include(Declaration layer, Section kind, Literal name, Address address) {
        Stream<Declaration> inherited = snapshot.merged(context).contributors().stream()
                .filter(known -> known.node().member() == kind && known.name().equals(name.text()));
        Stream.concat(candidates(layer, kind, name), inherited).findFirst().ifPresent(part -> {
            found.add(new Mention(name, new Mention.Declared(part), false, address));
            layers(part, address);
        });
    }

    private Stream<Declaration> candidates(Declaration layer, Member kind, Literal name) {
        return snapshot.compiler().linker().candidates(layer.source(), kind, name.text()).stream();
    }

    private Section kindOfNeighbour(Literal name, Section own, Address block) {
        return block.in(snapshot.merged(context).node()).stream()
                .flatMap(merged -> merged.children().stream())
                .filter(sibling -> sibling.nameText().equals(name.text()) && sibling.member() instanceof Section)
                .map(sibling -> (Section) sibling.member())
                .min(Comparator.comparing(kind -> kind != own))
                .orElse(own);
    }

    private void element(Literal name, Section kind, Address block, boolean declares) {
        if (kind.nameRefersTo().isPresent()) {
            reference(name, kind.nameRefersTo().get(), block, false);
        } else {
            found.add(new Mention(name, new Mention.Element(block, kind.keyword(), name.text()), declares, block));
        }
    }

    /** A word such as 'none' is a name only where an element bears it. */
    private void reference(Literal name, String keyword, Address block, boolean hasOwnMeaning) {
        block.homeOf(keyword, context.node().member())
                .map(home -> new Mention.Element(home, keyword, name.text()))
                .filter(element -> !hasOwnMeaning
                        || element.in(snapshot.merged(context).node()).isPresent())
                .ifPresent(element -> found.add(new Mention(name, element, false, block)));
    }
}
