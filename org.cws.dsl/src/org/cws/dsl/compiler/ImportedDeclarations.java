package org.cws.dsl.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;

/** Prints definitions as the declarations of one source, in which what they have in common stands once. */
public final class ImportedDeclarations {
    private final List<Node> declarations = new ArrayList<>();
    /** The names of the parts of earlier definitions, by their text. */
    private final Map<String, String> parts = new HashMap<>();

    private ImportedDeclarations() {}

    /** The settings that a game keeps for all its definitions go into an abstract one of the given name. */
    static List<Node> of(List<Compiled<?>> definitions, String settingsName) {
        ImportedDeclarations source = new ImportedDeclarations();
        Map<Format<?>, List<Node>> byFormat = definitions.stream()
                .collect(Collectors.groupingBy(
                        Compiled::format,
                        LinkedHashMap::new,
                        Collectors.mapping(ImportedDeclarations::labelled, Collectors.toList())));
        byFormat.forEach((format, described) -> source.addAll(
                described,
                member -> format.reader()
                        .filter(reader -> reader.isShared(member))
                        .isPresent(),
                settingsName));
        return source.declarations;
    }

    /** Makes declarations of their own of the blocks that can name one, such as maps, so that others can share them. */
    public static List<Node> withPartsDeclared(Node definition) {
        ImportedDeclarations source = new ImportedDeclarations();
        source.add(definition);
        return source.declarations;
    }

    private static Node labelled(Compiled<?> definition) {
        Node described = definition.print();
        return definition
                .label()
                .filter(label -> described.label().isEmpty() && !label.equals(definition.name()))
                .map(label -> described.withLabel(Literal.text(label)))
                .orElse(described);
    }

    private void addAll(List<Node> definitions, Predicate<Member> shared, String settingsName) {
        List<Node> settings = definitions.stream()
                .map(definition -> only(SourcePrinter.withoutDefaults(definition), shared))
                .toList();
        boolean common = definitions.size() > 1
                && !settings.get(0).children().isEmpty()
                && settings.stream().map(SourcePrinter::statement).distinct().count() == 1;
        if (!common) {
            definitions.forEach(this::add);
            return;
        }
        Literal base = Literal.word(settingsName);
        declarations.add(settings.get(0).withName(base).withModifier(Modifier.ABSTRACT));
        for (Node definition : definitions) {
            Node heir = definition.withChildren(List.of(CommonSchema.EXTENDS.statement(List.of(base))));
            add(heir.plus(without(definition, shared).children()));
        }
    }

    /** A bare block with the shared statements, and with the blocks that lead to some. */
    private static Node only(Node block, Predicate<Member> shared) {
        return Node.of(
                block.member(),
                block.children().stream()
                        .flatMap(child -> shared.test(child.member())
                                ? Stream.of(child)
                                : Stream.of(only(child, shared))
                                        .filter(rest -> !rest.children().isEmpty()))
                        .toList());
    }

    private static Node without(Node block, Predicate<Member> shared) {
        return block.withoutChildren(child -> shared.test(child.member()))
                .withEachChild(child -> without(child, shared));
    }

    private void add(Node definition) {
        Map<String, String> own = new HashMap<>();
        declarations.add(declareParts(definition, definition.nameText(), own));
        parts.putAll(own);
    }

    private Node declareParts(Node block, String prefix, Map<String, String> own) {
        List<Node> children = new ArrayList<>();
        for (Node child : block.children()) {
            String name = Names.tidy(prefix + " " + child.member().keyword(), "");
            if (child.member() instanceof Section section && section.included().isPresent()) {
                String text = SourcePrinter.statement(child);
                if (!parts.containsKey(text)) {
                    declarations.add(Node.element(section.included().get(), name, name, child.children()));
                    own.put(text, name);
                }
                children.add(Node.of(section).withValues(List.of(Literal.word(parts.getOrDefault(text, name)))));
            } else {
                children.add(child.children().isEmpty() ? child : declareParts(child, name, own));
            }
        }
        return block.withChildren(children);
    }
}
