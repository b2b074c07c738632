package org.cws.dsl.ui.editor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.cws.dsl.ide.reading.Swatch;
import org.cws.dsl.text.TextEdit;
import org.cws.dsl.ui.DialogOwner;
import org.cws.dsl.ui.Editors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineContentCodeMining;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.ColorDialog;

/** Draws a square of each colour before its spelling. A click on it chooses another colour. */
final class SwatchProvider extends AbstractCodeMiningProvider {
    /** The viewer lays each one out on the UI thread. */
    private static final int MOST = 500;

    private volatile List<Swatch> swatches = List.of();

    void show(SourceViewer viewer, List<Swatch> found) {
        if (!found.isEmpty() || !swatches.isEmpty()) {
            swatches = found;
            viewer.updateCodeMinings();
        }
    }

    @Override
    public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
            ITextViewer viewer, IProgressMonitor monitor) {
        int length = viewer.getDocument().getLength();
        return CompletableFuture.completedFuture(swatches.stream()
                .filter(swatch -> swatch.span().end() <= length)
                .limit(MOST)
                .map(Square::new)
                .toList());
    }

    private static RGB colourOf(Swatch swatch) {
        return new RGB(swatch.red(), swatch.green(), swatch.blue());
    }

    private static void choose(Swatch swatch) {
        ColorDialog dialog = new ColorDialog(DialogOwner.shell());
        dialog.setRGB(colourOf(swatch));
        RGB chosen = dialog.open();
        if (chosen != null) {
            Editors.apply(List.of(new TextEdit(swatch.span(), swatch.respelt(chosen.red, chosen.green, chosen.blue))));
        }
    }

    private final class Square extends LineContentCodeMining {
        private final RGB colour;

        Square(Swatch swatch) {
            super(new Position(swatch.span().start(), 1), SwatchProvider.this, click -> choose(swatch));
            colour = colourOf(swatch);
            setLabel(" ");
        }

        @Override
        public Point draw(GC gc, StyledText text, Color ink, int x, int y) {
            int height = text.getLineHeight();
            int size = height * 2 / 3;
            int top = y + (height - size) / 2;
            gc.setBackground(new Color(colour));
            gc.fillRectangle(x + 1, top, size, size);
            gc.setForeground(text.getForeground());
            gc.drawRectangle(x + 1, top, size, size);
            return new Point(height, height);
        }
    }
}
