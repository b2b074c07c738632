package org.cws.dsl.ide.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.cws.dsl.assist.Summaries;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Merged;
import org.cws.dsl.compiler.NameOccurrence;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.ide.context.StatementPath;
import org.cws.dsl.ide.names.Binding;
import org.cws.dsl.ide.names.Navigation;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.spi.GameFormat;
import org.cws.dsl.syntax.DocComments;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.PrintHint;
import org.cws.dsl.tree.Trait;

/** Explains the word under the pointer: what it does, what holds after inheritance, and what the game's file gets. */
public final class Hovers {
    private static final String STORED = "In the file";

    private final Snapshot snapshot;
    private final Navigation navigation;
    private final List<Hover.Fact> facts = new ArrayList<>();

    public Hovers(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.navigation = new Navigation(snapshot);
    }

    public Optional<Hover> at(int offset) {
        StatementPath trail = StatementPath.at(snapshot.source(), offset).intoCell(offset);
        Node node = trail.last();
        if (trail.isEmpty()) {
            return Optional.empty();
        }
        return node.allows().stream()
                .filter(code -> code.span().touches(offset))
                .findFirst()
                .flatMap(Hovers::code)
                .or(() -> navigation
                        .nameAt(offset)
                        .flatMap(name -> navigation.binding(name).map(binding -> name(name, binding))))
                .or(() -> wordAt(node, offset).map(word -> statement(trail, word)));
    }

    /** The keyword of a statement or its values, whichever are at an offset. */
    private static Optional<Span> wordAt(Node node, int offset) {
        if (node.places().keyword().touches(offset)) {
            return Optional.of(node.places().keyword());
        }
        boolean onValue = Stream.concat(node.label().stream(), node.values().stream())
                .anyMatch(value -> value.span().touches(offset));
        return onValue ? Optional.of(node.label().map(Literal::span).orElse(node.valueSpan())) : Optional.empty();
    }

    private static Optional<Hover> code(Literal id) {
        return Formats.LANGUAGE
                .code(id.text())
                .map(code -> new Hover(
                        id.span(),
                        code.severity().word() + "[" + code.id() + "]",
                        List.of(code.explanation()),
                        List.of()));
    }

    private Hover name(Literal name, Binding binding) {
        if (binding.target() instanceof NameOccurrence.Declared declared) {
            Declaration declaration = declared.declaration();
            add("Written at", declaration.node().head().fileAndLine());
            List<String> ancestors = snapshot.layers(declaration).stream()
                    .filter(layer -> !layer.equals(declaration))
                    .map(Declaration::name)
                    .toList();
            add("Ancestors", String.join(", ", ancestors));
            effective(snapshot.merged(declaration).node(), declaration, declaration);
            String title = declaration.node().modifier().word() + " " + declaration;
            return hover(name.span(), title.strip(), declaration.node());
        }
        NameOccurrence.Element element = (NameOccurrence.Element) binding.target();
        Optional<Node> merged = element.in(snapshot.merged(binding.context()).node());
        StatementPath trail = StatementPath.at(snapshot.source(), name.span().start());
        Declaration own = trail.declaration().orElseThrow();
        merged.ifPresent(node -> effective(node, binding.context(), own));
        binding.declaration().ifPresent(first -> add("Written at", first.fileAndLine()));
        stored(own, (declaration, compiled) -> navigation
                .bindingIn(declaration, name)
                .flatMap(bound -> storedIn(compiled, (NameOccurrence.Element) bound.target())));
        Node shown = merged.orElse(trail.last());
        String label = shown.label().map(Literal::spelling).orElse("");
        return hover(name.span(), (element.keyword() + " " + name.spelling() + " " + label).strip(), shown);
    }

    /** A part or an abstract declaration has no files, so the first definition that is made from it answers. */
    private void stored(Declaration own, BiFunction<Declaration, Compiled<?>, Optional<String>> question) {
        (own.generates() ? Stream.of(own) : snapshot.heirs(own))
                .filter(Declaration::generates)
                .findFirst()
                .ifPresent(declaration -> snapshot.compiler()
                        .compile(declaration)
                        .definition()
                        .flatMap(compiled -> question.apply(declaration, compiled))
                        .ifPresent(text -> add(STORED, text + (declaration.equals(own) ? "" : ", in " + declaration))));
    }

    private static <D> Optional<String> storedIn(Compiled<D> compiled, NameOccurrence.Element element) {
        return GameFormat.of(compiled.format()).hovers().stored(compiled.definition(), element);
    }

    private static <D> Optional<String> storedIn(Compiled<D> compiled, Node statement) {
        return GameFormat.of(compiled.format()).hovers().stored(compiled.definition(), statement);
    }

    private Hover statement(StatementPath trail, Span span) {
        Node node = trail.last();
        Optional<Declaration> own = trail.declaration();
        Optional<Node> merged = own.flatMap(
                declaration -> trail.address().in(snapshot.merged(declaration).node()));
        if (node.member() instanceof Property<?> property) {
            boolean single = !property.is(Trait.REPEATABLE);
            describe(property, single ? merged.orElse(node) : node, node);
            own.ifPresent(here -> stored(here, (declaration, compiled) -> storedIn(compiled, node)));
            own.filter(here -> single).ifPresent(here -> overridden(trail, here));
            return hover(span, (property.keyword() + " " + SourcePrinter.values(node)).strip(), node);
        }
        merged.ifPresent(block -> effective(block, own.get(), own.get()));
        return hover(span, node.title(), node);
    }

    private <T> void describe(Property<T> property, Node effective, Node written) {
        add("Takes", property.type().describe());
        add("Range", String.join("; ", property.ranges()));
        property.defaultValue()
                .ifPresent(value -> add("Default", property.type().show(value)));
        if (!SourcePrinter.values(effective).equals(SourcePrinter.values(written))) {
            add("Value in use", SourcePrinter.values(effective));
        }
        if (effective.modifier() != Modifier.REMOVE) {
            Optional.of(property.read(effective, new Diagnostics()))
                    .filter(Sourced::known)
                    .flatMap(value -> property.type().stored(value.value()))
                    .ifPresent(text -> add(STORED, text));
        }
    }

    /** What would hold without the statement, before the declaration's own operations such as 'scale'. */
    private void overridden(StatementPath trail, Declaration atHand) {
        Node own = trail.parent().without(trail.last()).nodes().get(0);
        List<Node> stated = own.children().stream()
                .filter(child ->
                        child.member().is(Trait.IN_HEADING) || !child.member().is(Trait.OPERATION))
                .toList();
        Merged without = snapshot.merged(new Declaration(own.withChildren(stated), trail.source()));
        trail.address()
                .in(without.node())
                .map(inherited -> SourcePrinter.values(inherited) + origin(without, inherited.valueSpan(), atHand))
                .ifPresent(text -> add("Overrides", text.strip()));
    }

    /** Each property of a merged block, with where it is written unless that is the declaration at hand. */
    private void effective(Node block, Declaration context, Declaration atHand) {
        Merged merged = snapshot.merged(context);
        for (Member member : ((Section) block.member()).members()) {
            Optional<Node> given = block.child(member).filter(child -> !member.is(Trait.REPEATABLE));
            if (given.isPresent()
                    && (member instanceof Property<?> || !given.get().values().isEmpty())) {
                String value = given.get().values().isEmpty() ? "yes" : SourcePrinter.values(given.get());
                add(member.keyword(), value + origin(merged, given.get().valueSpan(), atHand));
            } else if (member instanceof Property<?> property && !block.member().is(PrintHint.SPARSE)) {
                Summaries.byDefault(property).ifPresent(value -> add(member.keyword(), value + " (default)"));
            }
        }
        Formats.of(context.node().member())
                .hovers()
                .statedElsewhere(merged.node(), block)
                .forEach(fact -> add(fact.getKey(), fact.getValue()));
    }

    private static String origin(Merged merged, Span span, Declaration atHand) {
        return merged.author(span)
                .filter(author -> !author.equals(atHand))
                .map(author -> " (from " + author + ", " + span.fileAndLine() + ")")
                .orElse("");
    }

    private void add(String label, String text) {
        if (!text.isEmpty()) {
            facts.add(new Hover.Fact(label, text));
        }
    }

    private Hover hover(Span span, String title, Node statement) {
        String help = statement.member().help();
        List<String> paragraphs =
                DocComments.of(statement).map(comment -> List.of(comment, help)).orElse(List.of(help));
        return new Hover(span, title, paragraphs, List.copyOf(facts));
    }
}
