package org.cws.dsl.compiler;

import com.google.common.base.Suppliers;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.diagnostic.Diagnostic;
import org.cws.dsl.diagnostic.Diagnostics;
import org.cws.dsl.diagnostic.LanguageCodes;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.FileNames;
import org.cws.dsl.syntax.ParsedSource;
import org.cws.dsl.text.Span;

/**
 * Keeps a set of sources compiled. After a change it compiles only the changed files, those that use them, and those
 * that share an output folder with them. It serves one thread.
 */
public final class IncrementalBuild {
    /**
     * What an update changed.
     *
     * @param revalidated the files whose diagnostics may be different now
     * @param gone the definitions that no source declares any more
     */
    public record Update(Set<Path> revalidated, Set<String> gone) {}

    /** What a source says of its place in the build. Paths are folded, because 'use' ignores letter case. */
    private record Entry(Set<String> uses, Set<String> definitions) {
        static final Entry NONE = new Entry(Set.of(), Set.of());

        List<String> folders() {
            return definitions.stream().map(FileNames::folded).toList();
        }
    }

    private final Workspace workspace;
    private final Map<Path, Entry> entries = new HashMap<>();
    private final Map<Path, SourceResult> findings = new HashMap<>();
    private final SetMultimap<String, Path> users = LinkedHashMultimap.create();
    private final SetMultimap<String, Path> folders = LinkedHashMultimap.create();
    private final SetMultimap<Path, Path> reporters = LinkedHashMultimap.create();
    private final SetMultimap<Declaration, Path> includers = LinkedHashMultimap.create();
    private final Set<Path> members = new HashSet<>();
    private final Set<Path> pending = new LinkedHashSet<>();

    /** To build what is saved, give it a workspace that no editor writes to. */
    public IncrementalBuild(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Takes in the sources that were added, changed or deleted; at first, all of them. */
    public Update update(Collection<Path> changed, Compilation.Receiver receiver) throws FileFailure {
        adopt(changed);
        return updateUsed(changed, receiver);
    }

    /** Makes files its own, so that the updates that name them compile them. */
    void adopt(Collection<Path> sources) {
        sources.forEach(source -> members.add(Workspace.key(source)));
    }

    /** Takes in changes to files that are not its own, but that its sources may use. */
    public Update updateUsed(Collection<Path> changed, Compilation.Receiver receiver) throws FileFailure {
        changed.forEach(workspace::changed);
        return refresh(changed.stream().map(Workspace::key).toList(), receiver);
    }

    /** The files that its sources use, directly or not, and that are not among them. */
    public Set<Path> usedOutside() {
        Linker linker = new Linker(workspace);
        Set<Path> used = new TreeSet<>();
        entries.keySet().forEach(file -> used.addAll(linker.scope(load(file)).usedPaths()));
        used.removeAll(members);
        return used;
    }

    /** Whether some source declares a definition of this name, or did before a syntax error hid it. */
    public boolean declares(String name) {
        return folders.get(FileNames.folded(name)).stream()
                .anyMatch(file -> entries.get(file).definitions.contains(name));
    }

    /** The diagnostics that lie in one file, whichever definitions found them. */
    public List<Diagnostic> diagnostics(Path file) {
        Path key = Workspace.key(file);
        return collect(
                reporters.get(key), diagnostic -> diagnostic.span().path().equals(key));
    }

    /** What an editor marks in a file: its diagnostics, and at a variant's name what that breaks in other files. */
    public List<Diagnostic> marks(Path file) {
        Diagnostics all = new Diagnostics();
        all.addAll(diagnostics(file));
        all.addAll(findings.getOrDefault(Workspace.key(file), SourceResult.NONE).inheritedFindings());
        return all.list();
    }

    public List<Diagnostic> diagnostics() {
        return collect(new TreeSet<>(findings.keySet()), diagnostic -> true);
    }

    /** Compiles what the files affect, from the text that the workspace has of them. */
    Update refresh(List<Path> changed, Compilation.Receiver receiver) throws FileFailure {
        Compiler compiler = new Compiler(workspace);
        Set<String> touched = new TreeSet<>();
        for (Path file : withUsers(changed)) {
            touched.addAll(entries.getOrDefault(file, Entry.NONE).definitions);
            touched.addAll(index(file, compiler.linker()).definitions);
            pending.add(file);
        }
        touched.forEach(name -> pending.addAll(folders.get(FileNames.folded(name))));

        Set<Path> revalidated = new TreeSet<>();
        List<Path> due = List.copyOf(pending);
        // Work that is cut short at once, because the author has typed on, need not link all that is due.
        Supplier<OutputClashes> clashes = Suppliers.memoize(() -> clashesAmong(due, compiler.linker()));
        for (int done = 0; done < due.size() && receiver.proceed(due.get(done), done, due.size()); done++) {
            Path file = due.get(done);
            if (!workspace.exists(file)) {
                members.remove(file);
            }
            SourceResult fresh = members.contains(file)
                    ? SourceResult.compile(load(file), compiler, clashes.get(), receiver)
                    : SourceResult.NONE;
            record(file, fresh, revalidated);
            pending.remove(file);
        }
        touched.removeIf(this::declares);
        return new Update(revalidated, touched);
    }

    private Set<Path> withUsers(List<Path> changed) {
        Set<Path> affected = new LinkedHashSet<>(changed);
        Deque<Path> waiting = new ArrayDeque<>(changed);
        while (!waiting.isEmpty()) {
            users.get(folded(waiting.remove())).stream().filter(affected::add).forEach(waiting::add);
        }
        return affected;
    }

    /** Notes what a file uses and declares, and does the same for the outside files that it leads to. */
    private Entry index(Path file, Linker linker) {
        Entry old = entries.getOrDefault(file, Entry.NONE);
        old.uses.forEach(used -> users.remove(used, file));
        old.folders().forEach(folder -> folders.remove(folder, file));
        entries.remove(file);
        if (!workspace.exists(file)) {
            return Entry.NONE;
        }
        Deque<Path> waiting = new ArrayDeque<>(List.of(file));
        while (!waiting.isEmpty()) {
            Path next = waiting.remove();
            if (!entries.containsKey(next)) {
                Scope scope = linker.scope(load(next));
                enter(scope, next.equals(file) && scope.source().root().damaged() ? old.definitions : Set.of());
                scope.uses().stream()
                        .map(use -> use.source().path())
                        .filter(used -> !members.contains(used))
                        .forEach(waiting::add);
            }
        }
        return entries.get(file);
    }

    private void enter(Scope scope, Set<String> hidden) {
        Path file = scope.source().path();
        Set<String> definitions = new HashSet<>(hidden);
        scope.declarations().stream()
                .filter(declaration -> declaration.generates() && members.contains(file))
                .forEach(declaration -> definitions.add(declaration.name()));
        Entry entry = new Entry(
                scope.usedPaths().stream().map(IncrementalBuild::folded).collect(Collectors.toSet()), definitions);
        entries.put(file, entry);
        entry.uses.forEach(used -> users.put(used, file));
        entry.folders().forEach(folder -> folders.put(folder, file));
    }

    private OutputClashes clashesAmong(List<Path> files, Linker linker) {
        Set<Path> rivals = new TreeSet<>();
        files.stream()
                .flatMap(file -> entries.getOrDefault(file, Entry.NONE).folders().stream())
                .distinct()
                .forEach(folder -> rivals.addAll(folders.get(folder)));
        return new OutputClashes(rivals.stream()
                .flatMap(file -> linker.scope(load(file)).declarations().stream())
                .toList());
    }

    /** Other files are revalidated only if what is said of them differs, so that a base with many variants costs nothing. */
    private void record(Path file, SourceResult fresh, Set<Path> revalidated) {
        SourceResult old = findings.getOrDefault(file, SourceResult.NONE);
        old.concerned().forEach(concerned -> reporters.remove(concerned, file));
        old.included().forEach(part -> includers.remove(part, file));
        findings.put(file, fresh);
        fresh.concerned().forEach(concerned -> reporters.put(concerned, file));
        fresh.included().forEach(part -> includers.put(part, file));
        revalidated.add(file);
        Stream.concat(old.concerned().stream(), fresh.concerned().stream())
                .filter(other -> !old.about(other).equals(fresh.about(other)))
                .forEach(revalidated::add);
    }

    /** A part that a definition includes has been judged there, with that definition's changes and annotations. */
    private List<Diagnostic> collect(Collection<Path> files, Predicate<Diagnostic> wanted) {
        Diagnostics all = new Diagnostics();
        for (Path file : files) {
            SourceResult found = findings.get(file);
            found.diagnostics().stream().filter(wanted).forEach(all::add);
            found.ofParts().forEach((part, own) -> own.stream()
                    .filter(diagnostic -> includers.get(part).isEmpty())
                    .filter(wanted)
                    .forEach(all::add));
        }
        return all.list();
    }

    private ParsedSource load(Path file) {
        try {
            return workspace.load(file);
        } catch (FileFailure failure) {
            Diagnostic missing = LanguageCodes.MISSING_FILE.at(Span.wholeFile(file), failure.getMessage());
            return workspace.language().parser().unreadable(missing.span().source(), List.of(missing));
        }
    }

    private static String folded(Path path) {
        return UsePaths.folded(path.toString());
    }
}
