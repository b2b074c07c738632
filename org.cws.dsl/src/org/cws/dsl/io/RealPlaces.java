package org.cws.dsl.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Tells where files really are, when links lead to their folders. It looks at each folder once, and serves one thread. */
public final class RealPlaces {
    private final Map<Path, Path> folders = new HashMap<>();

    /** A file that is itself a link stays one of its own, since its 'use' lines mean the files beside the link. */
    public Path of(Path file) {
        return file.getParent() == null
                ? file
                : folders.computeIfAbsent(file.getParent(), RealPlaces::real).resolve(file.getFileName());
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException missing) {
            return folder;
        }
    }
}
