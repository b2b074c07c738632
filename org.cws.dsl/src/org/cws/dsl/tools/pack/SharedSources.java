package org.cws.dsl.tools.pack;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cws.dsl.compiler.Compiler;
import org.cws.dsl.compiler.Scope;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.games.Formats;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.io.OutputFile;
import org.cws.dsl.io.Pack;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.printing.SourcePrinter;
import org.cws.dsl.schema.Property;
import org.cws.dsl.spi.InstallRules;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.MoreLists;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Node;
import org.cws.dsl.tree.Quoting;

/** A source and all that it uses, as others may see them: in one folder, and without their author's statistics. */
final class SharedSources {
    private final Compiler compiler;
    private final Map<Path, String> names = new LinkedHashMap<>();

    private SharedSources(Compiler compiler) {
        this.compiler = compiler;
    }

    /** The given source comes first. */
    static List<OutputFile> of(ParsedSource main) throws UsageError {
        Workspace workspace = new Workspace(Formats.LANGUAGE);
        workspace.edit(main);
        SharedSources shared = new SharedSources(new Compiler(workspace));
        List<ParsedSource> sources = List.copyOf(shared.compiler.linker().reachedFrom(main));
        sources.forEach(source -> shared.name(source.path()));
        return MoreLists.mapped(sources, shared::copyOf);
    }

    /** Files of one name from several folders are numbered. */
    private void name(Path source) {
        String stem = FileNames.flaw(FileNames.stem(source) + "-999.cws").isEmpty() ? FileNames.stem(source) : "source";
        String name = stem + ".cws";
        for (int number = 2; names.values().stream().anyMatch(name::equalsIgnoreCase); number++) {
            name = stem + "-" + number + ".cws";
        }
        names.put(source, name);
    }

    private OutputFile copyOf(ParsedSource source) throws UsageError {
        // Text that could not be read might hide a path or a statistic.
        Optional<Diagnostic> error = Diagnostic.firstError(compiler.checkFile(source));
        if (error.isPresent()) {
            throw refusal(error.get(), error.get().span().path());
        }
        List<TextEdit> edits = new ArrayList<>();
        for (Scope.Use use : compiler.linker().scope(source).uses()) {
            edits.add(new TextEdit(
                    use.path().span(), Quoting.quote(names.get(use.source().path()))));
        }
        for (Node declaration : source.declarations()) {
            Set<Property<?>> personal = Formats.of(declaration.member())
                    .installRules()
                    .map(InstallRules::personal)
                    .orElse(Set.of());
            declaration.forEach(statement -> {
                if (statement.member() instanceof Property<?> property
                        && personal.contains(property)
                        && !statement.values().isEmpty()) {
                    edits.add(new TextEdit(statement.valueSpan(), defaultOf(property)));
                }
            });
        }
        return OutputFile.text(
                Pack.SOURCES + names.get(source.path()),
                TextEdit.apply(source.text().content(), edits),
                StandardCharsets.UTF_8);
    }

    static UsageError refusal(Diagnostic error, Path source) {
        return new UsageError("nothing is packed, because of an error in line "
                + error.span().line() + " of " + source + ": " + error.message());
    }

    private static <T> String defaultOf(Property<T> property) {
        return SourcePrinter.values(property.statement(property.defaultValue().orElseThrow()));
    }
}
