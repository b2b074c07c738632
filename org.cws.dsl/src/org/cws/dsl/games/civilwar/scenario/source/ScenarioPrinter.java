package org.cws.dsl.games.civilwar.scenario.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.games.civilwar.model.Army;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.CityLink;
import org.cws.dsl.games.civilwar.model.CityMap;
import org.cws.dsl.games.civilwar.model.Fleet;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.OptionsSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.schema.ModelBinding;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/**
 * Prints a scenario: its cities by name, and each road once where that keeps the slots' order.
 *
 * @param explicit whether it has each road at both its ends, each side's label, and every knob
 */
public record ScenarioPrinter(Scenario scenario, boolean explicit) {
    public Node print(String name) {
        List<Node> statements = ModelBinding.statements(ScenarioSchema.SCENARIO, scenario);
        Optional.of(ScenarioSchema.stars(scenario))
                .filter(Sourced::known)
                .map(ScenarioSchema.STARS::placedStatement)
                .ifPresent(statements::add);
        statements.addAll(List.of(
                mapBlock(),
                ModelBinding.block(ScenarioSchema.VICTORY, scenario.getVictory()),
                ModelBinding.block(ScenarioSchema.COMBAT, scenario.getCombat()),
                side(scenario.getUnion()),
                side(scenario.getRebel()),
                ModelBinding.block(OptionsSchema.OPTIONS, scenario.getOptions()),
                ModelBinding.block(ScenarioSchema.MONTHS, scenario.getMonths())));
        Node tuning = TuningStatements.print(scenario.getTuning(), explicit);
        if (!tuning.children().isEmpty()) {
            statements.add(tuning);
        }
        return Node.element(ScenarioSchema.SCENARIO, name, name, ScenarioSchema.SCENARIO.inOrder(statements));
    }

    private CityMap map() {
        return scenario.getMap();
    }

    private Node mapBlock() {
        List<String> labels = map().getCities().stream().map(City::getLabel).toList();
        List<Node> statements = new ArrayList<>(List.of(MapSchema.ORDER.statement(
                !labels.equals(labels.stream().sorted(MapResolver.LABEL_ORDER).toList()))));
        for (City city : map().getCities()) {
            List<Node> values = ModelBinding.statements(MapSchema.CITY, city);
            List<Literal> links = writtenLinks(city);
            if (!links.isEmpty()) {
                values.add(MapSchema.LINKS.statement(links));
            }
            statements.add(Node.element(MapSchema.CITY, city.getName(), city.getLabel(), values));
        }
        return Node.of(MapSchema.SCENARIO_MAP, statements);
    }

    /** Implied links come last and ascend. So a city leaves out such a run of later cities, which then write it. */
    private List<Literal> writtenLinks(City city) {
        int written = city.getLinks().size();
        while (!explicit && written > 0 && isImplied(city, written - 1)) {
            written--;
        }
        return city.getLinks().subList(0, written).stream()
                .map(link -> link.getCity() == null || link.getCity().linksTo(city)
                        ? place(link.getCityNumber())
                        : Literal.of(Literal.Kind.ONE_WAY, place(link.getCityNumber())))
                .toList();
    }

    private static boolean isImplied(City from, int slot) {
        List<Integer> slots =
                from.getLinks().stream().map(CityLink::getCityNumber).toList();
        int to = slots.get(slot);
        City other = from.getLinks().get(slot).getCity();
        return to > from.getNumber()
                && slots.indexOf(to) == slot
                && (slot == slots.size() - 1 || to < slots.get(slot + 1))
                && other != null
                && other.linksTo(from);
    }

    private Node side(Side side) {
        Section section = Faction.of(side).section();
        List<Node> statements = ModelBinding.statements(section, side);
        statements.add(Node.of(
                SideSchema.COMMANDERS,
                side.commandersInFileOrder().stream()
                        .map(commander -> Node.element(
                                SideSchema.COMMANDER,
                                commander.getName(),
                                commander.getLabel(),
                                ModelBinding.statements(SideSchema.COMMANDER, commander)))
                        .toList()));
        if (side.hasCapital()) {
            statements.add(SideSchema.CAPITAL.statement(List.of(place(side.getCapitalNumber()))));
        }
        for (Army army : side.getArmies()) {
            int city = army.getCityNumber();
            List<Node> values = new ArrayList<>(
                    List.of(SideSchema.ARMY_AT.statement(List.of(city == 0 ? Literal.raw(0) : place(city)))));
            values.addAll(ModelBinding.statements(SideSchema.ARMY, army));
            statements.add(Node.element(SideSchema.ARMY, army.getName(), army.getName(), values));
        }
        if (side.getFleet().size() > 0 || side.getFleet().getCityNumber() != 0) {
            statements.add(fleet(side.getFleet()));
        }

        Node block = Node.of(section, section.inOrder(statements));
        return !explicit && side.getLabel().equals(Faction.of(side).title())
                ? block
                : block.withLabel(Literal.text(side.getLabel()));
    }

    private Node fleet(Fleet fleet) {
        int city = fleet.getCityNumber();
        Node station = SideSchema.FLEET_AT.statement(
                List.of(city == SideSchema.AT_SEA ? word(SideSchema.SEA, city) : place(city)));
        if (!fleet.isInUsualOrder()) {
            return Node.of(SideSchema.FLEET, List.of(station, SideSchema.SHIPS.statement(fleet.getShips())));
        }
        Node ironclads = SideSchema.IRONCLAD.statement(fleet.ironclads());
        Node wooden = SideSchema.WOODEN.statement(fleet.size() - fleet.ironclads());
        return Node.of(SideSchema.FLEET, List.of(station, ironclads, wooden));
    }

    private Literal place(int number) {
        City city = map().city(number);
        return number == 0
                ? word(MapSchema.NONE, 0)
                : city == null ? Literal.raw(number) : Literal.word(city.getName());
    }

    /** A word such as sea, unless a city has taken it for its name. */
    private Literal word(String word, int number) {
        return map().getCities().stream().anyMatch(city -> city.getName().equals(word))
                ? Literal.raw(number)
                : Literal.word(word);
    }
}
