package org.cws.dsl.compiler;

import java.util.List;
import java.util.Optional;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Member;

/** The definitions of another kind that could go with one, as events do with a scenario. */
public record Companions(List<Declaration> declarations, Workspace workspace) {
    /** Those of the definition's own source, or else of the nearest one that it uses. */
    public static Companions of(Declaration definition, Workspace workspace) {
        Compiler compiler = new Compiler(workspace);
        List<Declaration> nearest = workspace.language().formatOf(definition.kind()).companion().stream()
                .flatMap(kind -> compiler.linker().reachedFrom(definition.source()).stream()
                        .map(source -> compiler.linker().scope(source).declarations().stream()
                                .filter(other -> other.generates() && other.kind() == kind)
                                .toList()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        return new Companions(nearest, workspace);
    }

    /** "the events HomeFront"; nothing if there are none. */
    public Optional<String> title() {
        return declarations.stream()
                .findFirst()
                .map(first -> "the " + first.kind().keyword() + " " + Wording.allOf(declarations, Declaration::name));
    }

    /** Compiles the one that there is, if any. It fails if there are several. */
    public Optional<Compiler.Result> compile() throws UsageError {
        if (declarations.size() > 1) {
            Declaration first = declarations.get(0);
            throw new UsageError(first.source().path().getFileName() + " holds " + title().orElseThrow()
                    + ", and a game has one set; have just one in the scenario's own .cws file, as in: "
                    + first.kind().keyword() + " Mine extends " + first.name() + " { }");
        }
        return declarations.stream().findFirst().map(new Compiler(workspace)::compile);
    }

    /** The folder of a pack that has a companion's files. Without it, one that stands in the sources is not carried. */
    public static String folderOf(Member kind) {
        return kind.keyword() + "/";
    }
}
