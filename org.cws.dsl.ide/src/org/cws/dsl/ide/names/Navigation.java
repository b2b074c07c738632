package org.cws.dsl.ide.names;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.compiler.Scope;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;

/** Leads from a name to its declaration and to its other uses. */
public record Navigation(Snapshot snapshot) {
    public Optional<Link> definition(int offset) {
        for (Scope.Use use :
                snapshot.compiler().linker().scope(snapshot.source()).uses()) {
            if (use.path().span().touches(offset)) {
                return Optional.of(
                        new Link(use.path().span(), use.source().text().span(0, 0)));
            }
        }
        return nameAt(offset)
                .flatMap(name ->
                        binding(name).flatMap(Binding::declaration).map(target -> new Link(name.span(), target)));
    }

    public List<Reference> references(int offset) {
        return nameAt(offset).map(name -> places(everywhere(name))).orElse(List.of());
    }

    public List<Reference> occurrences(int offset) {
        return nameAt(offset).stream()
                .flatMap(name -> places(connected(name, List.of(snapshot.source()))).stream())
                .filter(reference ->
                        reference.span().source() == snapshot.source().text())
                .toList();
    }

    /** The name of a declaration or an element that stands at an offset. */
    public Optional<Literal> nameAt(int offset) {
        return StatementPath.at(snapshot.source(), offset).declaration().stream()
                .flatMap(declaration -> snapshot.merged(declaration).mentions().stream())
                .map(NameOccurrence::name)
                .filter(name -> name.span().source() == snapshot.source().text()
                        && name.span().touches(offset))
                .findFirst();
    }

    /** What a name stands for in its own declaration or, where that leaves it open, in the first heir that binds it. */
    public Optional<Binding> binding(Literal name) {
        return StatementPath.at(snapshot.source(), name.span().start())
                .declaration()
                .flatMap(own -> bindingIn(own, name).or(() -> snapshot.heirs(own)
                        .flatMap(heir -> bindingIn(heir, name).stream())
                        .findFirst()));
    }

    /** What a name stands for in one declaration that is made from it. */
    public Optional<Binding> bindingIn(Declaration context, Literal name) {
        return Binding.of(snapshot, context, name.text()).stream()
                .filter(binding ->
                        binding.holds(name.span()) && binding.declaration().isPresent())
                .findFirst();
    }

    List<Binding> everywhere(Literal name) {
        Map<Path, ParsedSource> sources = new LinkedHashMap<>();
        snapshot.project().forEach(source -> snapshot.compiler()
                .linker()
                .reachedFrom(source)
                .forEach(reached -> sources.putIfAbsent(reached.path(), reached)));
        return connected(name, sources.values());
    }

    /** A variant may swap the map under an inherited army, and then the two maps' cities must keep one name. */
    private List<Binding> connected(Literal name, Collection<ParsedSource> sources) {
        List<Binding> others = snapshot.declarations(sources).stream()
                .flatMap(context -> Binding.of(snapshot, context, name.text()).stream())
                .toList();
        List<Binding> joined = new ArrayList<>();
        Set<Span> reached = new HashSet<>(Set.of(name.span()));
        int known;
        do {
            known = joined.size();
            Map<Boolean, List<Binding>> touching = others.stream()
                    .collect(Collectors.partitioningBy(binding -> binding.mentions().stream()
                            .map(NameOccurrence::span)
                            .anyMatch(reached::contains)));
            joined.addAll(touching.get(true));
            touching.get(true).forEach(binding -> binding.mentions().forEach(mention -> reached.add(mention.span())));
            others = touching.get(false);
        } while (joined.size() > known);
        return joined;
    }

    static List<Reference> places(List<Binding> bindings) {
        return bindings.stream()
                .flatMap(binding -> binding.mentions().stream())
                .map(mention -> new Reference(mention.span(), mention.declares()))
                .distinct()
                .sorted(Comparator.comparing(
                                (Reference reference) -> reference.span().path())
                        .thenComparingInt(reference -> reference.span().start()))
                .toList();
    }
}
