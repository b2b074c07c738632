package org.cws.dsl.tools.listing;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.draw.Colour;
import org.cws.dsl.schema.Property;
import org.cws.dsl.schema.Section;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tools.listing.ValueTable.Cell;
import org.cws.dsl.tools.listing.ValueTable.Presence;
import org.cws.dsl.tools.listing.ValueTable.Value;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Member;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.StatementPair;
import org.cws.dsl.tree.Trait;

/**
 * Words values for a player, who has not seen the source: labels for names, and no quotes or underscores.
 *
 * @param labels by keyword and name, such as "city StLouis"
 */
record ValueText(Map<String, String> labels) {
    static final ValueText OUTSIDE = new ValueText(Map.of());

    /** A block's own elements hide those further out, as each side has its own commanders. */
    ValueText within(StatementPair block) {
        Map<String, String> inner = new HashMap<>(labels);
        collect(block, inner);
        return new ValueText(inner);
    }

    private static void collect(StatementPair block, Map<String, String> labels) {
        for (StatementPair child : block.children()) {
            if (child.member().is(Trait.KNOWN_BY_LABEL)) {
                labels.put(
                        child.latest().key().title(), child.latest().shownText().value());
            } else if (!child.member().is(Trait.NAMED)) {
                collect(child, labels);
            }
        }
    }

    static String words(Member member) {
        return member.keyword().replace('_', ' ');
    }

    /** The first sentence of a help text says what a value does; the rest tells an author how to write it. */
    static String meaning(Member member) {
        return member.help().split("(?<=[a-z)']{2}\\.) ", 2)[0];
    }

    static Presence presence(StatementPair statement) {
        return statement.before().isEmpty()
                ? Presence.ADDED
                : statement.after().isEmpty() ? Presence.REMOVED : Presence.KEPT;
    }

    static Cell cell(StatementPair statement, Function<Node, Value> shown) {
        return new Cell(
                statement.before().map(shown).orElse(Value.NONE),
                statement.after().map(shown).orElse(Value.NONE));
    }

    Cell cell(StatementPair property) {
        return cell(property, statement -> value((Property<?>) statement.member(), statement));
    }

    /** What an element or a row is called. */
    Cell heading(StatementPair block) {
        return cell(block, node -> Value.of(heading(node)));
    }

    private String heading(Node block) {
        if (block.name().isEmpty()) {
            return words(block.member());
        } else if (block.member().is(Trait.KNOWN_BY_LABEL)) {
            return block.shownText().value();
        }
        String name = label(((Section) block.member()).nameRefersTo(), block.nameText());
        return block.label().map(label -> name + " " + label.text()).orElse(name);
    }

    private String label(Optional<String> keyword, String name) {
        return keyword.map(kind -> labels.get(kind + " " + name)).orElse(name);
    }

    private <T> Value value(Property<T> property, Node statement) {
        if (statement.values().isEmpty()) {
            return Value.of("yes");
        }
        String text = property.type()
                .spell(statement.values().stream()
                        .map(value -> plain(value, property.type().refersTo()))
                        .toList());
        boolean standsAlone = property.type().write(property.type().example()).isEmpty();
        if (standsAlone && "0".equals(text)) {
            return Value.of("no");
        }
        Optional<Colour> swatch = Optional.of(property.read(statement, new Diagnostics()))
                .filter(Sourced::known)
                .flatMap(value -> property.type().swatch(value.value()))
                .map(Colour::of);
        return new Value(text, swatch);
    }

    private Literal plain(Literal value, Optional<String> refersTo) {
        return switch (value.kind()) {
            case WORD -> Literal.word(label(refersTo, value.text()));
            case TEXT -> value.text().isBlank() ? value : Literal.word(value.text());
            case NUMBER -> Literal.quantity(value.text().replace('_', ','), value.unit());
            case ONE_WAY -> Literal.of(value.kind(), plain(value.part(0), refersTo));
            default -> value;
        };
    }
}
