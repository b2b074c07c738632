package org.cws.dsl.compiler;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.io.Failure;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.io.UsageError;
import org.cws.dsl.syntax.Names;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Wording;

/**
 * One definition that a user names: legacy data, a pack, a source, or FILE.cws:Name.
 *
 * @param definition nothing if it cannot be read
 * @param declaration its declaration, if it comes from a source
 * @param files those that it was read from, if it does not
 */
public record SelectedDefinition(
        Optional<Compiled<?>> definition,
        Optional<Declaration> declaration,
        Optional<LegacyData.FileSet> files,
        List<Diagnostic> diagnostics,
        Workspace workspace) {
    private static final Pattern NAMED = Pattern.compile("(?is)(.*\\.cws):([^:/\\\\]*)");

    /** A relative path starts from the folder. */
    public static SelectedDefinition of(String argument, Path folder, Workspace workspace) throws Failure {
        return of(argument, folder, workspace, format -> true);
    }

    /** The same for a tool that takes only some kinds. Other kinds in a source count only if it holds none of those. */
    public static SelectedDefinition of(String argument, Path folder, Workspace workspace, Predicate<Format<?>> wanted)
            throws Failure {
        Matcher named = NAMED.matcher(argument);
        Path path = Workspace.key(folder.resolve(named.matches() ? named.group(1) : argument));
        if (SourceFinder.isSource(path) && !Files.isDirectory(path)) {
            Optional<String> name = named.matches() ? Optional.of(Names.normalized(named.group(2))) : Optional.empty();
            return inSource(workspace.load(path), name, workspace, wanted);
        } else if (!Files.exists(path)) {
            throw new FileFailure("read", path, new NoSuchFileException(path.toString()));
        }
        LegacyData legacy = new LegacyData(workspace.language());
        List<LegacyData.FileSet> sets = legacy.setsIn(List.of(path));
        if (sets.isEmpty()) {
            throw new UsageError(path + " holds no mod; name a .cws file, " + legacy.kinds());
        } else if (sets.size() > 1) {
            throw new UsageError(path + " holds the files of several mods; name one file, such as "
                    + sets.get(0).files().get(0));
        }
        Diagnostics diagnostics = new Diagnostics();
        String name = sets.get(0).ownName().orElse(DefinitionNames.forFile(path));
        Optional<Compiled<?>> read = sets.get(0).read(name, diagnostics);
        return new SelectedDefinition(read, Optional.empty(), Optional.of(sets.get(0)), diagnostics.list(), workspace);
    }

    private static SelectedDefinition inSource(
            ParsedSource source, Optional<String> name, Workspace workspace, Predicate<Format<?>> wanted)
            throws Failure {
        Compiler compiler = new Compiler(workspace);
        List<Declaration> generating = compiler.linker().scope(source).declarations().stream()
                .filter(Declaration::generates)
                .toList();
        List<Declaration> suitable = generating.stream()
                .filter(declaration -> wanted.test(workspace.language().formatOf(declaration.kind())))
                .toList();
        List<Declaration> all = suitable.isEmpty() || name.isPresent() ? generating : suitable;
        List<Declaration> meant = all.stream()
                .filter(declaration -> name.map(declaration.name()::equals).orElse(true))
                .toList();
        if (meant.size() == 1) {
            Compiler.Result result = compiler.compile(meant.get(0));
            return new SelectedDefinition(
                    result.definition(), Optional.of(meant.get(0)), Optional.empty(), result.diagnostics(), workspace);
        } else if (meant.isEmpty() && source.root().damaged()) {
            return new SelectedDefinition(
                    Optional.empty(), Optional.empty(), Optional.empty(), source.diagnostics(), workspace);
        } else if (all.isEmpty()) {
            throw new UsageError(source.path() + " holds nothing that builds files for a game");
        }
        String problem =
                meant.isEmpty() ? " holds no mod named " + Wording.quoted(name.orElseThrow()) : " holds several mods";
        throw new UsageError(source.path() + problem + "; name "
                + Wording.anyOf(all, declaration -> source.path().getFileName() + ":" + declaration.name()));
    }

    /** Those that its source has for it, or the one that its pack carries. */
    public Companions companions() throws FileFailure {
        if (declaration.isPresent()) {
            return Companions.of(declaration.get(), workspace);
        }
        Optional<PackedDefinition> carried = files.isPresent() ? files.get().companion() : Optional.empty();
        return new Companions(
                carried.map(PackedDefinition::declaration).stream().toList(),
                carried.map(PackedDefinition::workspace).orElse(workspace));
    }

    /** Legacy data that breaks a rule still has all its values; a source with a firm error may not. */
    public boolean isComparable() {
        return definition
                .filter(found -> declaration.isEmpty() || comparisonErrors().isEmpty())
                .isPresent();
    }

    /** The errors that cast doubt on a comparison. One that can be allowed does not. */
    public List<Diagnostic> comparisonErrors() {
        return errors().stream().filter(Diagnostic::isFirmError).toList();
    }

    /** The errors that keep it from being used; flaws that reading repairs are none. */
    public List<Diagnostic> errors() {
        return diagnostics.stream().filter(Diagnostic::isUnrepairedError).toList();
    }
}
