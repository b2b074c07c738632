package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.cws.Setting;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.cws.Value;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Binds the statements of the EMF model to their members in the schema. */
final class TreeBuilder {
    private final SourceText text;
    private final ModelParser.Model model;
    private final List<Integer> damage;
    private final Diagnostics diagnostics;
    private final LiteralBuilder literals;
    private final ListBudget lists = new ListBudget();
    private boolean fitsSchema = true;

    /** The damage lists the offsets at which text was left out. */
    TreeBuilder(SourceText text, ModelParser.Model model, List<Integer> damage, Diagnostics diagnostics) {
        this.model = model;
        this.text = text;
        this.damage = damage;
        this.diagnostics = diagnostics;
        this.literals = new LiteralBuilder(model.spans(), diagnostics);
    }

    /** Nothing if a statement is not in the schema, or a text is left open; the syntax walk then finds the words for that. */
    Optional<Node> build(Section file) {
        Span all = text.span(0, text.content().length());
        List<Node> children = new ArrayList<>();
        bindAll(model.root().getStatements(), file, file::member, children);
        Node root = finish(Node.of(file, children).withPlaces(new Places(all, text.span(0, 0), all, all.after())));
        return fitsSchema && literals.allClosed() ? Optional.of(root) : Optional.empty();
    }

    private void bindAll(
            List<Statement> statements, Section parent, Function<String, Optional<Member>> lookup, List<Node> bound) {
        for (Statement statement : statements) {
            Member member = memberOf(statement, parent, lookup).orElse(null);
            if (member != null && fits(statement, member)) {
                bind(statement, member, bound);
            } else {
                fitsSchema = false;
            }
        }
    }

    /** Adds a node for each element that the statement names, or else one. */
    private void bind(Statement statement, Member member, List<Node> bound) {
        List<Node> children = member instanceof Section section ? children(statement, section) : List.of();
        List<Literal> allows = statement.getAllows().isEmpty()
                ? List.of()
                : statement.getAllows().stream()
                        .flatMap(allow -> literals.of(allow.getCodes()).stream())
                        .toList();
        Modifier modifier = statement.getModifier() == null
                ? Modifier.NONE
                : Modifier.valueOf(statement.getModifier().toUpperCase(Locale.ROOT));
        Node node = new Node(
                member,
                modifier,
                statement.getName() == null
                        ? Optional.empty()
                        : Optional.of(
                                literals.name(statement.getName(), model.names().get(statement))),
                statement.getLabel() == null ? Optional.empty() : Optional.of(literals.of(statement.getLabel())),
                values(statement),
                children,
                allows,
                places(statement),
                false);
        Node first = member instanceof Section ? finish(node) : node;
        lists.spend(first, statement.getOthers().size());
        bound.add(first);
        for (Value other : statement.getOthers()) {
            bound.add(first.withName(literals.of(other)));
        }
    }

    private List<Node> children(Statement statement, Section section) {
        List<Node> children = new ArrayList<>();
        bindAll(statement.getClauses(), section, word -> CommonSchema.clauseOf(section, word), children);
        if (statement.getBody() != null) {
            bindAll(statement.getBody().getStatements(), section, section::member, children);
        }
        return List.copyOf(children);
    }

    /** A statement's class says what it is, or else the keyword that it holds; with neither it is the implicit member. */
    private static Optional<Member> memberOf(
            Statement statement, Section parent, Function<String, Optional<Member>> lookup) {
        if (statement instanceof Setting setting) {
            return parent.setting(setting.getKeyword());
        }
        Optional<String> keyword = GrammarRules.keywordOf(statement);
        return keyword.isEmpty()
                ? parent.implicit()
                : lookup.apply(keyword.get().split(" ")[0]);
    }

    private static boolean fits(Statement statement, Member member) {
        if (member instanceof Section section) {
            return statement.getValues().isEmpty() || section.takesValues();
        }
        return statement.getBody() == null && statement.getClauses().isEmpty();
    }

    /** Cross-references stay names here. The compiler binds them, and Xtext's linker asks the compiler. */
    private List<Literal> values(Statement statement) {
        List<Span> references = model.references().get(statement);
        return references == null
                ? literals.of(statement.getValues())
                : references.stream()
                        .map(span -> literals.name(span.text(), span))
                        .toList();
    }

    private Places places(Statement statement) {
        Span whole = model.spans().get(statement);
        Span keyword = model.keywords().get(statement);
        if (keyword == null) {
            keyword = statement.getName() == null
                    ? model.spans().get(statement.getValues().get(0))
                    : model.names().get(statement);
        }
        List<Value> others = statement.getOthers();
        Span end = whole.after();
        return new Places(
                whole,
                keyword,
                statement.getBody() == null ? end : model.spans().get(statement.getBody()),
                others.isEmpty()
                        ? end
                        : model.names().get(statement).through(model.spans().get(others.get(others.size() - 1))));
    }

    private Node finish(Node block) {
        boolean damaged = false;
        for (int offset : damage) {
            damaged |= holds(block, offset)
                    && block.children().stream()
                            .noneMatch(child -> child.member() instanceof Section && holds(child, offset));
        }
        return DuplicateStatements.dropped(block.damagedIf(damaged), diagnostics);
    }

    private static boolean holds(Node node, int offset) {
        return node.places().whole().touches(offset);
    }
}
