package org.cws.dsl.compiler;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.text.Span;
import org.cws.dsl.tree.Node;

/**
 * A definition, from a source or from legacy files.
 *
 * @param label the text in quotes after its name, which it does not inherit
 * @param origin its name in the source, or the start of its first legacy file
 * @param valid whether it has no error, so that its files may be written
 */
public record Compiled<D>(
        Format<D> format, String name, Optional<String> label, Span origin, D definition, boolean valid) {
    public List<OutputFile> files() {
        return format.generate(definition);
    }

    public Node print() {
        return format.print(definition, name);
    }

    /** "scenario Sumter". */
    public String title() {
        return format.schema().keyword() + " " + name;
    }

    /** Legacy files give a definition no name, and so no span for one. */
    public boolean isFromSource() {
        return origin.length() > 0;
    }

    /** What players know it by: its label or else its name. */
    public String shownName() {
        return label.orElse(name);
    }

    public Compiled<D> withDefinition(D other) {
        return new Compiled<>(format, name, label, origin, other, valid);
    }

    Compiled<D> named(String other) {
        return new Compiled<>(format, other, label, origin, definition, valid);
    }

    Compiled<D> invalid() {
        return new Compiled<>(format, name, label, origin, definition, false);
    }
}
