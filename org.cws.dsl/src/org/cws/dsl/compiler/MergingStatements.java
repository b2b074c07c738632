package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** The statements of one block while a layer is laid over them. */
final class MergingStatements {
    private final Node inherited;
    private final Diagnostics diagnostics;
    private final Map<Node.Key, Node> single = new LinkedHashMap<>();
    private final Map<Member, List<Node>> lists = new LinkedHashMap<>();
    private final Set<Member> restatedLists = new HashSet<>();

    MergingStatements(Node inherited, Diagnostics diagnostics) {
        this.inherited = inherited;
        this.diagnostics = diagnostics;
        inherited.children().forEach(this::put);
        restatedLists.clear();
    }

    Optional<Node> get(Node.Key key) {
        return Optional.ofNullable(single.get(key));
    }

    /** What is restated keeps its place, and what is new goes last. */
    void put(Node statement) {
        if (!statement.member().is(Trait.REPEATABLE)) {
            single.put(statement.key(), statement);
            return;
        }
        if (restatedLists.add(statement.member())) {
            lists.put(statement.member(), new ArrayList<>());
        }
        lists.get(statement.member()).add(statement);
    }

    void remove(Node removal, boolean mustExist) {
        if (single.remove(removal.key()) == null
                && lists.remove(removal.member()) == null
                && mustExist
                && !inherited.damaged()) {
            diagnostics.add(LanguageCodes.NOTHING_TO_REMOVE
                    .at(removal.head(), "there is no " + removal.title() + " to remove")
                    .suggesting(removal.nameText(), names(removal.member())));
        }
        restatedLists.remove(removal.member());
    }

    /** Moves an element that says 'before' or 'after'. */
    void place(Node element, boolean mustExist) {
        Optional<Node> clause = element.child(CommonSchema.BEFORE).or(() -> element.child(CommonSchema.AFTER));
        if (clause.isEmpty() || !single.containsKey(element.key())) {
            return;
        }
        Literal name = clause.get().values().get(0);
        List<Node> order = new ArrayList<>(single.values());
        order.removeIf(sibling -> sibling.key().equals(element.key()));
        Optional<Node> neighbour = neighbour(order, name.text(), element.member());
        if (neighbour.isPresent()) {
            int index = order.stream()
                    .map(Node::key)
                    .toList()
                    .indexOf(neighbour.get().key());
            order.add(clause.get().member() == CommonSchema.BEFORE ? index : index + 1, single.get(element.key()));
            single.clear();
            order.forEach(this::put);
        } else if (mustExist && !inherited.damaged()) {
            diagnostics.add(LanguageCodes.UNKNOWN_NAME
                    .at(
                            name.span(),
                            "there is no other " + element.member().keyword() + " named " + Wording.quoted(name.text()))
                    .suggesting(name.text(), names(element.member())));
        }
    }

    /** The element that 'before' or 'after' means by a name: one of the same kind, or else any. */
    static Optional<Node> neighbour(List<Node> siblings, String name, Member kind) {
        return siblings.stream()
                .filter(sibling ->
                        sibling.name().isPresent() && sibling.nameText().equals(name))
                .min(Comparator.comparing(sibling -> sibling.member() != kind));
    }

    List<Node> list() {
        List<Node> all = new ArrayList<>(single.values());
        lists.values().forEach(all::addAll);
        return Collections.unmodifiableList(all);
    }

    private Collection<String> names(Member kind) {
        return diagnostics.suggestible(() -> single.keySet().stream()
                .filter(key -> key.member() == kind)
                .map(Node.Key::name)
                .toList());
    }
}
