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
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** The statements of one block while a layer is laid over them. */
final class MergingStatements {
    private final Node inherited;
    private final Diagnostics diagnostics;
    private final OrderedStatements single = new OrderedStatements();
    private final Map<Member, List<Node>> lists = new LinkedHashMap<>();
    private final Set<Member> restatedLists = new HashSet<>();

    MergingStatements(Node inherited, Diagnostics diagnostics) {
        this.inherited = inherited;
        this.diagnostics = diagnostics;
        inherited.children().forEach(this::put);
        restatedLists.clear();
    }

    Optional<Node> get(Node.Key key) {
        return single.get(key);
    }

    /** The first restatement of a repeatable property replaces all that were inherited. */
    void put(Node statement) {
        if (!statement.member().is(Trait.REPEATABLE)) {
            single.put(statement);
            return;
        }
        if (restatedLists.add(statement.member())) {
            lists.put(statement.member(), new ArrayList<>());
        }
        lists.get(statement.member()).add(statement);
    }

    void remove(Node removal, boolean mustExist) {
        if (!single.remove(removal.key())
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
        Optional<Node> clause = CommonSchema.placementOf(element);
        if (clause.isEmpty() || single.get(element.key()).isEmpty()) {
            return;
        }
        Literal name = clause.get().values().get(0);
        Optional<Node> neighbour = neighbour(namesakes(name.text(), element), name.text(), element.member());
        if (neighbour.isPresent()) {
            single.move(element.key(), neighbour.get().key(), clause.get().member() == CommonSchema.BEFORE);
        } else if (mustExist && !inherited.damaged()) {
            diagnostics.add(LanguageCodes.UNKNOWN_NAME
                    .at(
                            name.span(),
                            "there is no other " + element.member().keyword() + " named " + Wording.quoted(name.text()))
                    .suggesting(name.text(), names(element.member())));
        }
    }

    /** The other elements of a name, in their order. */
    private List<Node> namesakes(String name, Node element) {
        List<Node> found = ((Section) inherited.member())
                .members().stream()
                        .flatMap(kind -> single.get(new Node.Key(kind, name)).stream())
                        .filter(other -> !other.key().equals(element.key()))
                        .toList();
        return found.size() < 2
                ? found
                : single.list().stream().filter(found::contains).toList();
    }

    /** The element that 'before' or 'after' means by a name: one of the same kind, or else any. */
    static Optional<Node> neighbour(List<Node> siblings, String name, Member kind) {
        return siblings.stream()
                .filter(sibling ->
                        sibling.name().isPresent() && sibling.nameText().equals(name))
                .min(Comparator.comparing(sibling -> sibling.member() != kind));
    }

    List<Node> list() {
        List<Node> all = single.list();
        lists.values().forEach(all::addAll);
        return Collections.unmodifiableList(all);
    }

    private Collection<String> names(Member kind) {
        return diagnostics.suggestible(() -> single.list().stream()
                .filter(statement -> statement.member() == kind)
                .map(Node::nameText)
                .toList());
    }
}
