package org.cws.dsl.syntax;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.schema.Property;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** Guarantees that the statements which name several elements, such as {@code city A, B}, do not contradict each other. */
final class NameLists {
    private NameLists() {}

    /** The statements of a block, but for a name that stands twice in one list. */
    static List<Node> withoutRepeats(List<Node> statements, Diagnostics diagnostics) {
        ListMultimap<Node.Key, Node> listed = ArrayListMultimap.create();
        List<Node> kept = new ArrayList<>(statements.size());
        for (Node statement : statements) {
            if (!statement.places().isShared()) {
                kept.add(statement);
                continue;
            }
            List<Node> earlier = listed.get(statement.key());
            Optional<Node> twin = earlier.stream()
                    .filter(other -> other.places().equals(statement.places()))
                    .findFirst();
            if (twin.isPresent()) {
                diagnostics.add(namedTwice(twin.get(), statement));
            } else {
                earlier.forEach(other -> reportOverlap(other, statement, diagnostics));
                earlier.add(statement);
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

    private static void reportOverlap(Node first, Node again, Diagnostics diagnostics) {
        for (Node property : again.children()) {
            first.child(property.member())
                    .filter(other -> other.member() instanceof Property<?>
                            && !other.member().is(Trait.OPERATION))
                    .ifPresent(other -> diagnostics.add(LanguageCodes.REPEATED_PROPERTY
                            .at(again.head(), other.member().keyword() + " is given twice for " + again.title())
                            .related(other.head(), "first given here")
                            .help("take " + again.nameText() + " out of one of the two lists")));
        }
    }
}
