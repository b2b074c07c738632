package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cws.dsl.tree.Node;

/** Statements by key and in order. Unlike in a LinkedHashMap, one can move beside another without a copy of all. */
final class OrderedStatements {
    /** A link of a ring. */
    private static final class Slot {
        private Node statement;
        private Slot previous = this;
        private Slot next = this;

        void unlink() {
            previous.next = next;
            next.previous = previous;
        }

        Slot linkAfter(Slot other) {
            previous = other;
            next = other.next;
            other.next = this;
            next.previous = this;
            return this;
        }
    }

    private final Map<Node.Key, Slot> slots = new HashMap<>();
    private final Slot ends = new Slot();

    Optional<Node> get(Node.Key key) {
        Slot slot = slots.get(key);
        return slot == null ? Optional.empty() : Optional.of(slot.statement);
    }

    /** What is restated keeps its place, and what is new goes last. */
    void put(Node statement) {
        slots.computeIfAbsent(statement.key(), key -> new Slot().linkAfter(ends.previous)).statement = statement;
    }

    boolean remove(Node.Key key) {
        Slot slot = slots.remove(key);
        if (slot != null) {
            slot.unlink();
        }
        return slot != null;
    }

    void move(Node.Key key, Node.Key neighbour, boolean before) {
        Slot moved = slots.get(key);
        moved.unlink();
        moved.linkAfter(before ? slots.get(neighbour).previous : slots.get(neighbour));
    }

    List<Node> list() {
        List<Node> all = new ArrayList<>(slots.size());
        for (Slot slot = ends.next; slot != ends; slot = slot.next) {
            all.add(slot.statement);
        }
        return all;
    }
}
