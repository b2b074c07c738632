package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Pack;
import org.cws.dsl.tree.Member;

/** Finds the definitions of another kind that go with one, as events do with a scenario. */
public final class Companions {
    private Companions() {}

    /** Those of the definition's own source, or else of the nearest one that it uses. */
    public static List<Declaration> nearest(Declaration definition, Member kind, Compiler compiler) {
        return compiler.reachedFrom(definition.source()).stream()
                .map(source -> compiler.linker().scope(source).declarations().stream()
                        .filter(other -> other.generates() && other.node().member() == kind)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The folder of a pack that has a companion's files. Without it, one that stands in the sources is not carried. */
    public static String folderOf(Member kind) {
        return kind.keyword() + "/";
    }

    /** The one that a pack carries beside its definition. */
    public static Optional<PackedDefinition> in(Pack pack, Path file, Language language) throws FileFailure {
        Optional<? extends Member> kind = language.formats().stream()
                .map(Format::schema)
                .filter(schema ->
                        pack.files().stream().anyMatch(entry -> entry.name().startsWith(folderOf(schema))))
                .findFirst();
        if (kind.isEmpty()) {
            return Optional.empty();
        }
        PackedDefinition main = new PackedDefinition(pack, file, language);
        List<Declaration> found = nearest(main.declaration(), kind.get(), new Compiler(main.workspace()));
        if (found.size() != 1) {
            throw new FileFailure(file + " is damaged, or from a later version of cws: its sources do not say which "
                    + kind.get().keyword() + " it carries");
        }
        String source = Pack.SOURCES + found.get(0).source().path().getFileName();
        return Optional.of(new PackedDefinition(new Pack(found.get(0).name(), source, pack.files()), file, language));
    }
}
