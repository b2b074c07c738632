package org.cws.dsl.compiler;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Pack;
import org.cws.dsl.schema.Section;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Wording;
import org.cws.dsl.tree.Node;

/** The definition in a pack. It is compiled from the pack's sources, in memory, and no other file is read for it. */
public final class PackedDefinition implements LegacyData.FileSet {
    private final Pack pack;
    private final Path file;
    private final Workspace workspace;
    private final Declaration declaration;

    /** The sources get paths below the pack's, which need not exist. */
    public PackedDefinition(Pack pack, Path file, Language language) throws FileFailure {
        this.pack = pack;
        this.file = file;
        this.workspace = new Workspace(language);
        Set<String> names = pack.sources().stream().map(OutputFile::name).collect(Collectors.toSet());
        for (OutputFile source : pack.sources()) {
            ParsedSource parsed =
                    workspace.edit(file.resolve(source.name()), new String(source.bytes(), StandardCharsets.UTF_8));
            for (Node use : parsed.uses()) {
                String used = use.values().get(0).text();
                if (!names.contains(Pack.SOURCES + used)) {
                    throw new FileFailure(file + " is refused: its " + source.name() + " uses " + Wording.quoted(used)
                            + ", which is outside the pack");
                }
            }
        }
        this.declaration = new Linker(workspace)
                .scope(workspace.load(file.resolve(pack.source()))).declarations().stream()
                        .filter(found -> found.generates() && found.name().equals(pack.definition()))
                        .findFirst()
                        .orElseThrow(() -> new FileFailure(
                                file + " is damaged, or from a later version of cws: it holds no mod named "
                                        + Wording.quoted(pack.definition())));
    }

    public Workspace workspace() {
        return workspace;
    }

    public Declaration declaration() {
        return declaration;
    }

    @Override
    public Optional<PackedDefinition> companion() throws FileFailure {
        Optional<Section> kind = workspace.language().formats().stream()
                .map(Format::schema)
                .filter(schema ->
                        pack.files().stream().anyMatch(entry -> entry.name().startsWith(Companions.folderOf(schema))))
                .findFirst();
        if (kind.isEmpty()) {
            return Optional.empty();
        }
        List<Declaration> found = Companions.of(declaration, workspace).declarations();
        if (found.size() != 1) {
            throw new FileFailure(file + " is damaged, or from a later version of cws: its .cws files do not say which "
                    + kind.get().noun() + " it carries");
        }
        String source = Pack.SOURCES + found.get(0).source().path().getFileName();
        Pack carried = new Pack(found.get(0).name(), source, pack.files());
        return Optional.of(new PackedDefinition(carried, file, workspace.language()));
    }

    @Override
    public Format<?> format() {
        return workspace.language().formatOf(declaration.kind());
    }

    @Override
    public List<Path> files() {
        return List.of(file);
    }

    @Override
    public Optional<Path> game() {
        return Optional.empty();
    }

    @Override
    public LegacyData.FileSet in(Optional<Charset> named) {
        return this;
    }

    @Override
    public Optional<String> ownName() {
        return Optional.of(declaration.name());
    }

    /** Unlike legacy data, a source with an error that cannot be allowed may lack values, so it gives nothing. */
    @Override
    public Optional<Compiled<?>> read(String name, Diagnostics diagnostics) {
        Compiler.Result result = new Compiler(workspace).compile(declaration);
        diagnostics.addAll(result.diagnostics());
        return result.sound().map(definition -> definition.named(name));
    }
}
