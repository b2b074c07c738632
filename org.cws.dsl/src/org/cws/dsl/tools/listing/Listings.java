package org.cws.dsl.tools.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.InheritanceTrace;
import org.cws.dsl.spi.Versions;
import org.cws.dsl.tools.diff.Comparison;
import org.cws.dsl.tools.diff.Difference;
import org.cws.dsl.tools.diff.StatementPairing;
import org.cws.dsl.tools.listing.ValueTable.Note;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.StatementPair;

/** Lists definitions whose values are all known: sources without errors, and legacy data. */
public final class Listings {
    /** A definition, and the declarations that hold its notes. Legacy data has none. */
    public record Annotated(Compiled<?> definition, Optional<InheritanceTrace> lineage) {
        private List<WrittenNote> notes() {
            return lineage.map(WrittenNote::in).orElse(List.of());
        }
    }

    private Listings() {}

    public static Listing of(Annotated subject) {
        List<WrittenNote> notes = subject.notes();
        return new Listing(
                Optional.empty(),
                subject.definition().name(),
                introduction(notes),
                tables(StatementPairing.alone(subject.definition()), notes),
                List.of());
    }

    /** The base's notes on its own values come first, under their author's name. */
    public static Listing of(Annotated base, Annotated subject, Versions<?> versions) {
        List<WrittenNote> earlier = base.notes();
        List<WrittenNote> later = subject.notes();
        List<WrittenNote> notes = new ArrayList<>(
                without(earlier, later).stream().map(WrittenNote::asOverruled).toList());
        notes.addAll(later);
        return new Listing(
                Optional.of(versions.beforeName()),
                versions.afterName(),
                introduction(without(later, earlier)),
                tables(forPlayers(versions.statements()), notes),
                Comparison.between(base.definition(), subject.definition()).stream()
                        .filter(difference -> difference.kind() == Difference.Kind.MOVED)
                        .map(Difference::text)
                        .toList());
    }

    private static StatementPair forPlayers(StatementPair definition) {
        return new StatementPair(
                definition.before(),
                definition.after(),
                definition.children().stream()
                        .filter(child -> !child.member().is(PrintHint.INTERNAL)
                                || child.all().anyMatch(Listings::differs))
                        .toList());
    }

    private static boolean differs(StatementPair statement) {
        Function<Node, List<String>> spelling =
                node -> node.values().stream().map(Literal::spelling).toList();
        return !statement.before().map(spelling).equals(statement.after().map(spelling));
    }

    private static List<WrittenNote> without(List<WrittenNote> notes, List<WrittenNote> others) {
        return notes.stream()
                .filter(note -> others.stream().noneMatch(note::repeats))
                .toList();
    }

    /** The definition's own comment, which nothing overrules, is the page's subtitle already. */
    private static List<Note> introduction(List<WrittenNote> notes) {
        return notes.stream()
                .filter(note -> note.isOnDeclaration() && note.overruled())
                .map(note -> new Note(note.author().name(), "", note.text()))
                .toList();
    }

    private static List<ValueTable> tables(StatementPair statements, List<WrittenNote> notes) {
        return ListingTables.of(
                statements,
                new PlacedNotes(
                        statements,
                        notes.stream().filter(note -> !note.isOnDeclaration()).toList()));
    }
}
