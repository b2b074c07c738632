package org.cws.dsl.spi;

import java.nio.file.Path;
import java.util.List;
import org.cws.dsl.compiler.Compiled;
import org.cws.dsl.draw.Panel;
import org.cws.dsl.io.FileFailure;
import org.cws.dsl.io.Overwriting;

/**
 * Holds definitions against one bitmap of the user's. It reads that once, and serves one thread.
 *
 * @param <D> the definition
 */
public interface BitmapAuditor<D> {
    /** For the Preview view. It must cope with any errors in the definition. */
    List<Panel> panels(D definition) throws FileFailure;

    /** Writes a page into a folder, deletes what older audits of the same have left there, and returns the page. */
    Path writePage(Compiled<D> definition, Path folder, Overwriting overwriting) throws FileFailure;
}
