package org.cws.dsl.games.civilwar.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Commander;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Address;
import org.cws.dsl.spi.HoverProvider;
import org.cws.dsl.tree.Node;

/** Says what numbers the files give cities and commanders, and which roads lead to a city. */
final class ScenarioHovers extends HoverProvider<Scenario> {
    @Override
    public Optional<String> stored(Scenario scenario, NameOccurrence.Element element) {
        if (MapSchema.CITY.keyword().equals(element.keyword())) {
            return numberOf(element, scenario.getMap().getCities(), City::getName)
                    .map(number -> "city " + number);
        }
        for (Side side : scenario.sides()) {
            Faction faction = Faction.of(side);
            if (element.home().isWithin(Address.TOP.plus(new Node.Key(faction.section(), "")))) {
                return numberOf(element, side.getCommanders(), Commander::getName)
                        .map(number -> "commander number " + (faction.ordinal() * SideSchema.ROSTER_SIZE + number));
            }
        }
        return Optional.empty();
    }

    /** An element's place in a list, counted from 1. */
    private static <T> Optional<Integer> numberOf(
            NameOccurrence.Element element, List<T> all, Function<T, String> name) {
        int index = all.stream().map(name).toList().indexOf(element.name());
        return index < 0 ? Optional.empty() : Optional.of(index + 1);
    }

    @Override
    public List<Map.Entry<String, String>> statedElsewhere(Node declaration, Node block) {
        if (block.member() != MapSchema.CITY) {
            return List.of();
        }
        List<Node> origins = declaration.find(city -> city.member() == MapSchema.CITY
                && MapSchema.leadsTo(city, block, true)
                && !MapSchema.leadsTo(block, city, false));
        Map<Boolean, String> twoWay = origins.stream()
                .collect(Collectors.partitioningBy(
                        city -> MapSchema.leadsTo(city, block, false),
                        Collectors.mapping(Node::nameText, Collectors.joining(", "))));
        return List.of(
                Map.entry("Roads written at their other end", twoWay.get(true)),
                Map.entry("One-way roads from", twoWay.get(false)));
    }
}
