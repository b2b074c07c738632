package org.cws.dsl.schema;

import java.util.ArrayList;
import java.util.List;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.text.Origins;
import org.cws.dsl.text.Sourced;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Trait;
import org.eclipse.emf.ecore.EObject;

/** Converts between a block and an object, for the block's properties that are bound to the object's features. */
public final class ModelBinding {
    private ModelBinding() {}

    /** Fills an object from a merged block. Its inner blocks, references and other properties are left to the caller. */
    public static <E extends EObject> E resolve(Node block, E object, Diagnostics diagnostics) {
        Origins.place(object, block.head());
        if (block.damaged()) {
            Origins.markIncomplete(object);
        }
        for (Node child : block.children()) {
            if (child.member() instanceof Property<?> property && property.isFeatureOf(object)) {
                resolve(property, child, object, diagnostics);
            }
        }
        for (Property<?> property : ((Section) block.member()).properties()) {
            if (property.is(Trait.REQUIRED) && property.isFeatureOf(object) && !property.isGivenIn(object)) {
                standIn(property, object);
            }
        }
        return object;
    }

    /** Holds each stated value against its ranges. */
    public static void validate(Section section, EObject object, Diagnostics diagnostics) {
        for (Property<?> property : section.properties()) {
            if (property.isFeatureOf(object) && (property.is(Trait.REQUIRED) || property.isGivenIn(object))) {
                property.check(property.of(object), diagnostics);
            }
        }
    }

    /** A statement for each known value, defaults included, in the order of the schema. The caller may add to the list. */
    public static List<Node> statements(Section section, EObject object) {
        List<Node> statements = new ArrayList<>();
        for (Property<?> property : section.properties()) {
            if (property.isFeatureOf(object)) {
                addStatement(property, object, statements);
            }
        }
        return statements;
    }

    /** The block that holds those statements. */
    public static Node block(Section section, EObject object) {
        return Node.of(section, statements(section, object));
    }

    private static <T> void resolve(Property<T> property, Node statement, EObject object, Diagnostics diagnostics) {
        property.set(object, property.read(statement, diagnostics));
    }

    private static <T> void standIn(Property<T> property, EObject object) {
        property.set(object, Sourced.standIn(property.example(), Origins.of(object)));
    }

    private static <T> void addStatement(Property<T> property, EObject object, List<Node> statements) {
        // A flag that is off has no statement.
        property.find(object)
                .filter(value -> property.type() != FlagType.TYPE || Boolean.TRUE.equals(value.value()))
                .map(property::placedStatement)
                .ifPresent(statements::add);
    }
}
