package org.cws.dsl.games.civilwar.scenario.source;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.map.Cities;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioCodes;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Node;

/** Compares the numbers on a changed map with those on the map that it began as. A new city succeeds a removed one. */
public final class Renumbering {
    private final ScenarioLayers lineage;
    private final Map<String, String> predecessors;
    private final Node base;
    private final List<Node> former;
    private final List<City> successors = new ArrayList<>();

    private Renumbering(CityMap map, ScenarioLayers lineage, Node base) {
        this.lineage = lineage;
        this.predecessors = lineage.predecessors();
        this.base = base;
        this.former = MapResolver.numbered(base, new Diagnostics());
        Map<String, City> byName = map.getCities().stream()
                .collect(Collectors.toMap(this::formerName, Function.identity(), (first, second) -> first));
        Iterator<City> newcomers = map.getCities().stream()
                .filter(city -> formerly(city).isEmpty() || byName.get(formerName(city)) != city)
                .iterator();
        former.forEach(city ->
                successors.add(byName.containsKey(city.nameText()) ? byName.get(city.nameText()) : newcomers.next()));
    }

    /** Nothing unless the map is final, and a declaration of as many cities states most of them. */
    public static Optional<Renumbering> of(CityMap map, ScenarioLayers lineage) {
        return lineage.maps().stream()
                .filter(base -> Cities.isFinal(map) && statesMost(base, map))
                .findFirst()
                .map(base -> new Renumbering(map, lineage, base));
    }

    private static boolean statesMost(Node base, CityMap map) {
        List<Node> cities = base.children(MapSchema.CITY);
        long kept = map.getCities().stream()
                .filter(city -> base.places().whole().contains(Origins.of(city, CITY__NAME)))
                .count();
        return 2 * kept > MapSchema.CITY_COUNT
                && cities.size() == MapSchema.CITY_COUNT
                && cities.stream().map(Node::nameText).distinct().count() == MapSchema.CITY_COUNT
                && cities.stream().noneMatch(city -> city.isRemoval());
    }

    /** The city that had a number, or that takes the place of the one that had it. */
    public City heirTo(int number) {
        return successors.get(number - 1);
    }

    public int formerNumber(City city) {
        return successors.indexOf(city) + 1;
    }

    /** The cities that are new or have a new label, and are numbered by it. */
    public List<City> changed() {
        return successors.stream()
                .filter(city -> !predecessors.containsKey(city.getName())
                        || formerly(city).isEmpty())
                .filter(city -> formerly(city)
                        .filter(old -> old.shownText().value().equals(city.getLabel()))
                        .isEmpty())
                .toList();
    }

    public boolean isNumberedAsWritten() {
        return lineage.maps().stream()
                .filter(map -> map.child(MapSchema.ORDER).isPresent())
                .reduce((earlier, later) -> later)
                .filter(map -> MapResolver.isAsWritten(map, new Diagnostics()))
                .isPresent();
    }

    /** The clause that gives a new city its predecessor's place in the written order; nothing if it comes last anyway. */
    public Optional<String> placement(City city) {
        return successors.subList(formerNumber(city), successors.size()).stream()
                .filter(next -> formerly(city).isEmpty() && formerly(next).isPresent())
                .findFirst()
                .map(next -> CommonSchema.BEFORE.keyword() + " " + next.getName());
    }

    /** The edits that bring back the former numbers; nothing if the written order cannot. */
    public Optional<List<TextEdit>> undo() {
        List<Node> maps = lineage.maps();
        boolean placedByHand = maps.stream()
                .flatMap(map -> map.children(MapSchema.CITY).stream())
                .anyMatch(city -> CommonSchema.placementOf(city).isPresent());
        boolean sortedOnPurpose = !isNumberedAsWritten()
                && maps.stream().anyMatch(map -> map.child(MapSchema.ORDER).isPresent());
        if (placedByHand || sortedOnPurpose || !former.equals(base.children(MapSchema.CITY))) {
            return Optional.empty();
        }
        return changed().stream()
                .map(city -> Origins.of(city, CITY__LABEL))
                .max(Comparator.comparingInt(lineage::depthOf))
                .flatMap(lineage::editWhereTheyMeet)
                .map(this::keepingNumbers);
    }

    private List<TextEdit> keepingNumbers(MapEdit edit) {
        if (!isNumberedAsWritten()) {
            edit.allow(ScenarioCodes.CITY_ORDER)
                    .add(MapSchema.ORDER.keyword() + " "
                            + MapSchema.ORDER.type().show(true));
        }
        changed().forEach(city -> placement(city).ifPresent(clause -> edit.addToHeading(city.getName(), clause)));
        return edit.edits();
    }

    private Optional<Node> formerly(City city) {
        return base.child(MapSchema.CITY, formerName(city));
    }

    private String formerName(City city) {
        return predecessors.getOrDefault(city.getName(), city.getName());
    }
}
