package org.cws.dsl.ide.context;

import java.nio.file.Path;
import java.util.Collection;

/** Tells which sources belong together, so that a file's users can be found. */
@FunctionalInterface
public interface Projects {
    /** The sources of the project that holds a file or folder; none if it is in no project. */
    Collection<Path> sourcesAround(Path path);
}
