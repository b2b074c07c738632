package org.cws.dsl.formats.scenario.schema;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/**
 * Carries out 'add link' and 'remove link', and takes a removed city's roads with it. A removal cuts only inherited
 * roads, so the order of a body's statements does not matter.
 */
final class RoadChanges implements Merging {
    @Override
    public Node settle(Node written, Node merged, boolean complete, Diagnostics diagnostics) {
        Map<String, Node> cities = new LinkedHashMap<>();
        merged.children(MapSchema.CITY).forEach(city -> cities.put(city.nameText(), city));
        Predicate<Literal> inherited = link -> !written.places().whole().contains(link.span());
        forEachChange(
                written,
                Modifier.ADD,
                (city, addition) -> cities.computeIfPresent(city, (name, own) -> with(own, addition)));
        Set<String> gone = new HashSet<>();
        for (Node city : written.children(MapSchema.CITY)) {
            if (!cities.containsKey(city.nameText())) {
                gone.add(city.nameText());
            }
            CommonSchema.predecessorOf(city).ifPresent(old -> gone.add(old.text()));
        }
        if (complete && !merged.damaged()) {
            forEachChange(written, Modifier.REMOVE, (city, removal) -> {
                if (!gone.contains(removal.nameText())) {
                    inVain(city, removal, cities, inherited, diagnostics).ifPresent(diagnostics::add);
                }
            });
        }
        forEachChange(written, Modifier.REMOVE, (city, removal) -> {
            cut(cities, city, inherited.and(link -> leadsTo(link, removal.nameText())));
            cut(cities, removal.nameText(), inherited.and(link -> leadsTo(link, city)));
        });
        // A link that this same body writes to a removed city is a mistake, and stays to be reported.
        cities.replaceAll((name, city) -> without(city, inherited.and(link -> leadsToAny(link, gone))));
        return merged.withEachChild(child -> child.member() == MapSchema.CITY ? cities.get(child.nameText()) : child);
    }

    private static void forEachChange(Node written, Modifier kind, BiConsumer<String, Node> action) {
        written.children(MapSchema.CITY).forEach(city -> city.children(MapSchema.LINK).stream()
                .filter(change -> change.modifier() == kind)
                .forEach(change -> action.accept(city.nameText(), change)));
    }

    /** What is wrong with a removal that finds no road, or only one that this body lays both ways. */
    private static Optional<Diagnostic> inVain(
            String city,
            Node removal,
            Map<String, Node> cities,
            Predicate<Literal> inherited,
            Diagnostics diagnostics) {
        String other = removal.nameText();
        String road = "road between " + city + " and " + other;
        List<Literal> links = Stream.concat(linksTo(cities, city, other), linksTo(cities, other, city))
                .toList();
        if (links.isEmpty()) {
            return Optional.of(LanguageCodes.NOTHING_TO_REMOVE
                    .at(removal.head(), "there is no " + road + " to remove")
                    .suggesting(
                            other, cities.containsKey(other) ? List.of() : diagnostics.suggestible(cities::keySet)));
        }
        return links.stream()
                .filter(link -> link.is(Literal.Kind.WORD) && links.stream().noneMatch(inherited))
                .findFirst()
                .map(link -> ScenarioCodes.ODD_LINK
                        .at(removal.head(), "the " + road + " stays, because this same block writes it")
                        .as(Severity.ERROR)
                        .related(link.span(), "written here")
                        .note("a removal cuts only what is inherited")
                        .help("delete the link, the removal, or both"));
    }

    private static Stream<Literal> linksTo(Map<String, Node> cities, String from, String to) {
        return Stream.ofNullable(cities.get(from))
                .flatMap(city -> MapSchema.linksOf(city).stream())
                .filter(link -> leadsTo(link, to));
    }

    private static void cut(Map<String, Node> cities, String from, Predicate<Literal> dropped) {
        cities.computeIfPresent(from, (name, city) -> without(city, dropped));
    }

    private static boolean leadsTo(Literal link, String name) {
        return MapSchema.target(link).isWord(name);
    }

    private static boolean leadsToAny(Literal link, Set<String> names) {
        Literal target = MapSchema.target(link);
        return target.is(Literal.Kind.WORD) && names.contains(target.text());
    }

    private static Node with(Node city, Node addition) {
        Node links = city.child(MapSchema.LINKS).orElse(Node.of(MapSchema.LINKS).withPlaces(addition.places()));
        return withLinks(city, links, Stream.concat(links.values().stream(), addition.values().stream()));
    }

    private static Node without(Node city, Predicate<Literal> dropped) {
        if (MapSchema.linksOf(city).stream().noneMatch(dropped)) {
            return city;
        }
        Node links = city.child(MapSchema.LINKS).orElseThrow();
        return withLinks(city, links, links.values().stream().filter(dropped.negate()));
    }

    private static Node withLinks(Node city, Node statement, Stream<Literal> links) {
        List<Node> children = new ArrayList<>(city.children());
        children.removeIf(child -> child.member() == MapSchema.LINKS);
        children.add(statement.withValues(links.toList()));
        return city.withChildren(children);
    }
}
