package org.cws.dsl.compiler;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Catalog;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.OptionalFile;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.schema.Section;
import org.cws.dsl.tree.Node;

/**
 * One kind of definition and the game files that it stands for.
 *
 * @param <D> the definition: complete, immutable, and with an origin for each value
 */
public interface Format<D> {
    /** The declaration that generates files. */
    Section schema();

    /** That declaration, and then the parts that its blocks can include, such as maps. */
    default List<Section> declarations() {
        return Stream.concat(Stream.of(schema()), schema().parts()).distinct().toList();
    }

    Class<D> definitionClass();

    Catalog codes();

    /** Gives a concrete declaration its meaning and applies every rule. A part is only checked, and gives nothing. */
    Optional<D> compile(CompilationUnit unit, Diagnostics diagnostics);

    /** Applies the rules that need no source, ranges included, as legacy files must meet them too. */
    void validate(D definition, Diagnostics diagnostics);

    /** The files of a definition that has no error. */
    List<OutputFile> generate(D definition);

    /** The files that it writes for some definitions only. */
    default List<OptionalFile> optionalFiles() {
        return List.of();
    }

    /** A declaration without ancestors that resolves to the same definition. It states defaults too; printing drops them. */
    Node print(D definition, String name);

    /** Like {@link #print}, but with no value left to be implied by another, so that two can be compared piece by piece. */
    default Node printExplicit(D definition, String name) {
        return print(definition, name);
    }

    /** Like {@link #printExplicit}, but with the names that help a reader even where the files leave them out. */
    default Node printWithNames(D definition, String name) {
        return printExplicit(definition, name);
    }

    /** Reads the game's own files; nothing if it has none. */
    default Optional<LegacyReader<D>> reader() {
        return Optional.empty();
    }

    /** The kind of definition that goes with one of this kind when it is played or packed, as events do with a scenario. */
    default Optional<Section> companion() {
        return Optional.empty();
    }
}
