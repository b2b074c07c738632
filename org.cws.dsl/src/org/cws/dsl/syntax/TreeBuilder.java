package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.cws.Allow;
import org.cws.dsl.cws.Statement;
import org.cws.dsl.cws.Value;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.schema.CommonSchema;
import org.cws.dsl.schema.Member;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.SourceText;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Modifier;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Places;

/** Binds the statements of the EMF model to their descriptions. */
final class TreeBuilder {
    private final SourceText text;
    private final ModelParser.Model model;
    private final List<Integer> damage;
    private final Diagnostics diagnostics;
    private final LiteralBuilder literals;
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
        model.root().getStatements().forEach(statement -> bind(statement, file, file::member)
                .ifPresent(children::add));
        Node root = finish(Node.of(file, children).withPlaces(new Places(all, text.span(0, 0), all)));
        return fitsSchema && literals.allClosed() ? Optional.of(root) : Optional.empty();
    }

    private Optional<Node> bind(Statement statement, Section parent, Function<String, Optional<Member>> lookup) {
        String keyword = statement.getKeyword();
        Member member = (keyword == null ? parent.implicit() : lookup.apply(keyword.split(" ")[0])).orElse(null);
        if (member == null || !fits(statement, member)) {
            fitsSchema = false;
            return Optional.empty();
        }
        List<Node> children = new ArrayList<>();
        if (member instanceof Section section) {
            for (Statement clause : statement.getClauses()) {
                bind(clause, section, word -> CommonSchema.clauseOf(section, word))
                        .ifPresent(children::add);
            }
            for (Statement inner : statement.getBody() == null
                    ? List.<Statement>of()
                    : statement.getBody().getStatements()) {
                bind(inner, section, section::member).ifPresent(children::add);
            }
        }
        List<Literal> allows = new ArrayList<>();
        for (Allow allow : statement.getAllows()) {
            allows.addAll(literals.of(allow.getCodes()));
        }
        Modifier modifier = statement.getModifier() == null
                ? Modifier.NONE
                : Modifier.valueOf(statement.getModifier().toUpperCase(Locale.ROOT));
        Node node = new Node(
                member,
                modifier,
                optional(statement.getName()),
                optional(statement.getLabel()),
                literals.of(statement.getValues()),
                List.copyOf(children),
                List.copyOf(allows),
                places(statement),
                false);
        return Optional.of(member instanceof Section ? finish(node) : node);
    }

    private static boolean fits(Statement statement, Member member) {
        if (member instanceof Section section) {
            return statement.getValues().isEmpty() || section.takesValues();
        }
        return statement.getBody() == null && statement.getClauses().isEmpty();
    }

    private Optional<Literal> optional(Value value) {
        return value == null ? Optional.empty() : Optional.of(literals.of(value));
    }

    private Places places(Statement statement) {
        Span whole = model.spans().get(statement);
        Span keyword = model.keywords().get(statement);
        if (keyword == null) {
            keyword = model.spans()
                    .get(statement.getName() == null ? statement.getValues().get(0) : statement.getName());
        }
        return new Places(
                whole,
                keyword,
                statement.getBody() == null ? whole.after() : model.spans().get(statement.getBody()));
    }

    private Node finish(Node block) {
        boolean damaged = false;
        for (int offset : damage) {
            damaged |= holds(block, offset)
                    && block.children().stream()
                            .noneMatch(child -> child.member() instanceof Section && holds(child, offset));
        }
        return Repetitions.dropped(block.damagedIf(damaged), diagnostics);
    }

    private static boolean holds(Node node, int offset) {
        return node.places().whole().touches(offset);
    }
}
