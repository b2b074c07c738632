package org.cws.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.cws.Allow;
import org.cws.dsl.cws.Block;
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
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Binds the statements of the EMF model to their descriptions. */
final class TreeBuilder {
    private final SourceText text;
    private final List<Integer> damage;
    private final Diagnostics diagnostics;
    private final LiteralBuilder literals;
    private boolean fitsSchema = true;

    /** The damage lists the offsets at which text was left out. */
    TreeBuilder(SourceText text, List<Integer> damage, Diagnostics diagnostics) {
        this.text = text;
        this.damage = damage;
        this.diagnostics = diagnostics;
        this.literals = new LiteralBuilder(text, diagnostics);
    }

    /** Nothing if a statement is not in the schema, or a text is left open; the syntax walk then finds the words for that. */
    Optional<Node> build(Section file, Block model) {
        Span all = text.span(0, text.content().length());
        List<Node> children = new ArrayList<>();
        model.getStatements()
                .forEach(statement -> bind(statement, file, file::member).ifPresent(children::add));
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
        Span whole = literals.span(statement);
        Span body = statement.getBody() == null ? whole.after() : literals.span(statement.getBody());
        List<Allow> allows = statement.getAllows();
        if (allows.isEmpty()
                && statement.getModifier() == null
                && statement.getKeyword() != null
                && text.content().startsWith(statement.getKeyword(), whole.start())) {
            return new Places(
                    whole,
                    text.span(
                            whole.start(),
                            whole.start() + statement.getKeyword().length()),
                    body);
        }
        int from = allows.isEmpty()
                ? 0
                : literals.span(allows.get(allows.size() - 1)).end();
        int skipped = statement.getModifier() == null ? 0 : 1;
        for (ILeafNode leaf : NodeModelUtils.findActualNodeFor(statement).getLeafNodes()) {
            if (!leaf.isHidden() && leaf.getOffset() >= from && skipped-- == 0) {
                return new Places(whole, text.span(leaf.getOffset(), leaf.getEndOffset()), body);
            }
        }
        return new Places(whole, whole, body);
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
