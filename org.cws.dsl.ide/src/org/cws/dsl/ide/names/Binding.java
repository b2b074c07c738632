package org.cws.dsl.ide.names;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.text.Span;

/**
 * The mentions that stand for one thing within one declaration.
 *
 * @param context the declaration in whose merged form they meet
 */
public record Binding(Declaration context, NameOccurrence.Target target, List<NameOccurrence> mentions) {
    /** One for each thing that bears a name in a declaration. */
    static List<Binding> of(Snapshot snapshot, Declaration context, String name) {
        Map<NameOccurrence.Target, List<NameOccurrence>> byTarget = snapshot.merged(context).mentions().stream()
                .filter(mention -> mention.name().text().equals(name))
                .collect(Collectors.groupingBy(NameOccurrence::target, LinkedHashMap::new, Collectors.toList()));
        return byTarget.entrySet().stream()
                .map(entry -> new Binding(context, entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The name in the first declaration, if there is one. */
    public Optional<Span> declaration() {
        return mentions.stream()
                .filter(NameOccurrence::declares)
                .map(NameOccurrence::span)
                .findFirst();
    }

    boolean holds(Span span) {
        return mentions.stream().anyMatch(mention -> mention.span().equals(span));
    }
}
