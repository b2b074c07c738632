package org.cws.dsl.edit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Address;
import org.cws.dsl.schema.Insertions;
import org.cws.dsl.text.Span;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** The statements that a declaration under revision has of its own. Blocks are opened and closed as they are needed. */
public final class OwnStatements {
    private final Draft draft;
    private final Set<Address> thinned = new LinkedHashSet<>();

    OwnStatements(Draft draft) {
        this.draft = draft;
    }

    /** A statement that says nothing but what it is about. */
    public static Node bare(Node.Key key) {
        return key.name().isEmpty()
                ? Node.of(key.member())
                : Node.of(key.member()).withName(Literal.word(key.name()));
    }

    /** The statement at an address that is about nothing else, and is no removal. */
    public Optional<Node> statement(Address address) {
        Optional<Node> found = Optional.of(draft.written());
        for (Node.Key step : address.steps()) {
            found = found.flatMap(block -> about(step, block)
                    .filter(child -> !child.places().isShared())
                    .reduce((earlier, later) -> later));
        }
        return found;
    }

    /** All that is written of a block, also in statements about several. */
    public List<Node> statementsIn(Address block) {
        return Stream.concat(listsNaming(block), statement(block).stream())
                .flatMap(written -> written.children().stream())
                .toList();
    }

    /** Adds a statement that is printed on one line, or a clause. */
    public void add(Address block, Node statement) {
        String text = SourcePrinter.statement(statement);
        if (statement.member().is(Trait.IN_HEADING) && !statement.isRemoval()) {
            draft.apply(Insertions.inHeading(open(block), text));
            return;
        }
        open(block);
        unfold(block);
        draft.apply(Insertions.inBody(open(block), statement.member(), text));
        unfold(block);
    }

    /** Gives a block, and those around it, the lines that they need. */
    private void unfold(Address block) {
        for (int depth = 0; depth <= block.steps().size(); depth++) {
            statement(new Address(block.steps().subList(0, depth)))
                    .flatMap(Insertions::unfolding)
                    .ifPresent(draft::apply);
        }
    }

    /** Deletes some statements of a block. */
    public void erase(Address block, Predicate<Node> unwanted) {
        if (first(block, unwanted).isEmpty()) {
            return;
        }
        separate(block, unwanted);
        for (Optional<Node> next = first(block, unwanted); next.isPresent(); next = first(block, unwanted)) {
            withdraw(next.get(), block);
        }
        thinned(block);
    }

    /** Whether an element is new here, as opposed to inherited and changed. */
    public boolean declares(Address element) {
        return statement(element)
                .map(Node::head)
                .equals(element.in(draft.merged()).map(Node::head));
    }

    /** Adds a value to the list in a block's first statement of some kind. */
    public void extendList(Address block, Predicate<Node> list, Literal value) {
        separate(block, list);
        draft.apply(new TextEdit(first(block, list).orElseThrow().valueSpan().after(), ", " + value.spelling()));
        unfold(block);
    }

    /** Takes a value from the list in a block's first statement of some kind, which has others too. */
    public void shortenList(Address block, Predicate<Node> list, Predicate<Literal> unwanted) {
        separate(block, list);
        List<Literal> values = first(block, list).orElseThrow().values();
        draft.apply(Deletions.of(
                values.stream().filter(unwanted).findFirst().orElseThrow().span(),
                values.stream().map(Literal::span).toList()));
    }

    /** The block's own statement, which is written if need be. */
    Node open(Address block) {
        if (statement(block).isEmpty()) {
            add(block.parent(), shortest(block));
        }
        return statement(block).orElseThrow();
    }

    /** The least that can be written of a block. A commander's name, for one, cannot stand without his rating. */
    private Node shortest(Address block) {

        return block.in(draft.merged())
                .map(known -> known.bare()
                        .withChildren(known.children().stream()
                                .filter(child -> isInseparable(child.member()))
                                .toList()))
                .orElse(bare(block.last()));
    }

    /** Whether it is a value that follows its element's name without a keyword. */
    static boolean isInseparable(Member member) {
        return member.is(Trait.IMPLICIT) && member.is(Trait.IN_HEADING);
    }

    /** Takes an element out of the lists that say something, and moves all that they say to its own statement. */
    Node separate(Address element, Predicate<Node> said) {
        Optional<Node> list = listsNaming(element)
                .filter(shared -> shared.children().stream().anyMatch(said))
                .findFirst();
        if (list.isEmpty()) {
            return open(element);
        }
        withdraw(list.get(), element.parent());
        restate(list.get(), element);
        return separate(element, said);
    }

    /** Moves what a list says to the own statement of one of its elements. */
    private void restate(Node list, Address element) {
        for (Node moved : list.children()) {
            if (moved.modifier() == Modifier.ADD
                    || open(element).children().stream()
                            .noneMatch(own -> own.key().equals(moved.key()))) {
                add(element, moved);
            }
        }
    }

    /** Notes that a block has lost something. It stays until the end, since a later step may fill it again. */
    void thinned(Address block) {
        thinned.add(block);
    }

    void tidy() {
        thinned.forEach(block -> statement(block).ifPresent(written -> tidy(block, written)));
    }

    /** Deletes a block that no longer says anything, or else its braces if they hold nothing. */
    private void tidy(Address address, Node block) {
        Span body = block.places().body();
        boolean empty = !block.places().hasBody()
                || body.text().substring(1, body.length() - 1).isBlank();
        if (address.steps().isEmpty() || !empty) {
            return;
        }
        String meaning = SourcePrinter.statement(draft.merged());
        if (block.allows().isEmpty()
                && block.values().isEmpty()
                && draft.attempt(() -> draft.apply(Deletions.of(block)), () -> SourcePrinter.statement(draft.merged())
                        .equals(meaning))) {
            tidy(address.parent(), open(address.parent()));
        } else if (block.places().hasBody()
                && (block.member().is(Trait.BODY_OPTIONAL) || !block.values().isEmpty())) {
            draft.apply(Deletions.braces(block));
        }
    }

    private Optional<Node> first(Address block, Predicate<Node> wanted) {
        return statementsIn(block).stream().filter(wanted).findFirst();
    }

    private Stream<Node> listsNaming(Address element) {
        return statement(element.parent()).filter(block -> !element.steps().isEmpty()).stream()
                .flatMap(block -> about(element.last(), block)
                        .filter(child -> child.places().isShared()));
    }

    private static Stream<Node> about(Node.Key key, Node block) {
        return block.children().stream().filter(child -> child.key().equals(key) && !child.isRemoval());
    }

    /** Deletes a statement, or its name from a list. A list does not shrink to a second statement of one element. */
    private void withdraw(Node statement, Address block) {
        if (!statement.places().isShared()) {
            draft.apply(Deletions.of(statement));
            return;
        }
        List<Node> named = open(block).children().stream()
                .filter(other -> other.places().equals(statement.places()))
                .toList();
        Optional<Address> left = named.stream()
                .filter(other ->
                        named.size() == 2 && !other.isRemoval() && !other.key().equals(statement.key()))
                .map(other -> block.plus(other.key()))
                .filter(other -> statement(other).isPresent())
                .findFirst();
        draft.apply(
                left.isPresent()
                        ? Deletions.of(statement)
                        : Deletions.of(
                                statement.head(), named.stream().map(Node::head).toList()));
        left.ifPresent(other -> restate(statement, other));
    }
}
