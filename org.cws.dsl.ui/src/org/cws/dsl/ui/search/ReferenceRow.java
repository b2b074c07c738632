package org.cws.dsl.ui.search;

import java.util.Optional;
import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.text.Span;
import org.eclipse.core.resources.IFile;

/** A row of the Search view. Its source may lie outside the workspace. */
record ReferenceRow(Reference reference, Optional<IFile> file) {
    Span span() {
        return reference.span();
    }
}
