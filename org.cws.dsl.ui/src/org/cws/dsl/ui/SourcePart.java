package org.cws.dsl.ui;

import java.nio.file.Path;

/** A part of the workbench that edits one source, or one of a game's own files. */
public interface SourcePart {
    /** The path by which the compiler knows the text; null until there is an input. */
    Path path();
}
