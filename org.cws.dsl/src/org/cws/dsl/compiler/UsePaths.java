package org.cws.dsl.compiler;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.io.FileNames;

/** Finds the file that a 'use' line means, as Windows would on every system. */
public final class UsePaths {
    private UsePaths() {}

    /** Either slash divides folders, and letter case counts only where it tells two files apart. */
    public static Optional<Path> resolve(Path user, String written, Workspace workspace) {
        Path exact;
        try {
            exact = Workspace.key(user.resolveSibling(written.replace('\\', '/')));
        } catch (InvalidPathException impossible) {
            return Optional.empty();
        }
        return Optional.of(workspace.exists(exact) ? exact : inAnyCase(exact));
    }

    /** What a 'use' line in one file says for another. */
    public static String between(Path user, Path used) {
        boolean sameDrive = user.getRoot().equals(used.getRoot());
        return (sameDrive ? user.getParent().relativize(used) : used).toString().replace('\\', '/');
    }

    /** The names of the files beside one that may not exist. */
    static List<String> neighbours(Path path) {
        String[] names =
                path.getParent() == null ? null : path.getParent().toFile().list();
        return names == null ? List.of() : Stream.of(names).sorted().toList();
    }

    private static Path inAnyCase(Path path) {
        if (path.getParent() == null || Files.exists(path)) {
            return path;
        }
        Path exact = inAnyCase(path.getParent()).resolve(path.getFileName());
        String wanted = FileNames.folded(path.getFileName().toString());
        return Files.exists(exact)
                ? exact
                : neighbours(exact).stream()
                        .filter(name -> FileNames.folded(name).equals(wanted))
                        .findFirst()
                        .map(exact::resolveSibling)
                        .orElse(exact);
    }
}
