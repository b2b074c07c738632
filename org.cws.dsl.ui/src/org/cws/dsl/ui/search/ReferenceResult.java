package org.cws.dsl.ui.search;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.cws.dsl.text.Wording;
import org.cws.dsl.ui.Editors;
import org.cws.dsl.ui.Icons;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorPart;

/** The references that a query has found, which the workbench also marks in editors. */
public final class ReferenceResult extends AbstractTextSearchResult implements IEditorMatchAdapter, IFileMatchAdapter {
    private final ReferenceQuery query;

    ReferenceResult(ReferenceQuery query) {
        this.query = query;
    }

    @Override
    public String getLabel() {
        return Wording.quoted(query.name()) + " - " + Wording.count(getMatchCount(), "place");
    }

    @Override
    public String getTooltip() {
        return getLabel();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.descriptor("cws");
    }

    @Override
    public ISearchQuery getQuery() {
        return query;
    }

    @Override
    public IEditorMatchAdapter getEditorMatchAdapter() {
        return this;
    }

    @Override
    public IFileMatchAdapter getFileMatchAdapter() {
        return this;
    }

    @Override
    public boolean isShownInEditor(Match match, IEditorPart editor) {
        return Editors.pathOf(editor)
                .equals(Optional.of(((ReferenceRow) match.getElement()).span().path()));
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IEditorPart editor) {
        return matches().filter(match -> isShownInEditor(match, editor)).toArray(Match[]::new);
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IFile file) {
        return matches()
                .filter(match -> file.equals(getFile(match.getElement())))
                .toArray(Match[]::new);
    }

    @Override
    public IFile getFile(Object element) {
        return element instanceof ReferenceRow hit ? hit.file().orElse(null) : null;
    }

    private Stream<Match> matches() {
        return Arrays.stream(getElements()).map(this::getMatches).flatMap(Arrays::stream);
    }
}
