package org.cws.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.LegacyData;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.SourceFinder;

/** The sources and the legacy data at some paths, for the commands that take either. */
record Inputs(List<Path> sources, List<LegacyData.FileSet> legacy) {
    /** The verb completes "there is nothing to ... in". */
    static Inputs find(List<Path> paths, String verb, Console console) throws FileFailure {
        Inputs inputs = new Inputs(SourceFinder.find(paths), LegacyData.find(paths));
        for (Path path : paths) {
            boolean known = Files.isDirectory(path)
                    ? !inputs.sources.isEmpty() || !inputs.legacy.isEmpty()
                    : SourceFinder.isSource(path) || LegacyData.accepts(path);
            if (!known) {
                throw new FileFailure("there is nothing to " + verb + " in " + console.shown(path)
                        + "; name a .cws source, " + LegacyData.kinds());
            }
        }
        return inputs;
    }
}
