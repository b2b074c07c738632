package org.cws.dsl.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Insertions;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/**
 * Makes a declaration mean something else, by changing its own text alone. It says no more than it must: a value that
 * goes back to the inherited one is deleted, and so is a block that is left with nothing to say.
 */
public final class DeclarationEditor {
    private final Draft draft;
    private final OwnStatements own;

    DeclarationEditor(Draft draft) {
        this.draft = draft;
        this.own = new OwnStatements(draft);
    }

    /** What stands at an address now, with all that it inherits. */
    public Optional<Node> merged(Address address) {
        return address.in(draft.merged());
    }

    /** For the statements that are no plain values. */
    public OwnStatements text() {
        return own;
    }

    /** Keeps some steps only if they have the wanted effect, and tells whether they had. */
    public boolean attempt(Runnable steps, BooleanSupplier wanted) {
        return draft.attempt(steps, wanted);
    }

    public <T> void set(Address block, Property<T> property, T value) {
        Node wanted = property.statement(value);
        String shown = property.type().show(value);
        BooleanSupplier holds = () -> merged(block)
                .flatMap(found -> found.child(property)
                        .map(stated -> property.read(stated, new Diagnostics()))
                        .map(read -> Optional.of(read.value()).filter(any -> read.known()))
                        .orElse(property.defaultValue()))
                .filter(found -> property.type().show(found).equals(shown))
                .isPresent();
        Predicate<Node> aboutIt = statement -> statement.member() == property;
        if (holds.getAsBoolean() || !block.isRow() && attempt(() -> unsay(block, property), holds)) {
            return;
        }
        if (block.isRow()) {
            setCell(block, wanted, shown);
            return;
        }
        own.separate(block, aboutIt);
        Address address = block.plus(wanted.key());
        if (own.statement(address).isEmpty()) {
            own.add(block, wanted);
            own.erase(block, aboutIt.and(Node::isRemoval));
        } else {
            draft.apply(restating(own.statement(address).orElseThrow(), wanted));
        }
    }

    /** Gives other values to a statement that stands in the present text. */
    void restate(Node stated, Node wanted) {
        draft.apply(restating(stated, wanted));
    }

    /** Restates one row of an inherited table, and keeps the others. */
    void changeRow(Address table, Node wanted) {
        if (own.statement(table).isEmpty()) {
            own.add(table.parent(), OwnStatements.bare(table.last()).withModifier(Modifier.CHANGE));
        }
        own.add(table, wanted);
    }

    /** A value that its element cannot stand without goes with the element, if that says nothing else. */
    private void unsay(Address block, Member property) {
        if (OwnStatements.isInseparable(property)) {
            own.erase(
                    block.parent(),
                    element -> block.equals(block.parent().plus(element.key()))
                            && element.children().size() == 1
                            && element.label().isEmpty()
                            && !own.declares(block));
        } else {
            own.erase(block, statement -> statement.member() == property);
        }
    }

    /** A cell that is only inherited gets a row of its own, under a header of one column. */
    private void setCell(Address row, Node wanted, String shown) {
        draft.apply(rowsAt(row, draft.written())
                .flatMap(written -> written.child(wanted.member()).stream())
                .findFirst()
                .map(cell -> new TextEdit(cell.valueSpan(), shown))
                .orElseGet(() -> Insertions.to(own.open(row.parent()), tableOfOneCell(row, wanted.member(), shown))));
    }

    /** What a declaration has written of a row, with its cells told apart. */
    static Stream<Node> rowsAt(Address row, Node declaration) {
        return row.parent().in(declaration).stream()
                .flatMap(table ->
                        ((Section) table.member()).merging().expand(table, new Diagnostics()).children().stream())
                .filter(written -> written.key().equals(row.last()));
    }

    static List<String> tableOfOneCell(Address row, Member column, String value) {
        return List.of("columns " + column.keyword(), row.last().title() + ": " + value);
    }

    /** Takes away a value, an element or a block: by deleting it here, and with 'remove' if it is inherited. */
    public void remove(Address block, Node.Key key) {
        Address address = block.plus(key);
        Optional<Node.Key> predecessor = predecessor(address);
        own.erase(block, statement -> statement.key().equals(key) && !statement.isRemoval());
        predecessor.ifPresent(old -> own.add(block, OwnStatements.bare(old).withModifier(Modifier.REMOVE)));
        if (merged(address).isPresent()) {
            own.add(block, OwnStatements.bare(key).withModifier(Modifier.REMOVE));
        }
    }

    /** Deletes the 'remove' that keeps something from being inherited. */
    public void restore(Address block, Node.Key key) {
        own.erase(block, statement -> statement.key().equals(key) && statement.isRemoval());
    }

    /** Adds an element. It takes the place of the last one of its kind that the block removes, if there is one. */
    public void fillVacancy(Address block, Node.Key key) {
        List<Node.Key> vacancies = own.statementsIn(block).stream()
                .filter(statement -> statement.isRemoval() && statement.member() == key.member())
                .map(Node::key)
                .toList();
        if (vacancies.contains(key)) {
            restore(block, key);
        } else if (!vacancies.isEmpty()) {
            Node.Key old = vacancies.get(vacancies.size() - 1);
            own.add(block.plus(key), insteadOf(old));
            restore(block, old);
        }
        own.open(block.plus(key));
    }

    /** Gives an element's place, and all that is written of it, to another name. */
    public void handOver(Address block, Node.Key old, String name) {
        Address address = block.plus(old);
        Node written = own.separate(address, any -> true);
        String clause = own.declares(address) ? "" : " " + SourcePrinter.statement(insteadOf(old));
        draft.apply(new TextEdit(written.head(), name + clause));
        Node.Key key = new Node.Key(old.member(), name);
        if (predecessor(block.plus(key)).equals(Optional.of(key))) {
            own.erase(block.plus(key), statement -> statement.member() == CommonSchema.INSTEAD_OF);
        }
    }

    private static Node insteadOf(Node.Key old) {
        return CommonSchema.INSTEAD_OF.statement(List.of(Literal.word(old.name())));
    }

    private Optional<Node.Key> predecessor(Address element) {
        return own.statement(element).flatMap(written -> CommonSchema.predecessorOf(written)
                .map(name -> new Node.Key(written.member(), name.text())));
    }

    /** Sets the text that the game shows for an element. */
    public void relabel(Address element, String label) {
        BooleanSupplier holds = () -> merged(element)
                .filter(found -> found.shownText().value().equals(label))
                .isPresent();
        if (holds.getAsBoolean()) {
            return;
        }
        Node written = own.open(element);
        if (written.label().isEmpty()) {
            draft.apply(new TextEdit(
                    written.head().after(), " " + Literal.text(label).spelling()));
        } else if (attempt(
                () -> draft.apply(new TextEdit(
                        written.head().after().through(written.label().get().span()), "")),
                holds)) {
            own.thinned(element);
        } else {
            draft.apply(new TextEdit(
                    written.label().get().span(), Literal.text(label).spelling()));
        }
    }

    /** Value by value where it can, so that what stands between them stays. */
    private static TextEdit restating(Node stated, Node wanted) {
        if (stated.values().size() != wanted.values().size()) {
            return new TextEdit(
                    stated.places().keyword().through(stated.places().whole()), SourcePrinter.statement(wanted));
        }
        List<Literal> old = stated.values();
        StringBuilder values = new StringBuilder();
        for (int i = 0; i < old.size(); i++) {
            int from =
                    i == 0 ? old.get(0).span().start() : old.get(i - 1).span().end();
            values.append(stated.head()
                            .source()
                            .span(from, old.get(i).span().start())
                            .text())
                    .append(wanted.values().get(i).spelling());
        }
        return new TextEdit(stated.valueSpan(), values.toString());
    }
}
