package org.cws.dsl.games.civilwar.scenario.sheets;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.games.civilwar.scenario.map.FittedLabels;
import org.cws.dsl.games.civilwar.scenario.schema.MapSchema;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Section;
import org.cws.dsl.sheet.SheetCodes;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;

/** The cities, commanders or armies of one block while rows change them. A cell may call one by its name or its label. */
final class NamedElements {
    private final Section kind;
    private final Map<String, Node> elements = new LinkedHashMap<>();
    private final Set<String> inherited;
    private final Map<String, ListRow> rows = new LinkedHashMap<>();

    NamedElements(Section kind, List<Node> base) {
        this.kind = kind;
        base.forEach(element -> elements.put(element.nameText(), element));
        inherited = Set.copyOf(elements.keySet());
    }

    String tidy(String text) {
        return Names.tidy(text, kind == MapSchema.CITY ? "City" : "Commander");
    }

    /** The name of the one that a text means. */
    Optional<String> find(String text) {
        return find(text, elements.values());
    }

    private Optional<String> find(String text, Collection<Node> among) {
        String name = tidy(text);
        return Stream.<Predicate<Node>>of(
                        element -> element.nameText().equals(name),
                        element -> element.shownText().value().equals(text),
                        element -> element.nameText().equalsIgnoreCase(name),
                        element -> element.shownText().value().equalsIgnoreCase(text))
                .map(likeness -> among.stream().filter(likeness).toList())
                .filter(alike -> alike.size() == 1)
                .map(alike -> alike.get(0).nameText())
                .findFirst();
    }

    /** The inherited element that a row speaks of, or else a new one; nothing if an earlier row has it. */
    Optional<Node> claim(ListRow row, String text) {
        String name = find(text, inherited.stream().map(elements::get).toList()).orElse(tidy(text));
        ListRow earlier = rows.putIfAbsent(name, row);
        if (earlier != null) {
            row.diagnostics()
                    .add(LanguageCodes.REPEATED_NAME
                            .at(row.place(SheetColumn.NAME), kind.keyword() + " " + name + " has two rows")
                            .related(earlier.place(SheetColumn.NAME), "the first is here"));
            return Optional.empty();
        }
        return Optional.of(
                elements.getOrDefault(name, Node.of(kind)).withName(row.literal(Literal.word(name), SheetColumn.NAME)));
    }

    /** The same with the row's label. A new one without a label shows its name as it was typed, if that fits. */
    Optional<Node> claimLabelled(ListRow row) {
        return row.text(SheetColumn.NAME).flatMap(text -> claim(row, text).map(element -> row.label()
                .or(() -> isInherited(element.nameText()) ? Optional.empty() : Optional.of(fitted(row, text)))
                .map(element::withLabel)
                .orElse(element)));
    }

    private Literal fitted(ListRow row, String text) {
        Set<String> taken = elements.values().stream()
                .map(other -> other.shownText().value())
                .collect(Collectors.toSet());
        String label =
                kind == MapSchema.CITY ? FittedLabels.ofCity(text, taken) : FittedLabels.ofCommander(text, taken);
        if (!label.equals(text)) {
            row.diagnostics()
                    .add(SheetCodes.FITTED_LABEL.at(
                            row.place(SheetColumn.NAME),
                            Wording.quoted(text) + " is too long for the game, which will show "
                                    + Wording.quoted(label)));
        }
        return row.literal(Literal.text(label), SheetColumn.NAME);
    }

    void put(Node element) {
        elements.put(element.nameText(), element);
    }

    Node get(String name) {
        return elements.get(name);
    }

    void remove(String name) {
        elements.remove(name);
    }

    boolean isInherited(String name) {
        return inherited.contains(name);
    }

    /** The row of each that has one, in the order of the rows. */
    Map<String, ListRow> rows() {
        return rows;
    }

    List<String> names() {
        return List.copyOf(elements.keySet());
    }

    /** Drops all others. */
    void keepInOrder(Collection<String> names) {
        List<Node> kept =
                names.stream().filter(elements::containsKey).map(elements::get).toList();
        elements.clear();
        kept.forEach(this::put);
    }

    /** Without the labels that only repeat a name, and without defaults. */
    List<Node> statements() {
        return elements.values().stream()
                .map(element -> element.label()
                                .filter(label -> label.text().equals(element.nameText()))
                                .isEmpty()
                        ? element
                        : Node.of(kind, element.children())
                                .withName(element.name().orElseThrow())
                                .withPlaces(element.places()))
                .map(SourcePrinter::withoutDefaults)
                .toList();
    }
}
