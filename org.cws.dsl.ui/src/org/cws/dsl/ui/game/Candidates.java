package org.cws.dsl.ui.game;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.games.Formats;
import org.cws.dsl.ide.choice.DefinitionChoice;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.ui.LegacyFiles;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/**
 * The definitions that a tool could take.
 *
 * @param offered the likeliest first
 * @param certain whether the user has pointed at that one
 * @param around all of the project, those that the tool cannot take included
 */
record Candidates(List<DefinitionChoice> offered, boolean certain, List<DefinitionChoice> around) {
    /** The selected file or folder, or the edited file with its caret. */
    record Focus(Path path, Optional<IResource> resource, Optional<Integer> caret) {}

    /** Those in focus; if the tool takes none of them, as in a source of maps, those of the project. */
    static Candidates of(Focus focus, Predicate<DefinitionChoice> taken) throws CoreException, FileFailure {
        Workspace saved = new Workspace(Formats.LANGUAGE);
        List<DefinitionChoice> own =
                focus.resource().isPresent() && focus.resource().get() instanceof IContainer folder
                        ? below(folder, saved)
                        : DefinitionChoice.in(focus.path(), saved);
        List<DefinitionChoice> around =
                focus.resource().isPresent() ? below(focus.resource().get().getProject(), saved) : own;
        Optional<Integer> caret = focus.caret().filter(any -> SourceFinder.isSource(focus.path()));
        Optional<DefinitionChoice> atCaret = Optional.empty();
        Optional<DefinitionChoice> nearCaret = Optional.empty();
        if (caret.isPresent()) {
            atCaret = DefinitionChoice.at(focus.path(), caret.get(), saved).filter(taken);
            nearCaret = DefinitionChoice.near(focus.path(), caret.get(), saved);
        }
        List<DefinitionChoice> near = Stream.of(atCaret.stream(), nearCaret.stream(), own.stream())
                .flatMap(choices -> choices)
                .filter(taken)
                .distinct()
                .toList();
        List<DefinitionChoice> offered =
                near.isEmpty() ? around.stream().filter(taken).toList() : near;
        return new Candidates(offered, atCaret.isPresent() || offered.size() == 1, around);
    }

    private static List<DefinitionChoice> below(IContainer folder, Workspace saved) throws CoreException {
        Map<List<Path>, Path> legacy = new LinkedHashMap<>();
        LegacyFiles.in(folder)
                .values()
                .forEach(file -> legacy.putIfAbsent(file.sets().get(0).files(), file.path()));
        return DefinitionChoice.in(
                Stream.concat(SourceFiles.in(folder).keySet().stream(), legacy.values().stream())
                        .toList(),
                saved);
    }

    DefinitionChoice first() {
        return offered.get(0);
    }
}
