package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.ImportedDeclarations;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.PlacedSheet;
import org.cws.dsl.sheet.SheetCells;
import org.cws.dsl.spi.SheetExchange;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** A scenario's cities, commanders, armies and sides in a spreadsheet. */
public final class ScenarioSheets implements SheetExchange<Scenario> {
    @Override
    public Optional<Integer> rowOf(SheetCells sheet) {
        return ListHeader.find(sheet, "").map(ListHeader::row);
    }

    @Override
    public String describeHeader() {
        return "'name' and at least one other column, such as 'income', 'rating' or 'men'";
    }

    @Override
    public Map<String, List<List<Cell>>> tables(Scenario scenario) {
        return new ScenarioTables(scenario).all();
    }

    /** Without a base, what no map or roster can hold goes into an abstract scenario. */
    @Override
    public Reading read(List<PlacedSheet> sheets, Optional<Scenario> base, String name, Diagnostics diagnostics) {
        ListRows rows = new ListRows(sheets, diagnostics);
        ListedScenario listed = new ListedScenario(rows, base);
        Node scenario = Node.element(ScenarioSchema.SCENARIO, name, name, body(listed));
        List<Node> declarations = new ArrayList<>(ImportedDeclarations.withPartsDeclared(scenario));
        if (base.isEmpty()) {
            Node rest = declarations.remove(declarations.size() - 1);
            listed.unsided()
                    .child(SideSchema.COMMANDERS)
                    .ifPresent(roster -> declarations.add(Node.element(
                            SideSchema.ROSTER, name + "Commanders", name + "Commanders", roster.children())));
            listed.unsided()
                    .child(SideSchema.ARMY)
                    .ifPresent(army ->
                            ListedScenario.reportNoSide(rows.of(ListKind.ARMIES).get(0)));
            if (rows.has(ListKind.ARMIES) || rows.has(ListKind.SIDES)) {
                declarations.add(rest.withModifier(Modifier.ABSTRACT));
            }
        }
        return new Reading(declarations, listed.hasMostlyNewCities());
    }

    private static List<Node> body(ListedScenario listed) {
        return Stream.concat(listed.map().stream(), listed.sides().stream()).toList();
    }

    @Override
    public List<Node> statements(PlacedSheet sheet, Member block, Diagnostics diagnostics) {
        ListedScenario listed = new ListedScenario(new ListRows(List.of(sheet), diagnostics), Optional.empty());
        List<Node> sides = Stream.concat(listed.sides().stream(), Stream.of(listed.unsided()))
                .toList();
        if (block == ScenarioSchema.SCENARIO) {
            return body(listed);
        } else if (block == MapSchema.MAP || block == MapSchema.SCENARIO_MAP) {
            return listed.map().map(Node::children).orElse(List.of());
        } else if (block == SideSchema.ROSTER || block == SideSchema.COMMANDERS) {
            return sides.stream()
                    .flatMap(side -> side.block(SideSchema.COMMANDERS).children().stream())
                    .toList();
        }
        boolean inASide = Stream.of(Faction.values()).anyMatch(faction -> faction.section() == block);
        return inASide
                ? sides.stream().flatMap(side -> side.children().stream()).toList()
                : List.of();
    }
}
