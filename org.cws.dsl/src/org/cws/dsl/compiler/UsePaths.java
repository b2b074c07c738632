package org.cws.dsl.compiler;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.io.FileNames;

/** Finds the file that a 'use' line means, as Windows or a Mac would on every system. */
public final class UsePaths {
    private static final int FIRST_ACCENT = 0x300;

    private UsePaths() {}

    /** Either slash divides folders, and letter case and the way an accent is stored count only where they tell two files apart. */
    public static Optional<Path> resolve(Path user, String written, Workspace workspace) {
        Path exact;
        try {
            exact = Workspace.key(user.resolveSibling(written.replace('\\', '/')));
        } catch (InvalidPathException impossible) {
            return Optional.empty();
        }
        return Optional.of(workspace.exists(exact) ? exact : inAnySpelling(exact));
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

    /** The form in which two names or paths are equal if a 'use' line may take one for the other. */
    static String folded(String name) {
        return FileNames.folded(composed(name));
    }

    /** A Mac stores an accent apart from its letter. The test spares plain names the loading of Unicode's tables. */
    private static String composed(String name) {
        return name.chars().allMatch(letter -> letter < FIRST_ACCENT)
                ? name
                : Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static Path inAnySpelling(Path path) {
        if (path.getParent() == null || Files.exists(path)) {
            return path;
        }
        Path exact = inAnySpelling(path.getParent()).resolve(path.getFileName());
        String wanted = composed(path.getFileName().toString());
        return Files.exists(exact)
                ? exact
                : neighbours(exact).stream()
                        .filter(name -> folded(name).equals(folded(wanted)))
                        .min(Comparator.comparing(name -> !composed(name).equals(wanted)))
                        .map(exact::resolveSibling)
                        .orElse(exact);
    }
}
