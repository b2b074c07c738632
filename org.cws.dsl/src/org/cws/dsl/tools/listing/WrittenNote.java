package org.cws.dsl.tools.listing;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.InheritanceTrace;
import org.cws.dsl.schema.Address;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/**
 * A documentation comment in one of the declarations that make a definition.
 *
 * @param address where its statement stands in the whole
 * @param overruled whether a later declaration restates the statement
 */
record WrittenNote(Declaration author, Node statement, Address address, String text, boolean overruled) {
    /** In the order in which their declarations apply, without those on what was discarded. */
    static List<WrittenNote> in(InheritanceTrace lineage) {
        List<WrittenNote> notes = new ArrayList<>();
        for (InheritanceTrace.Step step : lineage.steps()) {
            if (step instanceof InheritanceTrace.Discarded) {
                notes.removeIf(note -> note.address.isWithin(step.address()));
            } else if (step instanceof InheritanceTrace.Applied applied) {
                Declaration layer = applied.layer();
                notes.replaceAll(note -> note.isRestatedBy(applied) ? note.asOverruled() : note);
                collect(layer, layer.node(), step.address(), notes);
            }
        }
        return notes;
    }

    private static void collect(Declaration author, Node statement, Address address, List<WrittenNote> notes) {
        DocComments.of(statement)
                .ifPresent(text -> notes.add(new WrittenNote(author, statement, address, text, false)));
        statement.children().forEach(child -> collect(author, child, address.plus(child.key()), notes));
    }

    private boolean isRestatedBy(InheritanceTrace.Applied later) {
        List<Node.Key> steps = address.steps();
        return !statement.member().is(Trait.OPERATION)
                && address.isWithin(later.address())
                && new Address(steps.subList(later.address().steps().size(), steps.size()))
                        .in(later.layer().node())
                        .isPresent();
    }

    WrittenNote asOverruled() {
        return new WrittenNote(author, statement, address, text, true);
    }

    boolean isOnDeclaration() {
        return address.equals(Address.TOP);
    }

    /** Whether it says the same of the same thing, as a note that two definitions inherit does. */
    boolean repeats(WrittenNote other) {
        return address.equals(other.address) && text.equals(other.text);
    }
}
