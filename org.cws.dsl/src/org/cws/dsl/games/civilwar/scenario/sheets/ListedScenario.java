package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.ScenarioSchema;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioPrinter;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** What all the rows make of a scenario, or of nothing. */
final class ListedScenario {
    private final ListRows rows;
    private final boolean inherits;
    private final SideWords words = new SideWords();
    private final CityRows cities;
    private final Map<Faction, SideRows> sides = new EnumMap<>(Faction.class);
    private final SideRows unsided;

    ListedScenario(ListRows rows, Optional<Scenario> base) {
        this.rows = rows;
        this.inherits = base.isPresent();
        Node printed = base.map(scenario -> new ScenarioPrinter(scenario, true).print("Base"))
                .orElse(Node.of(ScenarioSchema.SCENARIO));
        cities = new CityRows(printed.block(MapSchema.SCENARIO_MAP));
        unsided = new SideRows(Node.of(Faction.UNION.section()), cities);
        for (Faction faction : Faction.values()) {
            sides.put(faction, new SideRows(printed.block(faction.section()), cities));
        }
        rows.of(ListKind.SIDES).forEach(row -> words.named(row.shown(SheetColumn.SIDE))
                .ifPresent(faction -> row.label().ifPresent(label -> words.learn(label.text(), faction.number()))));
        base.ifPresent(scenario -> scenario.sides().forEach(side -> words.learn(side.getLabel(), side.number())));

        cities.read(rows.of(ListKind.CITIES), words);
        rows.of(ListKind.COMMANDERS).forEach(row -> sideOf(row).ifPresent(side -> side.readCommander(row)));
        sides.values().forEach(side -> side.closeRoster(rows.has(ListKind.ARMIES)));
        rows.of(ListKind.ARMIES).forEach(row -> sideOf(row).ifPresent(side -> side.readArmy(row)));
        rows.of(ListKind.SIDES).forEach(row -> words.side(row)
                .ifPresent(faction -> sides.get(faction).readSide(row)));
    }

    /** By its cell, by the title of its sheet, or by the only side that has this commander. */
    private Optional<SideRows> sideOf(ListRow row) {
        if (row.has(SheetColumn.SIDE)) {
            return words.side(row).map(sides::get);
        }
        List<SideRows> knowing = sides.values().stream()
                .filter(side -> side.knows(row.shown(SheetColumn.NAME)))
                .toList();
        Optional<SideRows> side = words.named(row.sheet().title())
                .filter(faction -> !row.sheet().title().matches("\\d"))
                .map(sides::get)
                .or(() -> knowing.size() == 1 && (inherits || row.header().kind() == ListKind.ARMIES)
                        ? Optional.of(knowing.get(0))
                        : Optional.empty())
                .or(() -> Optional.of(unsided)
                        .filter(any -> !inherits && !row.header().places().containsKey(SheetColumn.SIDE)));
        if (side.isEmpty()) {
            reportNoSide(row);
        }
        return side;
    }

    static void reportNoSide(ListRow row) {
        row.diagnostics()
                .add(LanguageCodes.MISSING_PROPERTY
                        .at(
                                row.place(SheetColumn.SIDE),
                                "it is not clear on which side " + Wording.quoted(row.shown(SheetColumn.NAME))
                                        + " fights")
                        .help("write union or rebel in a column 'side'"));
    }

    Optional<Node> map() {
        return rows.of(ListKind.CITIES).isEmpty() ? Optional.empty() : Optional.of(cities.block());
    }

    List<Node> sides() {
        return sides.keySet().stream()
                .flatMap(faction -> sides.get(faction).block(faction.section(), inherits).stream())
                .toList();
    }

    /** The commanders and armies of tables that name no side, as a side's block. */
    Node unsided() {
        return unsided.block(Faction.UNION.section(), false).orElse(Node.of(Faction.UNION.section()));
    }

    boolean hasMostlyNewCities() {
        return cities.areMostlyNew();
    }
}
