package org.cws.dsl.tools.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;
import org.cws.dsl.tree.Trait;

/** Lists what differs between two definitions of a kind, in the author's terms. */
public final class Comparison {
    private final List<Difference> differences = new ArrayList<>();
    /** Commanders stand where their armies put them, so that their moves are no news. */
    private final Set<String> placedByOthers = new HashSet<>();

    private final boolean remarksCount;

    private Comparison(boolean remarksCount) {
        this.remarksCount = remarksCount;
    }

    public static void requireSameKind(Compiled<?> from, Compiled<?> to) throws UsageError {
        if (from.format() != to.format()) {
            throw new UsageError("cannot compare "
                    + Wording.indefinite(from.format().schema().noun()) + " with "
                    + Wording.indefinite(to.format().schema().noun()));
        }
    }

    /** What legacy files cannot hold counts only between two sources. */
    public static List<Difference> between(Compiled<?> from, Compiled<?> to) {
        Node first = DefinitionTrees.speltOut(from);
        Node second = ElementMatching.align(first, DefinitionTrees.speltOut(to));
        Comparison comparison = new Comparison(from.isFromSource() && to.isFromSource());
        for (Node tree : List.of(first, second)) {
            tree.forEach(node -> {
                if (node.member() instanceof Section section) {
                    section.nameRefersTo()
                            .ifPresent(keyword -> comparison.placedByOthers.add(keyword + " " + node.nameText()));
                }
            });
        }
        comparison.compare("", first, second);
        return List.copyOf(comparison.differences);
    }

    private void compare(String subject, Node first, Node second) {
        change(subject, "label", label(first), label(second), false);
        Map<Node.Key, List<Node>> before = DefinitionTrees.byKey(first);
        Map<Node.Key, List<Node>> after = DefinitionTrees.byKey(second);
        Set<Node.Key> keys = new LinkedHashSet<>(before.keySet());
        keys.addAll(after.keySet());
        List<Member> members = ((Section) first.member()).members();
        for (Node.Key key : keys.stream()
                .sorted(Comparator.comparingInt(key -> members.indexOf(key.member())))
                .toList()) {
            List<Node> old = before.getOrDefault(key, List.of());
            List<Node> now = after.getOrDefault(key, List.of());
            if (key.member().is(Trait.REMARK) && !remarksCount) {
                continue;
            } else if (key.member().is(Trait.REPEATABLE)) {
                compareLists(subject, key.member(), old, now);
            } else if (old.isEmpty() || now.isEmpty()) {
                presence(subject, old.isEmpty() ? now.get(0) : old.get(0), old.isEmpty());
            } else if (key.member() instanceof Section) {
                compare(subjectOf(subject, first, old.get(0)), old.get(0), now.get(0));
            } else {
                change(
                        subject,
                        key.member().keyword(),
                        shown(old.get(0)),
                        shown(now.get(0)),
                        first.member().is(Trait.ROW));
            }
        }
        DefinitionTrees.orderedKinds(first).forEach(kind -> compareOrder(first, second, kind));
    }

    /** An element stands for itself, a row likewise, and other blocks are told by what holds them: "union fleet". */
    private static String subjectOf(String outer, Node parent, Node block) {
        if (block.member().is(Trait.KNOWN_BY_LABEL)
                && DefinitionTrees.orderedKinds(parent).size() == 1) {
            return block.shownText().value();
        }
        boolean alone = block.name().isPresent() && parent.name().isEmpty()
                || block.member().is(Trait.ROW);
        return alone ? titleOf(block) : (outer + " " + titleOf(block)).strip();
    }

    private static String titleOf(Node node) {
        return node.member().is(Trait.KNOWN_BY_LABEL) ? node.member().keyword() + " " + node.shownText() : node.title();
    }

    private static String label(Node block) {
        return Quoting.quote(DefinitionTrees.label(block));
    }

    private static String shown(Node statement) {
        return statement.values().isEmpty() ? "yes" : SourcePrinter.values(statement);
    }

    private void compareLists(String subject, Member kind, List<Node> first, List<Node> second) {
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            String property = kind.keyword() + " " + (i + 1);
            change(
                    subject,
                    property,
                    i < first.size() ? shown(first.get(i)) : "nothing",
                    i < second.size() ? shown(second.get(i)) : "nothing",
                    false);
        }
    }

    private void change(String subject, String property, String from, String to, boolean cell) {
        if (!from.equals(to)) {
            String what = cell ? subject + ", " + property + ":" : lead(subject) + property;
            differences.add(new Difference(
                    Difference.Kind.CHANGED, subject, property, from, to, what + " " + from + " -> " + to));
        }
    }

    private void presence(String subject, Node statement, boolean added) {
        String whole = DefinitionTrees.text(List.of(SourcePrinter.withoutDefaults(statement)));
        String what = statement.member() instanceof Section ? titleOf(statement) : whole;
        String text = (statement.name().isPresent() ? "" : lead(subject))
                + what
                + (added ? (" added " + DefinitionTrees.place(statement)).stripTrailing() : " removed");
        differences.add(new Difference(
                added ? Difference.Kind.ADDED : Difference.Kind.REMOVED,
                subject,
                titleOf(statement),
                added ? "" : whole,
                added ? whole : "",
                text));
    }

    private void compareOrder(Node first, Node second, Member kind) {
        Map<Node.Key, List<Node>> before = DefinitionTrees.byKey(first);
        // A new label may sort elsewhere, which goes without saying.
        List<Node> after = second.children(kind).stream()
                .filter(element -> before.containsKey(element.key()) && !placedByOthers.contains(element.title()))
                .filter(element -> !kind.is(Trait.KNOWN_BY_LABEL)
                        || before.get(element.key()).get(0).shownText().equals(element.shownText()))
                .toList();
        List<Node.Key> keys = after.stream().map(Node::key).toList();
        Set<Node.Key> moved = Set.copyOf(DefinitionTrees.moved(DefinitionTrees.order(first, kind), keys));
        for (int index = 0; index < keys.size(); index++) {
            if (!moved.contains(keys.get(index))) {
                continue;
            }
            String place = index == 0 ? "before " + titleOf(after.get(1)) : "after " + titleOf(after.get(index - 1));
            String title = titleOf(after.get(index));
            differences.add(
                    new Difference(Difference.Kind.MOVED, title, "order", "", place, title + " moved " + place));
        }
    }

    private static String lead(String subject) {
        return subject.isEmpty() ? "" : subject + ": ";
    }
}
