package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.scenario.map.Geography;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.games.civilwar.scenario.schema.SideSchema;
import org.cws.dsl.games.civilwar.scenario.source.MapResolver;
import org.cws.dsl.sheet.Cell;
import org.cws.dsl.sheet.CellNumbers;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** Lays rows of cities over a map. As many rows as a map has cities are the whole map. */
final class CityRows {
    private static final Set<String> YES = Set.of("yes", "y", "true", "x", "port", "on", "1", "\u2713");
    private static final Set<String> NO = Set.of("no", "n", "false", "off", "-");

    private final NamedElements cities;
    private final List<Node> inherited;
    private final boolean checksNames;
    private boolean asWritten;

    /** The base's map has each road at both its ends. Without one, a cell may name a city that stands elsewhere. */
    CityRows(Node base) {
        inherited = base.children(MapSchema.CITY);
        cities = new NamedElements(MapSchema.CITY, inherited);
        checksNames = !inherited.isEmpty();
        asWritten = base.child(MapSchema.ORDER)
                .filter(order -> !MapSchema.ORDER.isDefault(order))
                .isPresent();
    }

    void read(List<ListRow> rows, SideWords sides) {
        boolean whole = rows.size() >= MapSchema.CITY_COUNT;
        Map<ListRow, Geography.Pixel> fitted = fitted(rows, whole);
        for (ListRow row : rows) {
            cities.claimLabelled(row)
                    .ifPresent(city -> cities.put(row.change(
                            city,
                            List.of(
                                    position(row, city, Optional.ofNullable(fitted.get(row))),
                                    sides.owner(row)
                                            .map(owner -> row.statement(MapSchema.OWNER, owner, SheetColumn.OWNER)),
                                    row.number(MapSchema.INCOME, SheetColumn.INCOME),
                                    port(row).map(port -> row.statement(MapSchema.PORT, port, SheetColumn.PORT)),
                                    row.number(MapSchema.FORT, SheetColumn.FORT)))));
        }
        if (whole) {
            dropUnlisted();
        }
        number();
        new RoadCells(cities, inherited, this::place).apply();
    }

    Node block() {
        List<Node> statements = new ArrayList<>(cities.statements());
        if (asWritten) {
            statements.add(0, MapSchema.ORDER.statement(true));
        }
        return Node.of(MapSchema.SCENARIO_MAP, statements);
    }

    boolean areMostlyNew() {
        return 2 * cities.names().stream().filter(cities::isInherited).count()
                < cities.names().size();
    }

    /** The city that some text of a cell names, or one of the language's other words for a place. */
    Literal place(ListRow row, SheetColumn column, String text) {
        Optional<String> found = cities.find(text);
        String word = text.toLowerCase(Locale.ROOT);
        boolean reserved = MapSchema.NONE.equals(word) || column == SheetColumn.FLEET && SideSchema.SEA.equals(word);
        if (text.matches("raw -?\\d{1,9}")) {
            return row.literal(Literal.raw(Long.parseLong(text.split(" ")[1])), column);
        } else if (reserved && (found.isEmpty() || word.equals(text))) {
            return row.literal(Literal.word(word), column);
        } else if (found.isEmpty() && checksNames) {
            row.diagnostics()
                    .add(LanguageCodes.UNKNOWN_NAME
                            .at(row.place(column), "the map has no city named " + Wording.quoted(text))
                            .suggesting(cities.tidy(text), row.diagnostics().suggestible(cities::names)));
        }
        return row.literal(Literal.word(found.orElse(cities.tidy(text))), column);
    }

    private Map<ListRow, Geography.Pixel> fitted(List<ListRow> rows, boolean whole) {
        Map<ListRow, Geography.Pixel> fitted = GlobeFitting.fit(rows);
        rows.stream()
                .filter(row -> fitted.containsKey(row) && !row.has(SheetColumn.X))
                .findFirst()
                .ifPresent(row -> row.diagnostics()
                        .add(
                                whole || inherited.isEmpty()
                                        ? SheetCodes.FITTED_POSITIONS.at(
                                                row.place(SheetColumn.LATITUDE),
                                                "the cities' latitudes and longitudes are scaled to fit the game's map")
                                        : LanguageCodes.WRONG_VALUE
                                                .at(
                                                        row.place(SheetColumn.LATITUDE),
                                                        "latitudes and longitudes can only place a whole map")
                                                .note("a scenario does not know where on the globe its other cities"
                                                        + " lie")
                                                .help("give x and y, or list all " + MapSchema.CITY_COUNT
                                                        + " cities")));
        return fitted;
    }

    private static Optional<Node> position(ListRow row, Node city, Optional<Geography.Pixel> fitted) {
        List<Literal> otherwise = fitted.map(pixel -> List.of(
                        row.literal(Literal.number(pixel.x()), SheetColumn.LONGITUDE),
                        row.literal(Literal.number(pixel.y()), SheetColumn.LATITUDE)))
                .or(() -> city.child(MapSchema.AT).map(Node::values))
                .orElse(List.of());
        List<Literal> values = new ArrayList<>();
        List<SheetColumn> axes = List.of(SheetColumn.X, SheetColumn.Y);
        for (SheetColumn axis : axes) {
            if (row.has(axis)) {
                row.number(axis).ifPresent(pixel -> values.add(row.literal(Literal.number(pixel), axis)));
            } else if (!otherwise.isEmpty()) {
                values.add(otherwise.get(axes.indexOf(axis)));
            } else if (axes.stream().anyMatch(row::has)) {
                row.diagnostics()
                        .add(LanguageCodes.MISSING_PROPERTY.at(row.place(axis), "this city has no " + axis.word()));
            }
        }
        return Optional.of(Node.of(MapSchema.AT).withValues(values)).filter(at -> values.size() == axes.size());
    }

    private static Optional<Integer> port(ListRow row) {
        return row.text(SheetColumn.PORT)
                .map(text -> text.toLowerCase(Locale.ROOT))
                .flatMap(word -> {
                    if (YES.contains(word) || NO.contains(word)) {
                        return Optional.of(YES.contains(word) ? MapSchema.FULL_PORT : 0);
                    } else if (word.matches("raw -?\\d{1,9}")) {
                        return Optional.of(Integer.valueOf(word.split(" ")[1]));
                    }
                    return CellNumbers.isNumber(new Cell.Text(word))
                            ? row.number(SheetColumn.PORT).map(port -> port == 1 ? MapSchema.FULL_PORT : port)
                            : row.refuse(SheetColumn.PORT, "yes or no");
                });
    }

    /** A new city takes the place of one that goes, so that the others keep their numbers where the order is written. */
    private void dropUnlisted() {
        Deque<String> newcomers = cities.rows().keySet().stream()
                .filter(name -> !cities.isInherited(name))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<String> order = new ArrayList<>();
        for (Node city : inherited) {
            Optional.ofNullable(cities.rows().containsKey(city.nameText()) ? city.nameText() : newcomers.poll())
                    .ifPresent(order::add);
        }
        order.addAll(newcomers);
        cities.keepInOrder(order);
        asWritten &= !areMostlyNew();
    }

    /** A city with a number gets it, and the others fill the gaps in their order. */
    private void number() {
        List<String> rest = new ArrayList<>(cities.names());
        int count = Math.max(rest.size(), MapSchema.CITY_COUNT);
        SortedMap<Integer, String> numbered = new TreeMap<>();
        cities.rows().forEach((name, row) -> row.number(SheetColumn.NUMBER).ifPresent(number -> {
            if (number < 1 || number > count || numbered.putIfAbsent(number, name) != null) {
                row.refuse(SheetColumn.NUMBER, "a number from 1 to " + count + " that no other city has");
            }
        }));
        if (!numbered.isEmpty()) {
            Comparator<String> byLabel =
                    Comparator.comparing(name -> cities.get(name).shownText().value(), MapResolver.LABEL_ORDER);
            if (!asWritten) {
                rest.sort(byLabel);
            }
            rest.removeAll(numbered.values());
            numbered.forEach((number, name) -> rest.add(Math.min(number - 1, rest.size()), name));
            cities.keepInOrder(rest);
            asWritten = !rest.equals(rest.stream().sorted(byLabel).toList());
        }
    }
}
