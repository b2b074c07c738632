package org.cws.dsl.games.civilwar.scenario.source;

import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__LABEL;
import static org.cws.dsl.games.civilwar.model.CivilWarPackage.Literals.CITY__NAME;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.CivilWarFactory;
import org.cws.dsl.games.civilwar.scenario.map.CityReferences;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.io.DosText;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Numbers a merged map's cities, and fills their slots with the written links and then the implied ones. */
public final class MapResolver {
    /** The order of labels by their bytes in the game's code page. */
    public static final Comparator<String> LABEL_ORDER =
            (a, b) -> Arrays.compareUnsigned(a.getBytes(DosText.CODE_PAGE), b.getBytes(DosText.CODE_PAGE));

    private final CityNumbers numbers;
    private final CityMap map;

    public MapResolver(Node merged, Diagnostics diagnostics) {
        List<Node> cities = numbered(merged, diagnostics);
        numbers = new CityNumbers(cities, merged.damaged(), diagnostics);
        List<List<Sourced<Integer>>> slots = slots(cities);
        map = Origins.place(CivilWarFactory.eINSTANCE.createCityMap(), merged.head());
        for (Node written : cities) {
            City city = ModelBinding.resolve(written, CivilWarFactory.eINSTANCE.createCity(), diagnostics);
            Origins.set(city, CITY__NAME, written.name().orElseThrow().sourcedText());
            Origins.set(city, CITY__LABEL, written.shownText());
            slots.get(map.getCities().size()).forEach(to -> CityReferences.addLink(city, to));
            map.getCities().add(city);
        }
        CityReferences.linkRoads(map);
        if (merged.damaged() || cities.stream().anyMatch(Node::damaged)) {
            Origins.markIncomplete(map);
        }
    }

    /** A map's cities in the order of their numbers. */
    static List<Node> numbered(Node map, Diagnostics diagnostics) {
        List<Node> cities = new ArrayList<>(map.children(MapSchema.CITY));
        if (!isAsWritten(map, diagnostics)) {
            cities.sort(Comparator.comparing(MapResolver::sortedAs, LABEL_ORDER));
        }
        return cities;
    }

    /** A city that comes instead of another sorts as that one did, and so has its number. */
    private static String sortedAs(Node city) {
        return city.child(CommonSchema.INSTEAD_OF)
                .flatMap(Node::label)
                .map(Literal::text)
                .orElse(city.shownText().value());
    }

    static boolean isAsWritten(Node map, Diagnostics diagnostics) {
        return map.child(MapSchema.ORDER)
                .filter(order -> MapSchema.ORDER.read(order, diagnostics).value())
                .isPresent();
    }

    public CityMap map() {
        return map;
    }

    CityNumbers numbers() {
        return numbers;
    }

    private List<List<Sourced<Integer>>> slots(List<Node> cities) {
        List<List<Sourced<Integer>>> slots = new ArrayList<>();
        for (Node city : cities) {
            List<Sourced<Integer>> written = new ArrayList<>();
            for (Literal link : MapSchema.linksOf(city)) {
                Sourced<Integer> number = numbers.of(MapSchema.target(link), Map.of(MapSchema.NONE, 0));
                written.add(new Sourced<>(number.value(), link.span(), number.known()));
            }
            slots.add(written);
        }
        List<Set<Sourced<Integer>>> taken =
                slots.stream().<Set<Sourced<Integer>>>map(HashSet::new).toList();
        for (int from = 1; from <= cities.size(); from++) {
            List<Literal> links = MapSchema.linksOf(cities.get(from - 1));
            for (int slot = 0; slot < links.size(); slot++) {
                int to = slots.get(from - 1).get(slot).value();
                Sourced<Integer> back = Sourced.of(from, links.get(slot).span());
                if (links.get(slot).is(Literal.Kind.WORD)
                        && to > 0
                        && taken.get(to - 1).add(back)) {
                    slots.get(to - 1).add(back);
                }
            }
        }
        return slots;
    }
}
