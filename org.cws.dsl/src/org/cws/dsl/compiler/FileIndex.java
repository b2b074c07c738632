package org.cws.dsl.compiler;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A relation from keys to sets of files, in a stable order. */
final class FileIndex<K> {
    private final Map<K, Set<Path>> files = new HashMap<>();

    Set<Path> get(K key) {
        return files.getOrDefault(key, Set.of());
    }

    void add(Collection<K> keys, Path file) {
        keys.forEach(key ->
                files.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(file));
    }

    void remove(Collection<K> keys, Path file) {
        keys.forEach(
                key -> files.computeIfPresent(key, (unused, set) -> set.remove(file) && set.isEmpty() ? null : set));
    }
}
