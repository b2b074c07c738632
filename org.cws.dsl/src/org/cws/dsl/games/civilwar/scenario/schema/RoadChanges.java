package org.cws.dsl.games.civilwar.scenario.schema;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.diagnostic.Severity;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Merging;
import org.cws.dsl.text.MoreLists;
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
        ListMultimap<String, Node> additions = ArrayListMultimap.create();
        forEachChange(written, Modifier.ADD, additions::put);
        cities.replaceAll((name, city) -> with(city, additions.get(name)));
        Set<String> gone = new HashSet<>();
        for (Node city : written.children(MapSchema.CITY)) {
            if (!cities.containsKey(city.nameText())) {
                gone.add(city.nameText());
            }
            CommonSchema.predecessorOf(city).ifPresent(old -> gone.add(old.text()));
        }
        if (complete && !merged.damaged()) {
            Map<String, ListMultimap<String, Literal>> links = new HashMap<>();
            BiFunction<String, String, List<Literal>> linksTo =
                    (from, to) -> links.computeIfAbsent(from, name -> byTarget(cities.get(name)))
                            .get(to);
            forEachChange(written, Modifier.REMOVE, (city, removal) -> {
                if (!gone.contains(removal.nameText())) {
                    inVain(city, removal, cities, linksTo, inherited, diagnostics)
                            .ifPresent(diagnostics::add);
                }
            });
        }
        SetMultimap<String, String> cuts = HashMultimap.create();
        forEachChange(written, Modifier.REMOVE, (city, removal) -> {
            cuts.put(city, removal.nameText());
            cuts.put(removal.nameText(), city);
        });
        // A link that this same body writes to a removed city is a mistake, and stays to be reported.
        cities.replaceAll((name, city) ->
                without(city, inherited.and(link -> leadsToAny(link, gone) || leadsToAny(link, cuts.get(name)))));
        return merged.withEachChild(MapSchema.CITY, city -> cities.get(city.nameText()));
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
            BiFunction<String, String, List<Literal>> linksTo,
            Predicate<Literal> inherited,
            Diagnostics diagnostics) {
        String other = removal.nameText();
        String road = "road between " + city + " and " + other;
        List<Literal> links = MoreLists.concat(linksTo.apply(city, other), linksTo.apply(other, city));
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
                        .at(
                                removal.head(),
                                "the " + road + " is not removed, because it is also written in these same braces")
                        .as(Severity.ERROR)
                        .related(link.span(), "written here")
                        .note("'remove link' cuts only a road that comes from the base")
                        .help("delete the link, the removal, or both"));
    }

    /** The links of a city, which may be null, by the name that each leads to. */
    private static ListMultimap<String, Literal> byTarget(Node city) {
        return Multimaps.index(
                Stream.ofNullable(city)
                        .flatMap(known -> MapSchema.linksOf(known).stream())
                        .filter(link -> MapSchema.target(link).is(Literal.Kind.WORD))
                        .toList(),
                link -> MapSchema.target(link).text());
    }

    private static boolean leadsToAny(Literal link, Set<String> names) {
        Literal target = MapSchema.target(link);
        return target.is(Literal.Kind.WORD) && names.contains(target.text());
    }

    private static Node with(Node city, List<Node> additions) {
        if (additions.isEmpty()) {
            return city;
        }
        Node links = city.child(MapSchema.LINKS)
                .orElse(Node.of(MapSchema.LINKS).withPlaces(additions.get(0).places()));
        return withLinks(
                city,
                links,
                Stream.concat(Stream.of(links), additions.stream()).flatMap(statement -> statement.values().stream()));
    }

    private static Node without(Node city, Predicate<Literal> dropped) {
        if (MapSchema.linksOf(city).stream().noneMatch(dropped)) {
            return city;
        }
        Node links = city.child(MapSchema.LINKS).orElseThrow();
        return withLinks(city, links, links.values().stream().filter(dropped.negate()));
    }

    private static Node withLinks(Node city, Node statement, Stream<Literal> links) {
        return city.withoutChildren(child -> child.member() == MapSchema.LINKS)
                .plus(List.of(statement.withValues(links.toList())));
    }
}
