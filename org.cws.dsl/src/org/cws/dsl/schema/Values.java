package org.cws.dsl.schema;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;

/** The properties of one block, with defaults applied. It is immutable, and origins take no part in equality. */
public final class Values {
    private final Section section;
    private final Span origin;
    private final Map<Property<?>, Sourced<?>> given;
    private final boolean damaged;

    private Values(Section section, Span origin, Map<Property<?>, Sourced<?>> given, boolean damaged) {
        this.section = section;
        this.origin = origin;
        this.given = given;
        this.damaged = damaged;
    }

    /** A block in which nothing is given yet; its defaults count as written at the origin. */
    public static Values empty(Section section, Span origin) {
        return new Values(section, origin, Map.of(), false);
    }

    /** Reads the single properties of a merged block. Its blocks, references and repeatable properties are left to the caller. */
    public static Values read(Node block, Diagnostics diagnostics) {
        Map<Property<?>, Sourced<?>> given =
                new IdentityHashMap<>(block.children().size());
        for (Node child : block.children()) {
            if (child.member() instanceof Property<?> property
                    && !property.is(Trait.REPEATABLE)
                    && !(property.type() instanceof NameListType)) {
                given.put(property, property.read(child, diagnostics));
            }
        }
        return new Values((Section) block.member(), block.head(), given, block.damaged());
    }

    public <T> Values with(Property<T> property, Sourced<T> value) {
        Map<Property<?>, Sourced<?>> more = new IdentityHashMap<>(given);
        more.put(property, value);
        return new Values(section, origin, more, damaged);
    }

    public <T> Values with(Property<T> property, T value) {
        return with(property, Sourced.of(value, origin));
    }

    /** The given value, or the default, or a stand-in that is not known. */
    @SuppressWarnings("unchecked") // Each value is stored under a property of its own type.
    public <T> Sourced<T> get(Property<T> property) {
        Sourced<T> value = (Sourced<T>) given.get(property);
        if (value != null) {
            return value;
        }
        return new Sourced<>(
                property.defaultValue().orElseGet(property::example),
                origin,
                property.defaultValue().isPresent() && !damaged);
    }

    public <T> T value(Property<T> property) {
        return get(property).value();
    }

    /** The value of a property that may be absent. */
    public <T> Optional<Sourced<T>> find(Property<T> property) {
        return Optional.of(get(property)).filter(Sourced::known);
    }

    public boolean isGiven(Property<?> property) {
        return given.containsKey(property);
    }

    /** Whether a value is known and within its allowed range. */
    public <T> boolean isSound(Property<T> property) {
        return property.accepts(get(property));
    }

    /** Where the block begins. */
    public Span origin() {
        return origin;
    }

    /** Holds every given value against its ranges. */
    public void check(Diagnostics diagnostics) {
        given.forEach((property, value) -> property.check(value, diagnostics));
    }

    /** A statement for each known value, defaults included, in the order of the schema. */
    public List<Node> statements() {
        return properties().flatMap(property -> statement(property).stream()).toList();
    }

    /** The block that says these values. */
    public Node describe() {
        return Node.of(section, statements());
    }

    private <T> Optional<Node> statement(Property<T> property) {
        return find(property).map(property::placedStatement);
    }

    private Map<String, Object> known() {
        Map<String, Object> known = new LinkedHashMap<>();
        properties()
                .forEach(property -> find(property).ifPresent(value -> known.put(property.keyword(), value.value())));
        return known;
    }

    private Stream<Property<?>> properties() {
        return section.members().stream().filter(Property.class::isInstance).map(member -> (Property<?>) member);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Values that && section == that.section && known().equals(that.known());
    }

    @Override
    public int hashCode() {
        return known().hashCode();
    }

    @Override
    public String toString() {
        return known().toString();
    }
}
