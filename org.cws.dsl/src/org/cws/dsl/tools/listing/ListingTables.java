package org.cws.dsl.tools.listing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.schema.Series;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tools.listing.ValueTable.Cell;
import org.cws.dsl.tools.listing.ValueTable.Layout;
import org.cws.dsl.tools.listing.ValueTable.Presence;
import org.cws.dsl.tools.listing.ValueTable.Row;
import org.cws.dsl.tools.listing.ValueTable.Value;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.StatementPair;
import org.cws.dsl.tree.Trait;

/** Shares a definition out among tables: one for each block's single values, and one for each run of like statements. */
final class ListingTables {
    private final PlacedNotes notes;
    private final Set<Member> explained = new HashSet<>();
    private final List<ValueTable> tables = new ArrayList<>();

    private ListingTables(PlacedNotes notes) {
        this.notes = notes;
    }

    static List<ValueTable> of(StatementPair definition, PlacedNotes notes) {
        ListingTables tabulation = new ListingTables(notes);
        tabulation.block("", definition, ValueText.OUTSIDE);
        return List.copyOf(tabulation.tables);
    }

    /** The definition itself has no title. A block's help and notes head the first of its tables. */
    private void block(String title, StatementPair block, ValueText outer) {
        ValueText text = outer.within(block);
        List<Member> members = ((Section) block.member()).members();
        Map<Boolean, List<StatementPair>> isRow =
                block.children().stream().collect(Collectors.partitioningBy(ListingTables::isRow));
        List<StatementPair> others = isRow.get(false).stream()
                .sorted(Comparator.comparingInt(child -> members.indexOf(child.member())))
                .toList();
        Map<Member, List<StatementPair>> blocks = others.stream()
                .filter(child -> child.member() instanceof Section)
                .collect(Collectors.groupingBy(StatementPair::member, LinkedHashMap::new, Collectors.toList()));
        List<Row> facts = facts(block, others, text);
        String help = title.isEmpty() ? "" : meaningOnce(block.member());
        List<StatementPair> rows = isRow.get(true);
        if (facts.isEmpty() && rows.isEmpty() && !title.isEmpty() && blocks.size() == 1 && areLike(others)) {
            tables.add(new Grid(text, notes).table(title, help, notes.on(block), others));
            return;
        }
        if (!facts.isEmpty() || rows.isEmpty() && !notes.on(block).isEmpty()) {
            tables.add(new ValueTable(
                    title.isEmpty() ? "General" : title, help, notes.on(block), Layout.FACTS, List.of(), facts));
        }
        if (!rows.isEmpty()) {
            tables.add(new Grid(text, notes).table(title, help, facts.isEmpty() ? notes.on(block) : List.of(), rows));
        }
        blocks.values().forEach(like -> blocks(title, like, text));
    }

    private void blocks(String outer, List<StatementPair> blocks, ValueText text) {
        Member kind = blocks.get(0).member();
        String words = ValueText.words(kind);
        if (areLike(blocks)) {
            String title = title(outer, blocks.size() == 1 ? words : Wording.plural(words));
            tables.add(new Grid(text, notes).table(title, ValueText.meaning(kind), List.of(), blocks));
            return;
        }
        for (StatementPair block : blocks) {
            String name =
                    kind.is(Trait.NAMED) ? " " + text.heading(block).latest().text() : "";
            String fate =
                    switch (ValueText.presence(block)) {
                        case KEPT -> "";
                        case ADDED -> " (added)";
                        case REMOVED -> " (removed)";
                    };
            block(title(outer, words + name + fate), block, text);
        }
    }

    /** Thirty events need not say thirty times what a chance is. */
    private String meaningOnce(Member member) {
        return explained.add(member) ? ValueText.meaning(member) : "";
    }

    private static boolean isRow(StatementPair statement) {
        Member member = statement.member();
        return member instanceof Section ? member.is(Trait.ROW) : Series.isRow(member);
    }

    private static boolean areLike(List<StatementPair> blocks) {
        return blocks.stream().allMatch(block -> block.member().is(Trait.NAMED) && Grid.fitsRow(block));
    }

    private List<Row> facts(StatementPair block, List<StatementPair> statements, ValueText text) {
        List<Row> facts = new ArrayList<>();
        boolean titled = block.member().is(Trait.KNOWN_BY_LABEL);
        Cell label = titled
                ? text.heading(block)
                : ValueText.cell(block, node -> Value.of(node.labelOr("").value()));
        if (titled ? label.isChanged() && ValueText.presence(block) == Presence.KEPT : !label.equals(Cell.EMPTY)) {
            facts.add(new Row(Cell.of("label"), "", Presence.KEPT, List.of(label), List.of()));
        }
        Map<Member, Integer> repeats = new LinkedHashMap<>();
        for (StatementPair statement : statements) {
            if (statement.member() instanceof Property<?> property) {
                int number = repeats.merge(property, 1, Integer::sum);
                facts.add(new Row(
                        Cell.of(ValueText.words(property) + (property.is(Trait.REPEATABLE) ? " " + number : "")),
                        meaningOnce(property),
                        Presence.KEPT,
                        List.of(text.cell(statement)),
                        notes.on(statement)));
            }
        }
        return facts;
    }

    private static String title(String outer, String words) {
        return outer.isEmpty()
                ? words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1)
                : outer + ": " + words;
    }
}
