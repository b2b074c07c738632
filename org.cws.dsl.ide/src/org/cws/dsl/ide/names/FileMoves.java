package org.cws.dsl.ide.names;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.compiler.UsePaths;
import org.cws.dsl.compiler.Workspace;
import org.cws.dsl.ide.context.Projects;
import org.cws.dsl.ide.context.Snapshot;
import org.cws.dsl.io.SourceFinder;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.tree.Literal;
import org.cws.dsl.tree.Quoting;

/** Keeps 'use' lines true while files and folders move: those that lead to them, and those in them. */
public final class FileMoves {
    private final Workspace workspace;
    private final Map<Path, Path> moves = new LinkedHashMap<>();

    public FileMoves(Workspace workspace, Map<Path, Path> moves) {
        this.workspace = workspace;
        moves.forEach((from, to) -> this.moves.put(Workspace.key(from), Workspace.key(to)));
    }

    public List<TextEdit> edits(Projects projects) {
        return moves.keySet().stream()
                .flatMap(moving -> Stream.concat(
                        projects.sourcesAround(moving).stream(),
                        Stream.of(moving).filter(SourceFinder::isSource)))
                .map(Workspace::key)
                .distinct()
                .flatMap(file -> Snapshot.readable(workspace, file).stream())
                .flatMap(source -> source.uses().stream()
                        .flatMap(use -> edit(source.path(), use.values().get(0)).stream()))
                .toList();
    }

    private Optional<TextEdit> edit(Path user, Literal written) {
        return UsePaths.resolve(user, written.text(), workspace)
                .filter(workspace::exists)
                .flatMap(used -> {
                    String path = UsePaths.between(moved(user), moved(used));
                    if (path.equals(UsePaths.between(user, used))
                            && (moved(used).equals(used) || isDirect(written, path))) {
                        return Optional.empty();
                    }
                    return Optional.of(new TextEdit(
                            written.span(),
                            Quoting.quote(written.text().contains("\\") ? path.replace('/', '\\') : path)));
                });
    }

    /** A path that takes a detour may pass through the folder that moves. */
    private static boolean isDirect(Literal written, String path) {
        return written.text().replace('\\', '/').replaceFirst("^\\./", "").equalsIgnoreCase(path);
    }

    private Path moved(Path path) {
        return moves.keySet().stream()
                .filter(path::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(from -> moves.get(from).resolve(from.relativize(path)))
                .orElse(path);
    }
}
