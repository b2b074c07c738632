package org.cws.dsl.ide.choice;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.DefinitionNames;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.tree.Quoting;

/** The first text of a source whose definition extends another. */
public final class VariantStarter {
    private static final String TEXT = """
            use %s

            // Between the braces, say only what differs from %4$s.
            %s %s extends %s {
            }
            """;

    private VariantStarter() {}

    /** The variant is named after its file. */
    public static String text(Path file, DefinitionChoice base) {
        return TEXT.formatted(
                Quoting.quote(UsePaths.between(file, base.file())),
                base.format().schema().keyword(),
                DefinitionNames.forFile(file),
                base.name());
    }

    /** The definition that a new file's would be taken for, or would share its output folder with. */
    public static Optional<DefinitionChoice> namesake(Path file, List<DefinitionChoice> others) {
        String name = FileNames.folded(DefinitionNames.forFile(file));
        return others.stream()
                .filter(other -> FileNames.folded(other.name()).equals(name))
                .findFirst();
    }
}
