package org.cws.dsl.compiler;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.tree.Node;

/** Puts the statements of a body in the order in which they apply, where some name several elements. */
final class StatementOrder {
    private StatementOrder() {}

    /** What a list says of an element comes just ahead of the element's own statement, which can thus make an exception. */
    static List<Node> ofMerging(List<Node> statements) {
        if (statements.stream().noneMatch(statement -> statement.places().isShared())) {
            return statements;
        }
        Set<Node.Key> stated =
                statements.stream().filter(StatementOrder::isOwn).map(Node::key).collect(Collectors.toSet());
        Predicate<Node> waits = statement ->
                statement.places().isShared() && !statement.isRemoval() && stated.contains(statement.key());
        ListMultimap<Node.Key, Node> waiting = ArrayListMultimap.create();
        statements.stream().filter(waits).forEach(statement -> waiting.put(statement.key(), statement));
        List<Node> ordered = new ArrayList<>();
        for (Node statement : statements) {
            if (isOwn(statement)) {
                ordered.addAll(waiting.removeAll(statement.key()));
            }
            if (!waits.test(statement)) {
                ordered.add(statement);
            }
        }
        return ordered;
    }

    /** Elements that go 'after' one neighbour together are placed last first, so that they keep the order of their list. */
    static List<Node> ofPlacing(List<Node> statements) {
        List<Node> ordered = new ArrayList<>(statements.size());
        int listStart = 0;
        for (Node statement : statements) {
            boolean sameList = statement.places().isShared()
                    && statement.child(CommonSchema.AFTER).isPresent()
                    && !ordered.isEmpty()
                    && ordered.get(listStart).places().equals(statement.places());
            listStart = sameList ? listStart : ordered.size();
            ordered.add(listStart, statement);
        }
        return ordered;
    }

    private static boolean isOwn(Node statement) {
        return !statement.places().isShared() && !statement.isRemoval();
    }
}
