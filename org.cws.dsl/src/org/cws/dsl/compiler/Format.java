package org.cws.dsl.compiler;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tools.InstallRules;
import org.cws.dsl.tools.draw.Illustrator;
import org.cws.dsl.tree.Node;

/**
 * One kind of definition and the game files that it stands for.
 *
 * @param <D> the definition: complete, immutable, and with an origin for each value
 */
public interface Format<D> {
    /** The declaration that generates files. */
    Section schema();

    /** The declarations that others include and that generate nothing, such as maps. */
    default List<Section> parts() {
        return List.of();
    }

    Catalog codes();

    /** Leaves out of a merged declaration what is meant for others, before anything is reported as missing. */
    default Node select(Node merged, Diagnostics diagnostics) {
        return merged;
    }

    /** Gives a merged declaration its meaning. Missing properties are reported already, and get stand-ins. */
    D resolve(Node merged, Diagnostics diagnostics);

    /** Applies every rule, ranges included. It serves sources and legacy files alike. */
    void check(D definition, Diagnostics diagnostics);

    /** The same for a source, whose declarations, as written, let a rule name a cause and aim a fix. */
    default void check(D definition, List<Node> contributors, Diagnostics diagnostics) {
        check(definition, diagnostics);
    }

    /** Applies the rules that a concrete declaration's own body must meet, as it is written. */
    default void checkBody(Node written, D definition, Diagnostics diagnostics) {}

    /** Applies the rules on what a concrete declaration's ancestors and body, in this order, each change. */
    default void checkLayers(List<Node> written, Diagnostics diagnostics) {}

    /** Applies the rules that make sense for one of the parts on its own. */
    default void checkPart(Node merged, Diagnostics diagnostics) {}

    /** The files of a definition that has no error. */
    List<OutputFile> write(D definition);

    /** A declaration without ancestors that resolves to the same definition. It states defaults too; printing drops them. */
    Node describe(D definition, String name);

    /** Like {@link #describe}, but with no value left to be implied by another, so that two can be compared piece by piece. */
    default Node spellOut(D definition, String name) {
        return describe(definition, name);
    }

    /** How its files go into a game; nothing if no game reads them. */
    default Optional<InstallRules<D>> installRules() {
        return Optional.of((definition, present) -> write(definition));
    }

    /** What previews and reports show of it. */
    Illustrator<D> illustrator();

    /** The text of a small source that builds without a warning. */
    String starter(String name);

    default Optional<LegacyReader<D>> reader() {
        return Optional.empty();
    }
}
