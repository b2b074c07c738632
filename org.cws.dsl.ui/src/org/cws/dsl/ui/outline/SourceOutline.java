package org.cws.dsl.ui.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cws.dsl.ide.reading.Symbol;
import org.cws.dsl.text.Span;
import org.cws.dsl.ui.Editors;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** An editor's symbols, for the Outline view and the quick outline. */
public final class SourceOutline {
    private final ITextEditor editor;
    private final List<OutlinePage> pages = new ArrayList<>();
    private List<OutlineNode> entries = List.of();

    public SourceOutline(ITextEditor editor) {
        this.editor = editor;
    }

    public IContentOutlinePage createPage() {
        return new OutlinePage(this);
    }

    public void show(List<Symbol> symbols) {
        entries = OutlineNode.of(symbols);
        pages.forEach(OutlinePage::refresh);
        follow();
    }

    /** Selects the entry at the caret. */
    public void follow() {
        atCaret().ifPresent(entry -> pages.forEach(page -> page.select(entry)));
    }

    public void openPopup() {
        new SymbolPopup(editor.getSite().getShell(), entries, false, atCaret()).open();
    }

    List<OutlineNode> entries() {
        return entries;
    }

    List<OutlinePage> pages() {
        return pages;
    }

    void reveal(OutlineNode entry) {
        Span head = entry.symbol().head();
        if (head.end() <= Editors.documentOf(editor).getLength()) {
            editor.selectAndReveal(head.start(), head.length());
        }
    }

    private Optional<OutlineNode> atCaret() {
        return editor.getSelectionProvider().getSelection() instanceof ITextSelection selection
                ? OutlineNode.at(entries, selection.getOffset())
                : Optional.empty();
    }
}
