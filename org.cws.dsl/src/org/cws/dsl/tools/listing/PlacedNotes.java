package org.cws.dsl.tools.listing;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.text.Span;
import org.cws.dsl.tools.listing.ValueTable.Note;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.StatementPair;
import org.cws.dsl.tree.Trait;

/** Finds for each note the value that it is about. */
final class PlacedNotes {
    private final StatementPair root;
    private final Map<StatementPair, List<Note>> notes = new IdentityHashMap<>();

    PlacedNotes(StatementPair root, List<WrittenNote> written) {
        this.root = root;
        written.forEach(this::place);
    }

    List<Note> on(StatementPair statement) {
        return notes.getOrDefault(statement, List.of());
    }

    /**
     * An operation or a table's row has no address of its own, so its note goes to the values that came from it. A note
     * that has no value goes to the block around it, unless that is an element which the definition lacks.
     */
    private void place(WrittenNote note) {
        Node statement = note.statement();
        StatementPair block = root;
        for (Node.Key step : note.address().steps()) {
            Optional<StatementPair> next = block.children().stream()
                    .filter(child ->
                            child.latest().key().equals(step) && !child.member().is(Trait.REPEATABLE))
                    .findFirst();
            if (next.isEmpty()) {
                if (!step.member().is(Trait.NAMED)) {
                    placeByOrigin(note, block);
                }
                return;
            }
            block = next.get();
        }
        add(block, note, statement.member().is(Trait.OPERATION) ? subject(statement) : "");
    }

    private void placeByOrigin(WrittenNote note, StatementPair block) {
        Node statement = note.statement();
        List<StatementPair> results = results(block, statement.places().whole()).toList();
        boolean own = !results.isEmpty() && !statement.member().is(Trait.OPERATION);
        (results.isEmpty() ? List.of(block) : results)
                .forEach(result -> add(result, note, own ? "" : subject(statement)));
    }

    /** The cells of a row are told together. */
    private static Stream<StatementPair> results(StatementPair block, Span source) {
        if (block.member().is(Trait.ROW) || block.children().isEmpty()) {
            return Stream.of(block).filter(row -> row.all()
                    .flatMap(StatementPair::versions)
                    .anyMatch(value -> source.contains(value.places().whole())));
        }
        return block.children().stream().flatMap(child -> results(child, source));
    }

    private static String subject(Node statement) {
        if (!statement.member().is(Trait.OPERATION)) {
            return statement.title();
        }
        String words = statement.values().isEmpty()
                ? statement.title()
                : statement.places().keyword().through(statement.valueSpan()).text();
        return (statement.modifier().word() + " " + words).strip().replaceAll("\\s+", " ");
    }

    private void add(StatementPair statement, WrittenNote note, String subject) {
        notes.computeIfAbsent(statement, unused -> new ArrayList<>())
                .add(new Note(note.overruled() ? note.author().name() : "", subject, note.text()));
    }
}
