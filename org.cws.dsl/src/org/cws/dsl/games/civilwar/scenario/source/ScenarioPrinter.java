package org.cws.dsl.games.civilwar.scenario.source;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.games.civilwar.scenario.model.Army;
import org.cws.dsl.games.civilwar.scenario.model.City;
import org.cws.dsl.games.civilwar.scenario.model.CityMap;
import org.cws.dsl.games.civilwar.scenario.model.Fleet;
import org.cws.dsl.games.civilwar.scenario.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Says a scenario in the language: by name, and each road once where that keeps the slots' order.
 *
 * @param explicit whether it has each road at both its ends, each side's label, and every knob
 */
public record ScenarioPrinter(Scenario scenario, boolean explicit) {
    public Node print(String name) {
        List<Node> statements = new ArrayList<>(scenario.values().statements());
        statements.addAll(List.of(
                mapBlock(),
                scenario.victory().describe(),
                scenario.combat().describe(),
                side(scenario.union()),
                side(scenario.rebel()),
                scenario.options().describe(),
                scenario.months().describe()));
        Node tuning = TuningStatements.print(scenario.tuning(), explicit);
        if (!tuning.children().isEmpty()) {
            statements.add(tuning);
        }
        return Node.element(ScenarioSchema.SCENARIO, name, name, ScenarioSchema.SCENARIO.inOrder(statements));
    }

    private CityMap map() {
        return scenario.map();
    }

    private Node mapBlock() {
        List<String> labels =
                map().cities().stream().map(city -> city.label().value()).toList();
        List<Node> statements = new ArrayList<>(List.of(MapSchema.ORDER.statement(
                !labels.equals(labels.stream().sorted(MapResolver.LABEL_ORDER).toList()))));
        for (int number = 1; number <= map().cities().size(); number++) {
            City city = map().city(number).orElseThrow();
            List<Node> values = new ArrayList<>(city.values().statements());
            List<Literal> links = writtenLinks(city, number);
            if (!links.isEmpty()) {
                values.add(MapSchema.LINKS.statement(links));
            }
            statements.add(Node.element(
                    MapSchema.CITY, city.name().value(), city.label().value(), values));
        }
        return Node.of(MapSchema.SCENARIO_MAP, statements);
    }

    /** Implied links come last and ascend. So a city leaves out such a run of later cities, which then write it. */
    private List<Literal> writtenLinks(City city, int number) {
        List<Integer> slots = city.links().stream().map(Sourced::value).toList();
        int written = slots.size();
        while (!explicit && written > 0 && isImplied(slots, written - 1, number)) {
            written--;
        }
        return slots.subList(0, written).stream()
                .map(to -> isOneWay(number, to) ? Literal.of(Literal.Kind.ONE_WAY, place(to)) : place(to))
                .toList();
    }

    private boolean isOneWay(int from, int to) {
        return map().city(to).filter(other -> !other.linksTo(from)).isPresent();
    }

    private boolean isImplied(List<Integer> slots, int slot, int from) {
        int to = slots.get(slot);
        return to > from
                && slots.indexOf(to) == slot
                && (slot == slots.size() - 1 || to < slots.get(slot + 1))
                && map().city(to).filter(other -> other.linksTo(from)).isPresent();
    }

    private Node side(Side side) {
        List<Node> statements = new ArrayList<>(side.values().statements());
        statements.add(Node.of(
                SideSchema.COMMANDERS,
                side.roster().commanders().stream()
                        .map(commander -> Node.element(
                                SideSchema.COMMANDER,
                                commander.name().value(),
                                commander.label().value(),
                                commander.values().statements()))
                        .toList()));
        if (side.hasCapital()) {
            statements.add(
                    SideSchema.CAPITAL.statement(List.of(place(side.capital().value()))));
        }
        for (Army army : side.armies()) {
            int city = army.city().value();
            List<Node> values = new ArrayList<>(
                    List.of(SideSchema.ARMY_AT.statement(List.of(city == 0 ? Literal.raw(0) : place(city)))));
            values.addAll(army.values().statements());
            statements.add(Node.element(
                    SideSchema.ARMY, army.commander().value(), army.commander().value(), values));
        }
        if (side.fleet().size() > 0 || side.fleet().city().value() != 0) {
            statements.add(fleet(side.fleet()));
        }
        Section section = side.faction().section();
        Node block = Node.of(section, section.inOrder(statements));
        return !explicit && side.label().value().equals(side.faction().title())
                ? block
                : block.withLabel(Literal.text(side.label().value()));
    }

    private Node fleet(Fleet fleet) {
        int city = fleet.city().value();
        Node station =
                SideSchema.FLEET_AT.statement(List.of(city == Fleet.AT_SEA ? word(SideSchema.SEA, city) : place(city)));
        if (!fleet.isInUsualOrder()) {
            return Node.of(
                    SideSchema.FLEET,
                    List.of(station, SideSchema.SHIPS.statement(fleet.ships().value())));
        }
        Node ironclads = SideSchema.IRONCLAD.statement(fleet.ironclads());
        Node wooden = SideSchema.WOODEN.statement(fleet.size() - fleet.ironclads());
        return Node.of(SideSchema.FLEET, List.of(station, ironclads, wooden));
    }

    private Literal place(int number) {
        return number == 0
                ? word(MapSchema.NONE, 0)
                : map().city(number)
                        .map(city -> Literal.word(city.name().value()))
                        .orElse(Literal.raw(number));
    }

    /** A word such as sea, unless a city has taken it for its name. */
    private Literal word(String word, int number) {
        return map().cities().stream().anyMatch(city -> city.name().value().equals(word))
                ? Literal.raw(number)
                : Literal.word(word);
    }
}
