package org.cws.dsl.syntax;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Guarantees that the statements which name several elements, such as {@code city A, B}, do not contradict each other. */
final class NameLists {
    private NameLists() {}

    /** The statements of a block, but for a name that stands twice in one list. */
    static List<Node> withoutRepeats(List<Node> statements, Diagnostics diagnostics) {
        Map<Node.Key, Node> latest = new HashMap<>();
        Table<Node.Key, Member, Node> given = HashBasedTable.create();
        List<Node> kept = new ArrayList<>(statements.size());
        for (Node statement : statements) {
            if (!statement.places().isShared()) {
                kept.add(statement);
                continue;
            }
            Node twin = latest.get(statement.key());
            if (twin != null && twin.places().equals(statement.places())) {
                diagnostics.add(namedTwice(twin, statement));
            } else {
                reportOverlap(given.row(statement.key()), statement, diagnostics);
                latest.put(statement.key(), statement);
                kept.add(statement);
            }
        }
        return kept;
    }

    private static Diagnostic namedTwice(Node first, Node again) {
        return LanguageCodes.REPEATED_NAME
                .at(again.head(), again.title() + " stands twice in this list")
                .related(first.head(), "first named here")
                .help("keep one of them");
    }

    /** Holds a statement against the properties that earlier lists gave its element, and then adds its own. */
    private static void reportOverlap(Map<Member, Node> given, Node again, Diagnostics diagnostics) {
        List<Node> properties = again.children().stream()
                .filter(child ->
                        child.member() instanceof Property<?> && !child.member().is(Trait.OPERATION))
                .toList();
        for (Node property : properties) {
            Node first = given.get(property.member());
            if (first != null) {
                diagnostics.add(LanguageCodes.REPEATED_PROPERTY
                        .at(again.head(), first.member().keyword() + " is given twice for " + again.title())
                        .related(first.head(), "first given here")
                        .help("take " + again.nameText() + " out of one of the two lists"));
            }
        }
        properties.forEach(property -> given.putIfAbsent(property.member(), property));
    }
}
