package org.cws.dsl.scenario.schema;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Carries out 'add link' and 'remove link', and takes a removed city's roads with it. */
final class RoadChanges implements Merging {
    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Map<Node.Key, Node> children = new LinkedHashMap<>();
        merged.children().forEach(child -> children.put(child.key(), child));
        for (Node city : written.children(MapSchema.CITY)) {
            if (city.modifier() == Modifier.REMOVE && !children.containsKey(city.key())) {
                // A link that this same body writes to the city is a mistake, and stays to be reported.
                children.replaceAll((key, other) -> without(
                        other,
                        link -> leadsTo(link, city.nameText())
                                && !written.places().whole().contains(link.span())));
            }
            for (Node change : city.children(MapSchema.LINK)) {
                if (change.modifier() == Modifier.ADD) {
                    children.computeIfPresent(city.key(), (key, own) -> with(own, change));
                } else if (!cut(children, city.key(), change.nameText()) && complete && !merged.damaged()) {
                    diagnostics.add(LanguageCodes.NOTHING_TO_REMOVE
                            .at(
                                    change.head(),
                                    "there is no road between " + city.nameText() + " and " + change.nameText()
                                            + " to remove")
                            .suggesting(
                                    change.nameText(),
                                    children.containsKey(change.withMember(MapSchema.CITY)
                                                    .key())
                                            ? List.of()
                                            : merged.children(MapSchema.CITY).stream()
                                                    .map(Node::nameText)
                                                    .toList()));
                }
            }
        }
        return merged.withChildren(children.values());
    }

    private static boolean cut(Map<Node.Key, Node> cities, Node.Key from, String to) {
        boolean outward = cutOneWay(cities, from, to);
        return cutOneWay(cities, new Node.Key(MapSchema.CITY, to), from.name()) || outward;
    }

    private static boolean cutOneWay(Map<Node.Key, Node> cities, Node.Key from, String to) {
        Node before = cities.get(from);
        return before != cities.computeIfPresent(from, (key, city) -> without(city, link -> leadsTo(link, to)));
    }

    private static boolean leadsTo(Literal link, String name) {
        return MapSchema.target(link).isWord(name);
    }

    private static Node with(Node city, Node addition) {
        Node links = city.child(MapSchema.LINKS).orElse(Node.of(MapSchema.LINKS).withPlaces(addition.places()));
        return replacingLinks(
                city,
                links.withValues(Stream.concat(links.values().stream(), addition.values().stream())
                        .toList()));
    }

    /** The same object if no link is dropped. */
    private static Node without(Node city, Predicate<Literal> dropped) {
        if (MapSchema.linksOf(city).stream().noneMatch(dropped)) {
            return city;
        }
        Node links = city.child(MapSchema.LINKS).orElseThrow();
        return replacingLinks(
                city,
                links.withValues(
                        links.values().stream().filter(dropped.negate()).toList()));
    }

    private static Node replacingLinks(Node city, Node links) {
        return city.withChildren(Stream.concat(
                        city.children().stream().filter(child -> child.member() != MapSchema.LINKS), Stream.of(links))
                .toList());
    }
}
