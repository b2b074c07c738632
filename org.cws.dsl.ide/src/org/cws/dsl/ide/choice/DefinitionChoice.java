package org.cws.dsl.ide.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.compiler.Declaration;
import org.cws.dsl.compiler.Format;
import org.cws.dsl.compiler.Linker;
import org.cws.dsl.compiler.SelectedDefinition;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.tools.legacy.LegacyFile;
import org.cws.dsl.tools.preview.Report;
import org.cws.dsl.tree.Literal;

/**
 * A definition to pick from a list. It is only named, and read when a tool takes it.
 *
 * @param file a source, or one of its legacy files
 * @param parents the names after its 'extends'
 */
public record DefinitionChoice(Format<?> format, String name, Path file, List<String> parents) {
    /** Those of a source that generate files, or the one that a legacy file belongs to. */
    public static List<DefinitionChoice> in(Path file, Workspace workspace) throws FileFailure {
        if (SourceFinder.isSource(file)) {
            return declaredIn(file, workspace).stream()
                    .map(DefinitionChoice::of)
                    .toList();
        }
        Optional<LegacyFile> legacy = LegacyFile.at(file);
        return legacy.isEmpty()
                ? List.of()
                : List.of(
                        new DefinitionChoice(legacy.get().format(), legacy.get().name(), file, List.of()));
    }

    /** Those of several files. One that cannot be read has none. */
    public static List<DefinitionChoice> in(Collection<Path> files, Workspace workspace) {
        List<DefinitionChoice> all = new ArrayList<>();
        for (Path file : files) {
            try {
                all.addAll(in(file, workspace));
            } catch (FileFailure unreadable) {
                // Checking that file says so.
            }
        }
        return all;
    }

    /** The one whose declaration holds a caret. */
    public static Optional<DefinitionChoice> at(Path source, int offset, Workspace workspace) throws FileFailure {
        return declaredIn(source, workspace).stream()
                .filter(declaration -> declaration.node().places().whole().touches(offset))
                .findFirst()
                .map(DefinitionChoice::of);
    }

    /** The one that a caret means though it may stand just outside, as in its comment. The preview shows the same. */
    public static Optional<DefinitionChoice> near(Path source, int offset, Workspace workspace) throws FileFailure {
        return new Linker(workspace)
                .scope(workspace.load(source))
                .declarationNear(offset)
                .filter(Declaration::generates)
                .map(DefinitionChoice::of);
    }

    /** The declarations in a source that generate files. */
    public static List<Declaration> declaredIn(Path source, Workspace workspace) throws FileFailure {
        return new Linker(workspace)
                .scope(workspace.load(source)).declarations().stream()
                        .filter(Declaration::generates)
                        .toList();
    }

    private static DefinitionChoice of(Declaration declaration) {
        return new DefinitionChoice(
                Formats.of(declaration.node().member()),
                declaration.name(),
                declaration.source().path(),
                declaration.parents().stream().map(Literal::text).toList());
    }

    public boolean isInSource() {
        return SourceFinder.isSource(file);
    }

    /** "scenario Sumter". */
    public String title() {
        return format.schema().keyword() + " " + name;
    }

    /** Reads and checks it. */
    public SelectedDefinition select(Workspace workspace) throws Failure {
        if (isInSource()) {
            return SelectedDefinition.of(file + ":" + name, file.getParent(), workspace);
        }
        LegacyFile.Content content = legacy().read();
        return new SelectedDefinition(
                content.definition(), Optional.empty(), Optional.empty(), content.diagnostics(), workspace);
    }

    /** The others of its kind, with those that it extends first. */
    public List<DefinitionChoice> basesAmong(List<DefinitionChoice> all) {
        return all.stream()
                .filter(other -> other.format == format && !other.equals(this))
                .sorted(Comparator.comparing(other -> !parents.contains(other.name)))
                .toList();
    }

    /** Its page as 'cws report' writes it; nothing if too little of it can be read. */
    public Optional<OutputFile> report() throws FileFailure {
        List<OutputFile> pages = new ArrayList<>();
        Report.run(
                isInSource() ? List.of(file) : List.of(),
                isInSource() ? List.of() : legacy().sets().subList(0, 1),
                (title, page) -> {
                    if (!isInSource() || title.equals(title())) {
                        pages.add(page);
                    }
                });
        return pages.stream().findFirst();
    }

    private LegacyFile legacy() throws FileFailure {
        return LegacyFile.at(file).orElseThrow(() -> new FileFailure(file + " is no longer a game's file"));
    }
}
