package org.cws.dsl.tools.diff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Series;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.StatementPair;
import org.cws.dsl.tree.Trait;

/** Sets each statement of a definition beside its counterpart in another, whose elements take the later one's names. */
public record StatementPairing(boolean remarksCount) {
    /** What counterparts share: a key, or a row's heading; and among several that share it, their place. */
    private record Identity(Object kind, int repeat) {}

    /** As in a {@link Comparison}, what legacy files cannot hold counts only between two sources. */
    public static StatementPair of(Compiled<?> from, Compiled<?> to) {
        Node after = DefinitionTrees.printWithNames(to);
        Node before = ElementMatching.align(after, DefinitionTrees.printWithNames(from));
        return new StatementPairing(from.isFromSource() && to.isFromSource())
                .pair(Optional.of(before), Optional.of(after));
    }

    /** A definition beside itself. */
    public static StatementPair alone(Compiled<?> definition) {
        Optional<Node> tree = Optional.of(DefinitionTrees.printWithNames(definition));
        return new StatementPairing(true).pair(tree, tree);
    }

    private StatementPair pair(Optional<Node> before, Optional<Node> after) {
        List<Node> earlier = before.map(Node::children).orElse(List.of());
        List<Node> later = after.map(Node::children).orElse(List.of());
        boolean headed = Stream.concat(earlier.stream(), later.stream())
                .allMatch(row ->
                        !Series.isRow(row.member()) || Series.headingOf(row).isPresent());
        Map<Identity, Node> old = identified(earlier, headed);
        Map<Identity, Node> now = identified(later, headed);
        List<StatementPair> children = new ArrayList<>();
        for (Identity identity : merged(old, now)) {
            Optional<Node> first = Optional.ofNullable(old.get(identity));
            Optional<Node> second = Optional.ofNullable(now.get(identity));
            boolean ignored = !remarksCount
                    && second.or(() -> first).orElseThrow().member().is(Trait.REMARK);
            if (!ignored || second.isPresent()) {
                children.add(pair(ignored ? second : first, second));
            }
        }
        if (after.or(() -> before).orElseThrow().member().is(PrintHint.SPARSE)) {
            children.removeIf(StatementPairing::hasItsDefault);
        }
        children.removeIf(child -> child.children().isEmpty()
                && child.versions().allMatch(block -> block.member().is(PrintHint.SPARSE)));
        return new StatementPair(labelledLike(before, after), labelledLike(after, before), List.copyOf(children));
    }

    private static boolean hasItsDefault(StatementPair pair) {
        return pair.versions()
                .allMatch(statement ->
                        statement.member() instanceof Property<?> property && property.isDefault(statement));
    }

    /** A label that a legacy file does not hold, as a weapon's, has not changed. */
    private Optional<Node> labelledLike(Optional<Node> element, Optional<Node> counterpart) {
        return element.map(own -> counterpart
                .flatMap(Node::label)
                .filter(label -> !remarksCount
                        && DefinitionTrees.label(own).isEmpty()
                        && !own.member().is(Trait.KNOWN_BY_LABEL))
                .map(own::withLabel)
                .orElse(own));
    }

    /** Unless every row of both tables has a heading, rows go by their place. */
    private static Map<Identity, Node> identified(List<Node> statements, boolean headed) {
        Map<Object, Integer> repeats = new HashMap<>();
        Map<Identity, Node> identified = new LinkedHashMap<>();
        for (Node statement : statements) {
            Object kind = Series.isRow(statement.member())
                    ? Series.headingOf(statement).filter(unused -> headed).orElse("")
                    : statement.key();
            identified.put(new Identity(kind, repeats.merge(kind, 1, Integer::sum)), statement);
        }
        return identified;
    }

    /** The later order, with what was removed after the statement that it followed. */
    private static List<Identity> merged(Map<Identity, Node> before, Map<Identity, Node> after) {
        List<Identity> order = new ArrayList<>();
        Map<Identity, List<Identity>> removedAfter = new HashMap<>();
        List<Identity> run = order;
        for (Identity identity : before.keySet()) {
            if (after.containsKey(identity)) {
                run = new ArrayList<>();
                removedAfter.put(identity, run);
            } else {
                run.add(identity);
            }
        }
        for (Identity identity : after.keySet()) {
            order.add(identity);
            order.addAll(removedAfter.getOrDefault(identity, List.of()));
        }
        return order;
    }
}
