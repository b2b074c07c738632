package org.cws.dsl.formats.events.files;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.io.FileFailure;

/** Finds out what the game around an EVENTS.DAT calls its sides. That is for the format of scenarios to say. */
@FunctionalInterface
public interface SideLookup {
    /** The names of sides 1 and 2; none if the file lies in no game, or they cannot be read. */
    List<String> namesFor(Path events) throws FileFailure;
}
