package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cws.dsl.games.civilwar.model.City;
import org.cws.dsl.games.civilwar.model.Scenario;
import org.cws.dsl.games.civilwar.model.Side;
import org.cws.dsl.games.civilwar.scenario.map.FittedLabels;
import org.cws.dsl.games.civilwar.scenario.schema.Faction;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.ScenarioPrinter;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;

/** A scenario as tables. Each row says all of its city or army, so that it means the same without the other rows. */
record ScenarioTables(Scenario scenario) {
    Map<String, List<List<Cell>>> all() {
        Node printed = new ScenarioPrinter(scenario, true).print("Exported");
        Node map = printed.block(MapSchema.SCENARIO_MAP);
        boolean sorted = MapSchema.ORDER.isDefault(map.child(MapSchema.ORDER).orElseThrow());
        List<Map<SheetColumn, Object>> cities = new ArrayList<>();
        for (Node city : map.children(MapSchema.CITY)) {
            cities.add(row(scenario.getMap().city(cities.size() + 1), city));
        }
        List<Map<SheetColumn, Object>> commanders = new ArrayList<>();
        List<Map<SheetColumn, Object>> armies = new ArrayList<>();
        List<Map<SheetColumn, Object>> sides = new ArrayList<>();
        for (Side side : scenario.sides()) {
            Node block = printed.block(Faction.of(side).section());
            String word = block.member().keyword();
            side.commandersInFileOrder()
                    .forEach(commander -> commanders.add(Map.of(
                            SheetColumn.NAME, commander.getName(),
                            SheetColumn.SIDE, word,
                            SheetColumn.LABEL,
                                    label(commander.getLabel(), commander.getName(), FittedLabels::ofCommander),
                            SheetColumn.RATING, commander.getRating())));
            side.getArmies()
                    .forEach(army -> armies.add(Map.of(
                            SheetColumn.NAME, army.getName(),
                            SheetColumn.SIDE, word,
                            SheetColumn.AT,
                                    said(
                                            block.children(SideSchema.ARMY)
                                                    .get(side.getArmies().indexOf(army)),
                                            SideSchema.ARMY_AT),
                            SheetColumn.MEN, army.getStrength() * SideSchema.MEN.step(),
                            SheetColumn.EXPERIENCE, army.getExperience(),
                            SheetColumn.SUPPLY, army.getSupply())));
            sides.add(Map.of(
                    SheetColumn.SIDE, word,
                    SheetColumn.LABEL, label(side.getLabel()),
                    SheetColumn.CAPITAL, said(block, SideSchema.CAPITAL),
                    SheetColumn.CASH, side.getCash(),
                    SheetColumn.FLEET, said(block.block(SideSchema.FLEET), SideSchema.FLEET_AT)));
        }
        List<SheetColumn> cityColumns = new ArrayList<>(ListKind.CITIES.columns());
        cityColumns.removeIf(column -> column == SheetColumn.LATITUDE
                || column == SheetColumn.LONGITUDE
                || column == SheetColumn.NUMBER && sorted);
        Map<String, List<List<Cell>>> tables = new LinkedHashMap<>();
        tables.put(ListKind.CITIES.title(), table(cityColumns, cities));
        tables.put(ListKind.COMMANDERS.title(), table(ListKind.COMMANDERS.columns(), commanders));
        tables.put(ListKind.ARMIES.title(), table(ListKind.ARMIES.columns(), armies));
        tables.put(ListKind.SIDES.title(), table(ListKind.SIDES.columns(), sides));
        return tables;
    }

    private static Map<SheetColumn, Object> row(City city, Node printed) {
        return Map.of(
                SheetColumn.NAME, city.getName(),
                SheetColumn.LABEL, label(city.getLabel(), city.getName(), FittedLabels::ofCity),
                SheetColumn.NUMBER, city.getNumber(),
                SheetColumn.X, city.getAt().getX(),
                SheetColumn.Y, city.getAt().getY(),
                SheetColumn.OWNER, said(printed, MapSchema.OWNER),
                SheetColumn.INCOME, city.getIncome(),
                SheetColumn.PORT, port(city.getPort()),
                SheetColumn.FORT, city.getFort(),
                SheetColumn.LINKS, said(printed, MapSchema.LINKS));
    }

    /** In a sheet, 1 means yes. */
    private static Object port(int number) {
        return switch (number) {
            case 0 -> "no";
            case 1 -> Literal.raw(1).spelling();
            case MapSchema.FULL_PORT -> "yes";
            default -> number;
        };
    }

    /** A label that the name gives anyway is left out, so that it does not outlast a name that is typed over. */
    private static String label(String label, String name, BiFunction<String, Set<String>, String> fitting) {
        return label.equals(name) && fitting.apply(name, Set.of()).equals(name) ? "" : label(label);
    }

    /** Quotes keep what a reader would trim, or take for a spreadsheet's error. */
    private static String label(String label) {
        return label.isEmpty() || label.startsWith("#") || !Cell.trimmed(label).equals(label)
                ? '"' + label + '"'
                : label;
    }

    private static String said(Node block, Member property) {
        return block.child(property).map(SourcePrinter::values).orElse("");
    }

    private static List<List<Cell>> table(List<SheetColumn> columns, List<Map<SheetColumn, Object>> rows) {
        return Stream.concat(
                        Stream.<Function<SheetColumn, Object>>of(SheetColumn::word),
                        rows.stream().map(row -> row::get))
                .map(row -> columns.stream().map(row).map(ScenarioTables::cell).toList())
                .toList();
    }

    private static Cell cell(Object value) {
        return value instanceof Integer number ? Cell.Numeric.of(number) : new Cell.Text(value.toString());
    }
}
