package org.cws.dsl.games.civilwar.scenario.preview;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Position;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.StatementPair;

/** What differs between two scenarios, by the place on the map where it shows. */
final class MapChanges {
    /**
     * A city of either scenario.
     *
     * @param before with {@code after}, where it stands in each, if it is there
     * @param own what has changed in the city itself, each in a phrase
     * @param forces what has changed about the armies and fleets that are or were there
     */
    record Site(
            String label, Optional<Position> before, Optional<Position> after, List<String> own, List<String> forces) {
        Position position() {
            return after.or(() -> before).orElseThrow();
        }

        List<String> changes() {
            return MoreLists.concat(own, forces);
        }
    }

    /** A road that leads somewhere new, or no longer does. */
    record Road(Site from, Site to, boolean built, boolean oneWay) {
        String inWords() {
            return (built ? "New road from " : "Road cut from ") + from.label + " to " + to.label
                    + (oneWay ? ", one way" : "");
        }
    }

    private final Map<String, Site> sites = new LinkedHashMap<>();
    private final List<Road> roads = new ArrayList<>();

    MapChanges(StatementPair scenario) {
        List<StatementPair> cities =
                scenario.child(MapSchema.SCENARIO_MAP).orElseThrow().children(MapSchema.CITY);
        cities.forEach(city -> sites.put(city.latest().nameText(), site(city)));
        Set<List<String>> before = ways(cities, StatementPair::before);
        Set<List<String>> after = ways(cities, StatementPair::after);
        addRoads(after, before, true);
        addRoads(before, after, false);
        for (Faction faction : Faction.values()) {
            scenario.child(faction.section()).ifPresent(this::addSide);
        }
    }

    List<Site> sites() {
        return sites.values().stream().filter(site -> !site.changes().isEmpty()).toList();
    }

    List<Road> roads() {
        return roads;
    }

    private static Site site(StatementPair city) {
        List<String> own = new ArrayList<>();
        if (city.before().isEmpty() || city.after().isEmpty()) {
            own.add(city.before().isEmpty() ? "added" : "removed");
        } else {
            String was = city.before().get().shownText().value();
            if (!was.equals(city.latest().shownText().value())) {
                own.add("was " + was);
            }
            city.children().stream()
                    .filter(value -> value.member() != MapSchema.LINKS && differs(value))
                    .forEach(value -> own.add(
                            value.member() == MapSchema.AT
                                    ? "moved"
                                    : value.member().keyword() + " " + shown(value.before()) + " → "
                                            + shown(value.after())));
        }
        return new Site(
                city.latest().shownText().value(),
                position(city.before()),
                position(city.after()),
                own,
                new ArrayList<>());
    }

    private static Optional<Position> position(Optional<Node> city) {
        return city.map(node ->
                MapSchema.AT.read(node.block(MapSchema.AT), new Diagnostics()).value());
    }

    private static boolean differs(StatementPair statement) {
        return statement.all().anyMatch(part -> !shown(part.before()).equals(shown(part.after())));
    }

    private static String shown(Optional<Node> statement) {
        return statement
                .map(node -> node.values().isEmpty() ? "yes" : SourcePrinter.values(node))
                .orElse("none");
    }

    /** Each road once for each direction, as the names of its ends. */
    private Set<List<String>> ways(List<StatementPair> cities, Function<StatementPair, Optional<Node>> version) {
        Set<List<String>> ways = new LinkedHashSet<>();
        cities.stream()
                .flatMap(city -> version.apply(city).stream())
                .forEach(city -> city.block(MapSchema.LINKS).values().stream()
                        .map(link ->
                                link.is(Literal.Kind.ONE_WAY) ? link.part(0).text() : link.text())
                        .filter(sites::containsKey)
                        .forEach(to -> ways.add(List.of(city.nameText(), to))));
        return ways;
    }

    private void addRoads(Set<List<String>> these, Set<List<String>> others, boolean built) {
        for (List<String> way : these) {
            List<String> back = List.of(way.get(1), way.get(0));
            boolean both = these.contains(back) && !others.contains(back);
            if (!others.contains(way) && (!both || way.get(0).compareTo(way.get(1)) <= 0)) {
                roads.add(new Road(sites.get(way.get(0)), sites.get(way.get(1)), built, !both));
            }
        }
    }

    private void addSide(StatementPair side) {
        String owner = side.latest().shownText().value();
        side.child(SideSchema.CAPITAL).filter(MapChanges::differs).ifPresent(capital -> {
            site(capital.before()).ifPresent(site -> site.own.add("no longer the " + owner + " capital"));
            site(capital.after()).ifPresent(site -> site.own.add("now the " + owner + " capital"));
        });
        for (StatementPair army : side.children(SideSchema.ARMY)) {
            String commander = side.child(SideSchema.COMMANDERS).stream()
                    .flatMap(roster -> roster.children().stream())
                    .map(StatementPair::latest)
                    .filter(named -> named.nameText().equals(army.latest().nameText()))
                    .map(named -> named.shownText().value())
                    .findFirst()
                    .orElse(army.latest().nameText());
            addForce(commander + "'s army", army, SideSchema.ARMY_AT);
        }
        side.child(SideSchema.FLEET).ifPresent(fleet -> addForce(owner + " fleet", fleet, SideSchema.FLEET_AT));
    }

    private void addForce(String name, StatementPair force, Member at) {
        Optional<StatementPair> station = force.child(at);
        Optional<Site> from = site(station.flatMap(StatementPair::before));
        Optional<Site> to = site(station.flatMap(StatementPair::after));
        if (station.filter(MapChanges::differs).isPresent()) {
            from.ifPresent(site -> site.forces.add(name + (force.after().isEmpty() ? " removed" : " has left")));
            to.ifPresent(site -> site.forces.add(name + (force.before().isEmpty() ? " added" : " has come")));
        } else if (differs(force)) {
            to.ifPresent(site -> site.forces.add(name + " changed"));
        }
    }

    private Optional<Site> site(Optional<Node> reference) {
        return reference.flatMap(node -> node.values().stream().findFirst()).map(name -> sites.get(name.text()));
    }
}
