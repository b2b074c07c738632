package org.cws.dsl.ui.search;

import org.cws.dsl.ide.names.Reference;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.LiveSources;
import org.cws.dsl.ui.SourceFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.Match;

/** Finds the places that name what a span names. */
public final class ReferenceQuery implements ISearchQuery {
    private final Span name;
    private final ReferenceResult result = new ReferenceResult(this);

    public ReferenceQuery(Span name) {
        this.name = name;
    }

    String name() {
        return name.text();
    }

    @Override
    public IStatus run(IProgressMonitor monitor) {
        result.removeAll();
        for (Reference reference : LiveSources.acrossProjects().references(name.path(), name.start())) {
            Span span = reference.span();
            result.addMatch(new Match(
                    new ReferenceRow(reference, SourceFiles.fileAt(span.path())), span.start(), span.length()));
        }
        return Status.OK_STATUS;
    }

    @Override
    public String getLabel() {
        return "Uses of " + name();
    }

    /** The name may stand elsewhere by then. */
    @Override
    public boolean canRerun() {
        return false;
    }

    @Override
    public boolean canRunInBackground() {
        return true;
    }

    @Override
    public ISearchResult getSearchResult() {
        return result;
    }
}
