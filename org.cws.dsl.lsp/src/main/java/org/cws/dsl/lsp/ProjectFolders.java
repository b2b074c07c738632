package org.cws.dsl.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cws.dsl.ide.context.Projects;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;

/** Makes a project of each workspace folder, and of the sources beside an open file that is in none. */
final class ProjectFolders implements Projects {
    private record Stamp(long modified, long size) {
        static Stamp of(Path file) {
            return new Stamp(file.toFile().lastModified(), file.toFile().length());
        }
    }

    private final Set<Path> roots = new HashSet<>();
    private final Set<Path> open = new HashSet<>();
    private final Set<Path> distrusted = new HashSet<>();
    private Map<Path, Set<Path>> projects = Map.of();
    private Map<Path, Stamp> stamps = Map.of();

    void add(Path root) {
        roots.add(root);
    }

    void remove(Path root) {
        roots.remove(root);
    }

    void open(Path file) {
        open.add(file);
    }

    void close(Path file) {
        open.remove(file);
    }

    /** The next scan takes a file as changed, even if it is a copy with the same size and time. */
    void distrust(Path file) {
        distrusted.add(file);
    }

    /** The sources by their project's folder. It never changes once it is handed out. */
    Map<Path, Set<Path>> projects() {
        return projects;
    }

    @Override
    public Collection<Path> sourcesAround(Path path) {
        return projects.getOrDefault(folderOf(path), Set.of());
    }

    /** Finds the sources anew, and tells which of them and of some other files have appeared, changed or gone. */
    Set<Path> rescan(Set<Path> others) {
        List<Path> openSources = open.stream().filter(SourceFinder::isSource).toList();
        Stream<Path> onDisk = Stream.concat(roots.stream(), openSources.stream().map(this::folderOf))
                .distinct()
                .flatMap(this::sourcesIn);
        projects = Stream.concat(onDisk, openSources.stream())
                .collect(Collectors.groupingBy(this::folderOf, Collectors.toCollection(TreeSet::new)));

        Map<Path, Stamp> before = stamps;
        Set<Path> files = new HashSet<>(before.keySet());
        files.addAll(others);
        projects.values().forEach(files::addAll);
        stamps = files.stream().collect(Collectors.toMap(file -> file, Stamp::of));
        files.removeIf(file -> !distrusted.contains(file) && stamps.get(file).equals(before.get(file)));
        distrusted.clear();
        return files;
    }

    private Path folderOf(Path path) {
        return roots.stream()
                .filter(path::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .orElse(path.getParent() == null ? path : path.getParent());
    }

    /** Entry by entry, so that one locked folder does not hide the rest. */
    private Stream<Path> sourcesIn(Path folder) {
        boolean deep = roots.contains(folder);
        return listing(() -> SourceFinder.entries(folder))
                .filter(entry ->
                        !entry.getFileName().toString().startsWith(".") && (deep || Files.isRegularFile(entry)))
                .flatMap(entry -> listing(() -> SourceFinder.find(List.of(entry), unreadable -> {})));
    }

    private interface Listing {
        List<Path> get() throws FileFailure;
    }

    private static Stream<Path> listing(Listing listing) {
        try {
            return listing.get().stream();
        } catch (FileFailure unreadable) {
            return Stream.empty();
        }
    }
}
