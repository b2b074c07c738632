package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Gives each city its roads. A filled cell holds all of its city's, besides those that other rows lead there. */
final class RoadCells {
    private static final Pattern ONE_WAY = Pattern.compile("(?i)one[- ]?way +(.*)");

    /** Finds the city that some text of a cell names. */
    @FunctionalInterface
    interface CityFinder {
        Literal find(ListRow row, SheetColumn column, String text);
    }

    private final NamedElements cities;
    private final Map<String, List<Literal>> inherited = new HashMap<>();
    private final Map<String, List<Literal>> listed = new LinkedHashMap<>();

    RoadCells(NamedElements cities, List<Node> base, CityFinder finder) {
        this.cities = cities;
        base.forEach(city -> inherited.put(city.nameText(), MapSchema.linksOf(city)));
        cities.rows().forEach((name, row) -> row.text(SheetColumn.LINKS)
                .ifPresent(text -> listed.put(
                        name,
                        Stream.of(text.split("[,;\r\n]"))
                                .map(String::strip)
                                .filter(item -> !item.isEmpty())
                                .map(item -> link(row, item, finder))
                                .toList())));
    }

    private static Literal link(ListRow row, String item, CityFinder finder) {
        Matcher oneWay = ONE_WAY.matcher(item);
        return oneWay.matches()
                ? row.literal(
                        Literal.of(Literal.Kind.ONE_WAY, finder.find(row, SheetColumn.LINKS, oneWay.group(1))),
                        SheetColumn.LINKS)
                : finder.find(row, SheetColumn.LINKS, item);
    }

    void apply() {
        boolean atBothEnds = isMostlyAtBothEnds();
        for (String name : cities.names()) {
            List<Literal> old = inherited.getOrDefault(name, List.of());
            List<Literal> links = listed.containsKey(name)
                    ? listed.get(name)
                    : old.stream().filter(link -> stays(name, link)).toList();
            if (listed.containsKey(name)) {
                List<Literal> ledHere = old.stream()
                        .filter(link -> link.is(Literal.Kind.WORD)
                                && !lists(name, link.text(), true)
                                && lists(link.text(), name, false))
                        .toList();
                ledHere.stream().filter(link -> atBothEnds).forEach(link -> reportStaying(name, link.text()));
                // Whether a road is written at one end or at both is no change, so the slots keep their order.
                List<Literal> others =
                        old.stream().filter(link -> !ledHere.contains(link)).toList();
                links = !ledHere.isEmpty() && spelt(others).equals(spelt(links)) ? old : links;
            }
            Node city = cities.get(name).withoutChildren(child -> child.member() == MapSchema.LINKS);
            List<Node> children = new ArrayList<>(city.children());
            if (!links.isEmpty()) {
                children.add(MapSchema.LINKS.statement(links));
            }
            cities.put(city.withChildren(children));
        }
    }

    private static List<String> spelt(List<Literal> links) {
        return links.stream().map(Literal::spelling).toList();
    }

    /** Whether an inherited road outlasts the rows, at a city whose own cell is empty. */
    private boolean stays(String from, Literal link) {
        String to = MapSchema.target(link).text();
        return !inherited.containsKey(to)
                || cities.get(to) != null
                        && (link.is(Literal.Kind.ONE_WAY) || !listed.containsKey(to) || lists(to, from, false));
    }

    private boolean lists(String from, String to, boolean oneWayToo) {
        return listed.getOrDefault(from, List.of()).stream()
                .anyMatch(link -> (oneWayToo ? MapSchema.target(link) : link).isWord(to));
    }

    /** In such a sheet, as in an export, a road that one end lacks was probably meant to go. */
    private boolean isMostlyAtBothEnds() {
        Map<Boolean, Long> returning = listed.keySet().stream()
                .flatMap(from -> listed.get(from).stream()
                        .filter(link -> listed.containsKey(link.text()))
                        .map(link -> lists(link.text(), from, false)))
                .collect(Collectors.partitioningBy(Boolean::booleanValue, Collectors.counting()));
        return returning.get(true) > returning.get(false) || returning.get(false) == 1;
    }

    private void reportStaying(String name, String other) {
        ListRow row = cities.rows().get(name);
        row.diagnostics()
                .add(SheetCodes.ROAD_STAYS
                        .at(
                                row.place(SheetColumn.LINKS),
                                "the road between " + name + " and " + other + " stays, because the row of " + other
                                        + " still lists it")
                        .related(cities.rows().get(other).place(SheetColumn.LINKS), "this cell still lists it")
                        .help("to cut it, delete it there too"));
    }
}
