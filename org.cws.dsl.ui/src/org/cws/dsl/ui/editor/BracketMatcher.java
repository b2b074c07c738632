package org.cws.dsl.ui.editor;

import java.util.Optional;
import org.cws.dsl.ide.typing.Brackets;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.ICharacterPairMatcher;

/** Finds the partner of the bracket at the caret. */
final class BracketMatcher implements ICharacterPairMatcher {
    private int anchor;

    static Optional<Brackets.Pair> pairAt(IDocument document, int offset) {
        int start = Math.max(0, offset - 1);
        try {
            String beside = document.get(start, Math.min(offset + 1, document.getLength()) - start);
            return beside.chars().anyMatch(c -> "{}()".indexOf(c) >= 0)
                    ? Brackets.at(document.get(), offset)
                    : Optional.empty();
        } catch (BadLocationException outside) {
            return Optional.empty();
        }
    }

    static boolean isAtClose(Brackets.Pair pair, int offset) {
        return offset >= pair.close() && offset != pair.open() + 1;
    }

    @Override
    public IRegion match(IDocument document, int offset) {
        return pairAt(document, offset)
                .map(pair -> {
                    anchor = isAtClose(pair, offset) ? RIGHT : LEFT;
                    return new Region(pair.open(), pair.close() + 1 - pair.open());
                })
                .orElse(null);
    }

    @Override
    public int getAnchor() {
        return anchor;
    }

    @Override
    public void clear() {
        anchor = LEFT;
    }

    @Override
    public void dispose() {
        // It holds nothing.
    }
}
